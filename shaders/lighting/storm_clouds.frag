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

#ifdef BANKS
float bankAt(vec2 place, int bank) {
    float scale = kNearestBank * pow(kNextBank, float(bank));
    vec2 spot = onSheet(place, scale) * vec2(1.0, 1.7) + 17.3 * float(bank);
    float swell = noiseAt(spot * vec2(0.33, 0.25), seed + bank);
    float sharpness = noiseAt(spot * 0.6, seed + 10 + bank);
    float lumps = billowAt(spot * 1.1 + 0.4 * vec2(sharpness, swell), 6, 20);
    float height = elevationOf(place) / scale - 0.95;
    return (min(4.0 * height, 1.3 + 0.5 * height) + 0.75 * swell + (0.3 + 0.5 * relief) * lumps) * exp(0.7 * sharpness);
}
#else
float scudAt(vec2 place, float scale, int salt) {
    vec2 spot = onSheet(place, scale) * vec2(1.0, 2.3);
    float height = elevationOf(place) / scale - 0.62;
    return 1.6 * fractalAt(spot * 0.8, 2, seed + salt) + 0.55 * billowAt(spot * 3.0, 5, salt + 2) + 1.3 * scud - 1.3 - 9.0 * height * height;
}
#endif

void main() {
    vec2 place = placeOf(gl_FragCoord.xy - vec2(0.0, float(part) * size.y));
#ifdef BANKS
    for (int i = 0; i < 4; ++i) result[i] = bankAt(place, 4 * part + i);
#else
    vec2 air = onSheet(place, 0.7);
    float shafts = fractalAt(vec2(air.x - rain.y * air.y, 0.1 * air.y) * 0.7, 4, seed + 80);
    result = vec4(scudAt(place, 1.0, 50), scudAt(place, 0.45, 60), shafts, fractalAt(air * 1.1, 3, seed + 70));
#endif
}
