// Widens centre lines into one triangle strip, with two vertices for each node.
layout(location = 0) in uint vertex;  // Counts up. Some drivers restart gl_VertexID within a long draw.

uniform usampler2D nodes;
uniform vec2 canvas;
uniform float filterRadius;

out vec2 uv;
out vec4 color;
flat out float blurred;
#ifdef GRADIENT
out float shade;
#endif

uvec4 nodeAt(int index) {
    return texelFetch(nodes, ivec2((index >> 2) & 1023, (index >> 12) * 4 + (index & 3)), 0);
}

vec2 positionOf(int node) {
    return uintBitsToFloat(nodeAt(node).xy);
}

vec2 directionOf(vec2 step, vec2 fallback) {
    float squared = dot(step, step);
    return squared > 1e-12 ? step * inversesqrt(squared) : fallback;
}

vec2 perpendicular(vec2 v) {
    return vec2(-v.y, v.x);
}

void main() {
    int index = int(vertex >> 1);
    float side = (vertex & 1u) == 0u ? -1.0 : 1.0;
    // A gap repeats the vertices on either side of it, which leaves its triangles no area.
    if ((nodeAt(index).z & kGap) == kGap) {
        index += int(side);
        side = -side;
    }
    uvec4 node = nodeAt(index);
    vec4 strip = uintBitsToFloat(stripTexel(int(node.w >> 16), 0));
    uvec4 style = stripTexel(int(node.w >> 16), 1);

    // Of this node and of the strip's two ends. A thinner core gives less light: its halo is both narrower and dimmer.
    bool halo = (style.y & kHalo) != 0u;
    vec3 widths = vec3(fromFloat15(node.z), widthIn(style.z), widthIn(style.w));
    vec3 shares = halo ? sqrt(widths) : widths;
    vec3 bare = shares * uintBitsToFloat(style.x);
    vec3 radii = sqrt(bare * bare + filterRadius * filterRadius);
    float gain = fromFloat15(node.z >> 16) * (halo ? min(shares.x, 1.0) : 1.0) * bare.x / radii.x;

    bool first = (node.w & 0xffffu) == 0u;
    bool last = (node.w & 0xffffu) == kFromEnd;
    bool turningIn = (node.z & kTurningIn) != 0u;
    bool turningOut = (node.z & kTurningOut) != 0u;
    vec2 position = uintBitsToFloat(node.xy);
    vec2 arriving = position - positionOf(index - (first ? 0 : turningOut ? 2 : 1));
    vec2 leaving = positionOf(index + (last ? 0 : turningIn ? 2 : 1)) - position;
    leaving = directionOf(leaving, directionOf(arriving, vec2(1.0, 0.0)));
    arriving = directionOf(arriving, leaving);

    // Two mitres share a sharp turn, which cuts off its spike.
    vec2 halfway = directionOf(arriving + leaving, perpendicular(arriving));
    if (turningIn) leaving = halfway;
    if (turningOut) arriving = halfway;
    // A halo has one mitre for any turn, which is kept as short as a right angle's.
    vec2 mitre = perpendicular(directionOf(arriving + leaving, halfway)) * inversesqrt(max(0.5 + 0.5 * dot(arriving, leaving), 0.5));

    // The ends stand one radius beyond the line's, where its light has run out.
    float beyond = first ? -radii.x : last ? radii.x : 0.0;
    float along = fromFloat15(node.w) * strip.w;
    vec2 toEnds = (node.w & kFromEnd) == 0u ? vec2(along, strip.w - along) : vec2(strip.w - along, along);
    blurred = halo ? 1.0 : 0.0;
    side *= kRim;
    uv = vec2((toEnds.x + beyond) / radii.y, side);
    color = vec4(strip.rgb * gain, (toEnds.y - beyond) / radii.z);
#ifdef GRADIENT
    shade = mix(float(style.y & 0x7fffu), float(style.y >> 16), toEnds.x / max(strip.w, 1e-6)) / 32767.0;
#endif
    position += leaving * beyond + mitre * (side * radii.x);
    gl_Position = vec4(position / canvas * 2.0 - 1.0, 0.0, 1.0);
}
