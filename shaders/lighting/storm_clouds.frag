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

// Billows whose edges are torn at every scale, from about -1 to 1. The second number has only the larger forms.
vec2 puffAt(vec2 spot, float billowing, int salt) {
    vec2 sum = vec2(0.0);
    vec2 weight = vec2(0.75);
    for (int i = 0; i < 6; ++i) {
        float noise = noiseAt(spot, seed + salt + i);
        sum += weight * (i == 1 || i == 2 ? mix(noise, 2.0 * ballsAt(spot, salt + i) - 1.1, billowing) : noise);
        spot = 1.12 * kNextOctave * spot + 0.22 * noise + 1.3;
        weight *= vec2(0.62, 0.42);
    }
    return sum;
}

#ifdef BANKS
float bankAt(vec2 place, int bank) {
    float scale = kNearestBank * pow(kNextBank, float(bank));
    vec2 spot = onSheet(place, scale) * sqrt(scale) * vec2(1.0, 1.9 / pow(scale, 0.2)) + 17.3 * float(bank);
    float swell = noiseAt(spot * vec2(0.45, 0.2), seed + bank);
    float firmness = noiseAt(spot * 0.8, seed + 10 + bank);
    vec2 lumps = puffAt(spot * 1.5 + 0.3 * firmness, relief, 20);
    float height = elevationOf(place) / scale - 0.88;
    // Its base is level and soft, and its top is heaped and sharp.
    float base = (4.5 * height + 1.2 * swell + (0.25 + 0.45 * relief) * lumps.x) * exp(firmness + relief - 0.7);
    float top = 2.0 * (2.3 - 1.1 * relief - 1.8 * height + 0.9 * swell + 0.5 * firmness + 0.4 * lumps.x);
    return min(min(base, top), 1.1 + 0.4 * swell + relief * mix(lumps.y, lumps.x, 0.1));
}
#else
float scudAt(vec2 place, float scale, int salt) {
    // Each storm has its own kind, from flat shreds to lumps, and each scrap is firm in one place and frayed in another.
    float lumpiness = randomAt(ivec2(salt), seed);
    vec2 spot = onSheet(place, scale) * vec2(1.0, 2.3 - lumpiness);
    float firmness = noiseAt(spot * 1.1, seed + salt + 1);
    vec2 puff = puffAt(spot * 1.5, 0.3 + 0.5 * lumpiness, salt + 2);
    float height = elevationOf(place) / scale - 0.82;
    return (1.3 * noiseAt(spot * vec2(0.45, 0.3), seed + salt) + 0.8 * mix(puff.x, puff.y, 0.3) + 1.6 * scud - 1.0 - 10.0 * height * height) * exp(firmness);
}
#endif

void main() {
    vec2 place = placeOf(gl_FragCoord.xy - vec2(0.0, float(part) * size.y));
#ifdef BANKS
    // WebGL lets no variable index an output.
    vec4 banks;
    for (int i = 0; i < 4; ++i) banks[i] = bankAt(place, 4 * part + i);
    result = banks;
#else
    vec2 air = onSheet(place, 0.7);
    float shafts = fractalAt(vec2(air.x - rain.y * air.y, 0.08 * air.y) * 0.9, 5, seed + 80);
    result = vec4(scudAt(place, 0.85, 50), scudAt(place, 0.42, 60), shafts, fractalAt(air * vec2(0.5, 0.8), 5, seed + 70));
#endif
}
