// Sums the four quadrants at each inner corner of the cells, into light or into its direction.
uniform sampler2D cells;
uniform sampler2D quadrants;
// Where these three start in it. East starts at its corner.
uniform vec2 west;
uniform vec2 south;
uniform vec2 north;

out vec4 result;

// The part of a cone's light that comes along the quadrant's axis.
float along(vec4 cone) {
    float whole = brightnessOf(cone.rgb);
    return sqrt(max(whole * whole - cone.a * cone.a, 0.0));
}

void main() {
    ivec2 size = textureSize(cells, 0);
    ivec2 corner = ivec2(gl_FragCoord.xy) + 1;
    vec4 e = texelFetch(quadrants, ivec2(corner.x - 1, corner.y), 0);
    vec4 w = texelFetch(quadrants, ivec2(west) + ivec2(size.x - 1 - corner.x, corner.y), 0);
    vec4 s = texelFetch(quadrants, ivec2(south) + ivec2(corner.y - 1, corner.x), 0);
    vec4 n = texelFetch(quadrants, ivec2(north) + ivec2(size.y - 1 - corner.y, corner.x), 0);
#ifdef DIRECTION
    result = vec4(along(e) - along(w) + s.a + n.a, along(s) - along(n) + e.a + w.a, 0.0, 0.0);
#else
    result = e + w + s + n;
#endif
    // Weighted by how open the corner is, so that filtering draws no darkness out of walls.
    float open = textureLod(cells, vec2(corner) / vec2(size), 0.0).a;
    result = vec4(clamp(2.0 * result.rgb, -kBrightest, kBrightest), 1.0) * open;
}
