// Makes the centre lines of all strips, one node for each pixel. A core follows its stroke's points, and a halo
// takes even steps along a smoothed line.
uniform usampler2D points;
uniform int stripCount;
out uvec4 result;

// The point at or before `distance` among those from `low` up to, but not with, `high`.
int legAt(float distance, int low, int high) {
    while (high - low > 1) {
        int middle = (low + high) >> 1;
        bool before = uintBitsToFloat(texelOf(points, middle).w) <= distance;
        low = before ? middle : low;
        high = before ? high : middle;
    }
    return low;
}

// Position, width and brightness.
vec4 valuesOf(uvec4 point) {
    return vec4(uintBitsToFloat(point.xy), widthIn(point.z), uintBitsToFloat(point.z & 0xffff0000u));
}

vec4 sampleAt(float distance, int leg) {
    uvec4 from = texelOf(points, leg);
    uvec4 to = texelOf(points, leg + 1);
    float start = uintBitsToFloat(from.w);
    float part = min((distance - start) / (uintBitsToFloat(to.w) - start + 1e-6), 1.0);
    vec4 values = valuesOf(from);
    return values + (valuesOf(to) - values) * part;
}

// A tent average of five samples that reach one step to either side.
vec4 smoothedAt(float distance, float step, int first, int last) {
    vec4 distances = distance + step * vec4(-1.0, -0.5, 0.5, 1.0);
    int low = legAt(distances.x, first, last);
    int guess = min(low + 16, last);  // Few steps span more legs.
    int high = legAt(distances.w, low, uintBitsToFloat(texelOf(points, guess).w) > distances.w ? guess : last);
    int middle = legAt(distance, low, high + 1);
    vec4 centre = sampleAt(distance, middle);
    vec2 near = sampleAt(distances.y, legAt(distances.y, low, middle + 1)).xy +
                sampleAt(distances.z, legAt(distances.z, middle, high + 1)).xy;
    vec2 far = sampleAt(distances.x, low).xy + sampleAt(distances.w, high).xy;
    return vec4((far + 2.0 * near + 3.0 * centre.xy) / 9.0, centre.zw);
}

int stripOf(int node) {
    int low = 0;
    for (int count = stripCount; count > 1; count -= count >> 1) {
        int middle = low + (count >> 1);
        low = int(stripTexel(middle, 2).x) <= node ? middle : low;
    }
    return low;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    int node = (pixel.y >> 2) * 4096 + pixel.x * 4 + (pixel.y & 3);
    int strip = stripOf(node);
    ivec4 extent = ivec4(stripTexel(strip, 2));
    int index = node - extent.x;
    int steps = extent.y;
    int first = extent.z;
    int last = first + extent.w;
    bool halo = (stripTexel(strip, 1).y & kHalo) != 0u;
    bool inner = index > 0 && index < steps;

    float start = uintBitsToFloat(texelOf(points, first).w);
    float end = uintBitsToFloat(texelOf(points, last).w);
    uvec4 point = texelOf(points, index < steps ? min(first + index, last) : last);
    float here = uintBitsToFloat(point.w);
    vec2 toEnds = halo ? vec2(index, steps - index) / float(steps) : vec2(here - start, end - here) / max(end - start, 1e-6);
    vec4 values = valuesOf(point);
    uint flags = index > steps ? kGap : 0u;
    if (halo && inner) {
        values = smoothedAt(toEnds.x * end, end / float(steps), first, last);
    } else if (inner && texelOf(points, first + index + 1) == point) {
        flags = kTurningIn;
    } else if (inner && texelOf(points, first + index - 1) == point) {
        flags = kTurningOut;
    }
    result.xyz = uvec3(floatBitsToUint(values.xy), toFloat15(values.z) | toFloat15(values.w) << 16 | flags);

    // Counted from the nearer end, which is where it has to be exact. Only the ends themselves have 0.
    uint place = inner ? max(toFloat15(min(toEnds.x, toEnds.y)), 1u) : 0u;
    bool fromEnd = inner ? toEnds.y < toEnds.x : index > 0;
    result.w = place | (fromEnd ? kFromEnd : 0u) | uint(strip) << 16;
}
