// Paints deep clouds, unlit. With BANKS, each channel is the thickness of one bank, which is below 0 in clear air.
// Without, red and green are the same for near and far scud, blue is the rain's shafts, and alpha is patches of mist.
uniform int part;  // Which of the target's three pictures this is.
uniform float drift;
uniform float scud;
uniform float relief;

out vec4 result;

// Where the line of sight meets an upright sheet that is seen at that scale. Nearer sheets drift faster.
vec2 onSheet(vec2 place, float scale) {
    return vec2(place.x - view.x, view.y - place.y) / (view.w * scale) - vec2(drift, 0.0);
}

// The height of a heap of balls, one at each corner of a grid, from 0 to about 1.
float ballsAt(vec2 spot, int salt) {
    float highest = 0.0;
    for (int i = 0; i < 4; ++i) {
        ivec2 corner = ivec2(floor(spot)) + ivec2(i & 1, i >> 1);
        vec3 chance = vec3(uvec3(hashOf(corner, seed + salt)) >> uvec3(8u, 16u, 24u) & 255u) / 255.0;
        vec2 away = spot - vec2(corner) - 0.5 * (chance.xy - 0.5);
        highest = max(highest, (0.5 + chance.z) * (1.0 - 1.78 * dot(away, away)));
    }
    return highest;
}

// From about -1 to 1. It is billows on billows, or else soft and ragged. The second number has only the larger forms.
vec2 puffAt(vec2 spot, bool billowing, int salt) {
    vec2 sum = vec2(0.0);
    float weight = 0.8;
    for (int i = 0; i < 6; ++i) {
        sum += weight * vec2(1.0, exp2(-0.6 * float(i))) * (i < 4 && billowing ? 2.0 * (ballsAt(spot, salt + i) - 0.55) : noiseAt(spot, seed + salt + i));
        spot = 1.1 * kNextOctave * spot + 1.3;
        weight *= 0.55;
    }
    return sum;
}

#ifdef BANKS
float bankAt(vec2 place, int bank) {
    float scale = kNearestBank * pow(kNextBank, float(bank));
    vec2 spot = onSheet(place, scale) * sqrt(scale) * vec2(1.0, 1.75 / pow(scale, 0.1)) + 17.3 * float(bank);
    float swell = noiseAt(spot * vec2(0.45, 0.2), seed + bank);
    vec2 eddy = vec2(noiseAt(spot * 0.9, seed + 10 + bank), noiseAt(spot * 3.3, seed + 11));
    vec2 lumps = puffAt(spot * 1.9 + vec2(0.35, 0.2) * eddy, true, 20);
    float height = elevationOf(place) / scale - 0.88;
    // Its base is level and soft, and its top is heaped and sharp.
    float base = (4.0 * height + 1.0 * swell + (0.15 + 0.4 * relief) * lumps.x) * exp(eddy.x + relief - 0.6);
    float top = 2.0 * (1.5 - 1.1 * relief - 1.5 * height + 0.9 * swell + 0.5 * eddy.x + 0.4 * lumps.x);
    return min(min(base, top), 1.1 + 0.4 * swell + 0.7 * relief * lumps.y);
}
#else
float scudAt(vec2 place, float scale, int salt) {
    vec2 spot = onSheet(place, scale) * vec2(1.0, 1.8);
    float height = elevationOf(place) / scale - 0.72;
    return 1.3 * fractalAt(spot * 0.6, 2, seed + salt) + 0.8 * puffAt(spot * 3.0, false, salt + 2).x + 1.4 * scud - 1.1 - 6.0 * height * height;
}
#endif

void main() {
    vec2 place = placeOf(gl_FragCoord.xy - vec2(0.0, float(part) * size.y));
#ifdef BANKS
    for (int i = 0; i < 4; ++i) result[i] = bankAt(place, 4 * part + i);
#else
    vec2 air = onSheet(place, 0.7);
    float shafts = fractalAt(vec2(air.x - rain.y * air.y, 0.08 * air.y) * 0.9, 5, seed + 80);
    result = vec4(scudAt(place, 1.0, 50), scudAt(place, 0.45, 60), shafts, fractalAt(air * vec2(0.5, 0.8), 3, seed + 70));
#endif
}
