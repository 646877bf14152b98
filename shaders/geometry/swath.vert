// Makes quads of a grid of vertices, each of three texels. gfx/tessellate/swath_grid.hpp lays the grid out.
layout(location = 0) in uint vertex;
uniform int columns;
out vec2 uv;
out vec4 color;
out vec3 wear;  // A place in the noise, and how much that has eaten.

void main() {
    int quad = int(vertex >> 2);
    int corner = quad + quad / (columns - 1);
    // The last row of one swath must not be joined to the next swath, so its quads shrink to points.
    if (texelAt(first + 3 * corner + 2).w == 0u) corner += int(vertex & 1u) + int((vertex >> 1) & 1u) * columns;
    vec4 place = uintBitsToFloat(texelAt(first + 3 * corner));
    uv = place.zw;
    color = uintBitsToFloat(texelAt(first + 3 * corner + 1));
    wear = uintBitsToFloat(texelAt(first + 3 * corner + 2)).xyz;
    gl_Position = clipOf(place.xy);
}
