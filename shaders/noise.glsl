// Placed ahead of the shaders that paint air and cloud. It is all whole numbers, so every driver gives the same.

uint hashOf(ivec2 cell, int seed) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u ^ uint(seed) * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return (bits ^ bits >> 13) * 0x297a2d39u;
}

// From 0 to 1.
float randomAt(ivec2 cell, int seed) {
    return float(hashOf(cell, seed) >> 8) / 16777216.0;
}

float slopeAt(ivec2 cell, vec2 offset, int seed) {
    uint bits = hashOf(cell, seed);
    return dot(vec2(bits >> 22, bits >> 12 & 1023u) / 511.5 - 1.0, offset);
}

// Gradient noise, within about -1 to 1.
float noiseAt(vec2 place, int seed) {
    ivec2 cell = ivec2(floor(place));
    vec2 f = place - floor(place);
    vec2 t = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    return 1.9 * mix(mix(slopeAt(cell, f, seed), slopeAt(cell + ivec2(1, 0), f - vec2(1.0, 0.0), seed), t.x),
                     mix(slopeAt(cell + ivec2(0, 1), f - vec2(0.0, 1.0), seed), slopeAt(cell + 1, f - 1.0, seed), t.x), t.y);
}

// Each octave is turned, so that no grid shows.
const mat2 kNextOctave = mat2(1.62, 1.18, -1.18, 1.62);

float fractalAt(vec2 place, int octaves, int seed) {
    float sum = 0.0;
    float weight = 0.6;
    for (int i = 0; i < octaves; ++i) {
        sum += weight * noiseAt(place, seed + i);
        place = kNextOctave * place + 3.7;
        weight *= 0.5;
    }
    return sum;
}
