// Paints the land under deep clouds, unlit. Red is how much of the pixel it covers. Green is its remoteness and blue
// its shade, both times red. Alpha is the light of lamps, below 0 for white ones. On water, green and blue are waves.
uniform vec4 heights;  // Of the hills, the ridges, the trees and the pylons.
uniform float town;

out vec4 result;

// Here a spot is measured from the vanishing point, and upwards. Each shape gives how much of the pixel it covers.
float pixel;

float filled(float inside) {
    return clamp(inside / (1.4 * pixel) + 0.5, 0.0, 1.0);
}

float line(float distance, float width) {
    return filled(0.5 * width - distance) - filled(-0.5 * width - distance);
}

void paint(float cover, float remoteness, float shade) {
    result = mix(result, vec4(1.0, remoteness, shade, 0.0), cover);
}

// From about -1 to 1.
float skylineAt(float x, int salt) {
    return fractalAt(vec2(x, 0.37), 7, seed + salt);
}

// A row of firs and broad trees, in woods and gaps. The spot's unit is the height of a tall one.
float treesAt(vec2 spot, float height, float growth, int salt) {
    float boughs = 0.17 * fractalAt(spot * vec2(4.0, 5.0), 3, seed + salt);
    float leaves = 0.05 * noiseAt(spot * 31.0, seed) + 0.05 * noiseAt(spot * 74.0, seed);
    float inside = -1.0;
    for (int i = -2; i <= 2; ++i) {
        ivec2 cell = ivec2(floor(spot.x * 4.0), salt) + ivec2(i, 0);
        float x = (float(cell.x) + randomAt(cell, seed)) / 4.0;
        float chance = randomAt(cell, seed + 1);
        float tall = (0.45 + 0.65 * chance * chance) * smoothstep(-0.4, 0.6, growth + noiseAt(vec2(0.3 * x, 0.5), seed + salt));
        vec2 own = vec2(abs(spot.x - x), spot.y);
        float tiers = abs(fract((own.y + 0.5 * own.x) * 11.0 + 9.0 * chance + 4.0 * boughs) - 0.5);
        float fir = min((0.18 + 0.3 * tiers) * (1.1 * tall - own.y) - own.x - 0.7 * leaves, 1.1 * tall - own.y);
        float crown = 0.45 * tall - length((own - vec2(0.0, 0.5 * tall)) * vec2(0.9, own.y < 0.5 * tall ? 0.6 : 1.0)) + 1.5 * boughs * tall;
        inside = max(inside, randomAt(cell, seed + 2) < 0.12 + 0.8 * noiseAt(vec2(0.09 * x, 3.5), seed) ? fir : 0.7 * crown - 0.02);
    }
    return filled(0.6 * (inside + leaves) * height);
}

// A lattice tower with three arms, and the wires from it to the next one, which is `shrink` times its size.
float pylonAt(vec2 spot, float height, float span, float shrink) {
    vec2 own = vec2(abs(spot.x), spot.y) / height;
    float width = 0.012 + 0.02 * (1.0 - own.y) + 0.09 * pow(max(1.0 - own.y / 0.7, 0.0), 1.4);
    float brace = abs(fract(6.0 * pow(max(own.y, 0.0), 1.5) + 4.0 * own.y) * 2.0 - 1.0) * width;
    float steel = min(abs(own.x - width), 0.7 * abs(own.x - brace) + 0.001);
    float cover = own.y < 1.0 ? line(steel * height, 0.009 * height) : 0.0;
    float along = spot.x / span;
    for (int i = 0; i < 3; ++i) {
        float level = 0.68 + 0.11 * float(i);
        float arm = i == 1 ? 0.14 : 0.11;
        float strut = min(abs(own.y - level), abs(own.y - level - 0.3 * (arm - own.x)));
        if (own.x < arm) cover = max(cover, line(strut * height, 0.008 * height));
        float wire = (level - 0.02 - 0.55 * along * (1.0 - along)) * mix(1.0, shrink, along);
        if (along > 0.0 && along < 1.0) cover = max(cover, line(abs(own.y - wire) * height, 0.003 * height));
    }
    return cover;
}

// Each cell may hold one lamp. Most are dim, and they gather along streets, in districts that glow.
float lampAt(vec2 spot) {
    const vec2 kCell = vec2(3.5, 3.0);
    ivec2 cell = ivec2(floor(spot / kCell));
    float power = randomAt(cell, seed + 5);
    // A bright one keeps to the middle, or the cell's edge would cut it square.
    vec2 lamp = (vec2(cell) + 0.5 + 0.5 * (1.0 - pow(power, 12.0)) * (vec2(randomAt(cell, seed + 3), randomAt(cell, seed + 4)) - 0.5)) * kCell;
    float district = 1.3 * fractalAt(spot * vec2(1.6, 22.0) / view.w, 4, seed + 7) + town - 0.5 - abs(spot.y + 2.0) * 9.0 / view.w;
    float street = 1.0 - smoothstep(0.0, 0.14, abs(noiseAt(lamp * vec2(5.0, 34.0) / view.w, seed + 9)));
    float radius = 0.65 * max(pixel, 1.0);
    vec2 away = (spot - lamp) / radius;
    float light = (0.03 + 0.2 * power * power + 0.25 * street + 14.0 * pow(power, 40.0)) * exp(-dot(away, away)) / (radius * radius);
    district = clamp(district, 0.0, 4.0 * town);
    if (randomAt(cell, seed + 6) >= district * (0.7 + 3.0 * street)) light = 0.0;
    return light > 0.05 && randomAt(cell, seed + 7) < 0.3 - street ? -light : light + 0.06 * district * district;
}

void main() {
    pixel = length(axes.zw);
    vec2 place = placeOf(gl_FragCoord.xy);
    vec2 spot = vec2(place.x - view.x, view.y - place.y);
    // On level ground, things get smaller and closer together towards the horizon.
    vec2 plane = vec2(spot.x, view.w) / (max(-spot.y, 0.0) + 0.05 * view.w);
    result = vec4(0.0);

    // Spurs run down from each crest, pale on one side.
    vec2 slope = spot / view.w * vec2(7.0, 9.0);
    float spurs = fractalAt(slope + 0.8 * abs(noiseAt(0.6 * slope, seed)), 5, seed + 2);
    float woods = fractalAt(spot * vec2(0.3, 0.2), 2, seed + 1);
    for (int i = 3; i > 0; --i) {
        float far = float(i);
        float crest = heights.y * (0.2 + 0.12 * far + 0.8 * skylineAt(spot.x / view.w * (0.5 + 0.25 * far), 100 + 10 * i) + 0.05 * spurs);
        paint(filled(crest - spot.y - pixel + woods / far), 0.2 * far + 0.1, exp(1.6 * spurs));
    }

    // The land comes nearer towards one side, where its hills and trees are taller.
    float side = randomAt(ivec2(0), seed) < 0.5 ? -1.0 : 1.0;
    float nearness = smoothstep(-0.6, 1.3, side * spot.x / view.w + noiseAt(vec2(0.8 * spot.x / view.w, 0.5), seed + 3));
    float hills = heights.x * max(0.1 + 0.9 * nearness + 0.7 * skylineAt(0.6 * spot.x / view.w, 90) * (0.3 + nearness), 0.04);
    float fields = exp(1.8 * fractalAt(plane * vec2(0.4, 0.6), 6, seed + 30));
    paint(filled(hills - spot.y + woods), 0.0, mix(fields, 0.5 * exp(spurs), smoothstep(-3.0, 3.0, spot.y)));
    result.a = result.r * lampAt(spot);

    float height = heights.w;
    float x = -0.9 * view.w;
    for (int i = 0; i < 6 && height > 0.0; ++i) {
        float span = 1.5 * height;
        vec2 own = vec2(-side * spot.x - x, spot.y - 0.5 * heights.x);
        // Before the nearest pylon, its wires go on level.
        float before = i == 0 ? pylonAt(vec2(own.x + 3.0 * height, own.y), height, 3.0 * height, 1.0) : 0.0;
        paint(max(before, pylonAt(own, height, span, 0.62)) * filled(spot.y), 0.0, 0.3);
        x += span;
        height *= 0.62;
    }
    // Rows of trees stand one before another. The far ones are a wood, and the near ones stand apart.
    for (int i = 0; i < 4 && heights.z > 0.0; ++i) {
        float tall = heights.z * pow(0.55, float(3 - i));
        float foot = i < 2 ? hills : hills - 0.3 * tall;
        vec2 own = vec2(spot.x, spot.y - foot) / tall;
        float growth = i < 2 ? nearness - 0.2 * float(i) : 1.2 * nearness - 0.32 * float(i);
        paint(smoothstep(-0.4, 0.0, own.y) * treesAt(own, tall, growth, 40 + 7 * i), 0.0, 1.5 * pow(0.5, float(i)) * exp(0.5 * woods));
    }

#ifdef WATER
    // Breezes roughen it in patches, between long calms.
    vec2 waves = plane * vec2(1.8, 9.0);
    float breeze = exp(1.6 * fractalAt(plane * vec2(0.08, 0.5), 3, seed + 16));
    vec4 water = vec4(0.0, fractalAt(waves, 4, seed + 8), fractalAt(waves, 4, seed + 12), 0.0) * breeze * 0.5 * smoothstep(0.0, 0.15 * view.w, -spot.y);
    // Long streaks of wind are all that shows of it far off.
    water.gb += 0.35 * log(breeze);
    result = mix(result, water, step(spot.y, 0.0));
#endif
}
