// Widens centre lines into one triangle strip, with two vertices for each node.
layout(location = 0) in uint vertex;
uniform int firstStrip;  // The texel at which the strips start. The nodes start at `first`.
uniform float filterRadius;

out vec2 uv;
out vec4 color;
flat out float blurred;
#ifdef GRADIENT
out float shade;
#endif

const uint kGap = 0xffff0000u;
const uint kHalo = 0x8000u;

uvec4 nodeAt(int index) {
    return texelAt(first + index);
}

vec2 positionOf(int node) {
    return uintBitsToFloat(nodeAt(node).xy);
}

float widthIn(uint bits) {
    return clamp(uintBitsToFloat(bits << 16), exp2(-22.0), 1023.0);
}

vec2 directionOf(vec2 step, vec2 fallback) {
    float squared = dot(step, step);
    return squared > 1e-12 ? step * inversesqrt(squared) : fallback;
}

vec2 perpendicular(vec2 v) {
    return vec2(-v.y, v.x);
}

void main() {
    int index = int(vertex >> 1) + 1;  // The gap at the start is not drawn.
    float side = (vertex & 1u) == 0u ? -1.0 : 1.0;
    // A gap repeats the vertices on either side of it, which leaves its triangles no area.
    if (nodeAt(index).w >= kGap) {
        index += int(side);
        side = -side;
    }
    uvec4 node = nodeAt(index);
    uvec4 strip = texelAt(firstStrip + int(node.w >> 16));
    uvec4 gap = nodeAt(int(strip.x));
    uvec4 start = nodeAt(int(strip.x) + 1);
    uvec4 end = nodeAt(int(strip.x + (gap.w & 0xffffu)));
    float span = uintBitsToFloat(strip.y);

    // Each vector is for this node and the strip's two ends.
    // A thinner core gives less light: its halo is both narrower and dimmer.
    bool halo = (strip.w & kHalo) != 0u;
    vec3 widths = vec3(widthIn(node.z), widthIn(start.z), widthIn(end.z));
    vec3 shares = halo ? sqrt(widths) : widths;
    vec3 bare = shares * uintBitsToFloat(strip.z);
    vec3 radii = sqrt(bare * bare + filterRadius * filterRadius);
    float gain = min(uintBitsToFloat(node.z & 0xffff0000u), 1023.0) * (halo ? min(shares.x, 1.0) : 1.0) * bare.x / radii.x;

    uvec4 before = nodeAt(index - 1);
    uvec4 after = nodeAt(index + 1);
    bool starts = before.w >= kGap;
    bool ends = after.w >= kGap;
    bool turningIn = !starts && !ends && after == node;
    bool turningOut = !starts && !ends && !turningIn && before == node;
    vec2 position = uintBitsToFloat(node.xy);
    vec2 arriving = position - positionOf(index - (starts ? 0 : turningOut ? 2 : 1));
    vec2 leaving = positionOf(index + (ends ? 0 : turningIn ? 2 : 1)) - position;
    leaving = directionOf(leaving, directionOf(arriving, vec2(1.0, 0.0)));
    arriving = directionOf(arriving, leaving);

    // Two mitres share a sharp turn, which cuts off its spike.
    vec2 halfway = directionOf(arriving + leaving, perpendicular(arriving));
    if (turningIn) leaving = halfway;
    if (turningOut) arriving = halfway;
    // A halo has one mitre for any turn, which is kept as short as a right angle's.
    vec2 mitre = perpendicular(directionOf(arriving + leaving, halfway)) * inversesqrt(max(0.5 + 0.5 * dot(arriving, leaving), 0.5));

    // The ends stand one radius beyond the line's, where its light has run out.
    float beyond = starts ? -radii.x : ends ? radii.x : 0.0;
    float along = float(node.w & 0xffffu) / 65535.0 * span;
    vec2 toEnds = vec2(along, span - along);
    blurred = halo ? 1.0 : 0.0;
    side *= kRim;
    uv = vec2((toEnds.x + beyond) / radii.y, side);
    color = vec4(uintBitsToFloat(gap.rgb) * gain, (toEnds.y - beyond) / radii.z);
#ifdef GRADIENT
    shade = mix(float(strip.w & 0x7fffu), float(strip.w >> 16), toEnds.x / max(span, 1e-6)) / 32767.0;
#endif
    gl_Position = clipOf(position + leaving * beyond + mitre * (side * radii.x));
}
