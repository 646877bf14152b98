// Makes the nodes of all strips, one for each pixel. A node is a point together with its strip and its place in that,
// which spares each vertex the search.
uniform usampler2D points;
uniform int stripCount;
out uvec4 result;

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
    int last = first + steps;
    bool inner = index > 0 && index < steps;

    float start = uintBitsToFloat(texelOf(points, first).w);
    float end = uintBitsToFloat(texelOf(points, last).w);
    uvec4 point = texelOf(points, min(first + index, last));
    float here = uintBitsToFloat(point.w);
    vec2 toEnds = vec2(here - start, end - here) / max(end - start, 1e-6);
    uint flags = index > steps ? kGap : 0u;
    if (inner && texelOf(points, first + index + 1) == point) {
        flags = kTurningIn;
    } else if (inner && texelOf(points, first + index - 1) == point) {
        flags = kTurningOut;
    }
    result.xyz = uvec3(point.xy, toFloat15(widthIn(point.z)) | toFloat15(uintBitsToFloat(point.z & 0xffff0000u)) << 16 | flags);

    // Counted from the nearer end, which is where it has to be exact. Only the ends themselves have 0.
    uint place = inner ? max(toFloat15(min(toEnds.x, toEnds.y)), 1u) : 0u;
    bool fromEnd = inner ? toEnds.y < toEnds.x : index > 0;
    result.w = place | (fromEnd ? kFromEnd : 0u) | uint(strip) << 16;
}
