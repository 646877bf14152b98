// How much of a pixel a dot, a ribbon, a swath or an eroded shape covers. Our own renderer and the mesh's shader share it.

// As softDot in gfx/frame/texture_data.cpp. `place` is 1 long at the rim.
float softDot(vec2 place) {
    float inside = max(1.0 - dot(place, place), 0.0);
    return inside * sqrt(inside);
}

// Past this part of its radius, a ribbon has under 0.4% of its peak, so it is cut off there.
const float kRim = 0.92;

// Close to a Gaussian, but reaches zero at the strip's rim.
float bell(float distanceSquared) {
    float inside = 1.0 - distanceSquared;
    return inside * inside * inside * clamp(24.0 * (kRim * kRim - distanceSquared), 0.0, 1.0);
}

// The ends of a ribbon fade as a blurred line's would, so lines laid end to end sum to one line. `across` runs from
// -1 to 1 across the strip. `toEnds` are the distances, in radii, from the line's start and to its end.
float ribbonEnds(float across, vec2 toEnds, bool halo) {
    // They fade across the chord of a round blur, which is shorter towards the rim.
    vec2 ends = clamp(toEnds * inversesqrt(max(kRim * kRim - across * across, 1e-4)), -1.0, 1.0);
    vec2 squares = ends * ends;
    float along = dot(ends, (3.0 * squares - 10.0) * squares + 15.0) / 16.0;
    // A core's ends are squarer.
    if (!halo) along = smoothstep(-0.7, 0.7, toEnds.x) + smoothstep(-0.7, 0.7, toEnds.y) - 1.0;
    return max(along, 0.0);
}

// In whole numbers, so that every driver agrees.
float hashOf(ivec2 cell, uint seed) {
    uint bits = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca6bu + seed * 0xc2b2ae35u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12u)) * 0x297a2d39u;
    return float(bits >> 16u) / 65535.0;
}

float valueNoise(vec2 point, uint seed) {
    ivec2 cell = ivec2(floor(point));
    vec2 t = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(hashOf(cell, seed), hashOf(cell + ivec2(1, 0), seed), t.x),
               mix(hashOf(cell + ivec2(0, 1), seed), hashOf(cell + 1, seed), t.x), t.y);
}

// From 0 to 1. Each octave is turned, which hides the grid.
float erosionNoise(vec2 point, uint seed) {
    const mat2 kFiner = mat2(vec2(1.7, 1.3), vec2(-1.3, 1.7));
    point = mat2(vec2(0.88, 0.48), vec2(-0.48, 0.88)) * point + 0.37;
    float sum = 0.56 * valueNoise(point, seed) + 0.29 * valueNoise(kFiner * point + 17.3, seed) +
                0.15 * valueNoise(kFiner * kFiner * point + 41.7, seed);
    return smoothstep(0.05, 0.95, sum);
}

// What is left of a swath at a place in its noise, when `wear`, from 0 to 1, has eaten into it.
float unworn(vec2 place, float wear) {
    const float kSlack = 0.05;
    if (wear <= 0.0) return 1.0;
    return smoothstep(-kSlack, kSlack, erosionNoise(place, 0u) - wear * (1.0 + 2.0 * kSlack) + kSlack);
}
