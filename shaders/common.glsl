// Placed ahead of every shader.

const float kBrightest = 30000.0;  // Twice this still fits a half float.

// Desktop GPUs overflow half floats to infinity, and infinity times zero is NaN. Either would stay in a
// trail for ever and spread through bloom, so every read of accumulated light goes through here.
vec3 finiteLight(vec3 light) {
    // By its bits, since some compilers take it that there is no NaN, and make isnan false.
    bvec3 notANumber = greaterThan(floatBitsToUint(light) & uvec3(0x7fffffffu), uvec3(0x7f800000u));
    return mix(clamp(light, 0.0, kBrightest), vec3(0.0), notANumber);
}

float peakOf(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

// Like film: light past full exposure spills into the other channels, so any colour burns to white.
vec3 spilled(vec3 exposed) {
    return exposed + 0.45 * max(peakOf(exposed) - 1.0, 0.0);
}

vec3 toneMap(vec3 exposed) {
    return 1.0 - exp(-spilled(exposed));
}

float brightnessOf(vec3 color) {
    return (color.r + color.g + color.b) / 3.0;
}

// Of light that was multiplied by a weight, which a holds.
vec3 unweighted(vec4 light) {
    return light.rgb / max(light.a, 0.01);
}

vec3 decodeSrgb(vec3 color) {
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), greaterThan(color, vec3(0.04045)));
}

// A cubic stands in for the sRGB curve, where it runs for every pixel of every overlapping sprite.
vec3 roughlyDecoded(vec3 color) {
    return color * ((0.3 * color + 0.685) * color + 0.015);
}

vec3 encodeSrgb(vec3 color) {
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, greaterThan(color, vec3(0.0031308)));
}

// Noise from the R2 low-discrepancy sequence: even, with no clumps to see. A colour that 8 bits hold, but for
// the rounding of half floats, gets none. So black stays black, and unlit art as it was.
float ditherAt(vec2 pixel, vec3 color) {
    if (peakOf(abs(color * 255.0 - round(color * 255.0))) < 0.14) return 0.0;
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) * (0.9 / 255.0);
}
