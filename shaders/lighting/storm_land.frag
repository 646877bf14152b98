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
float treesAt(vec2 spot, float height, int salt) {
    vec2 leaves = spot + 0.07 * vec2(fractalAt(spot * 6.0, 3, seed + salt), fractalAt(spot * 6.0, 3, seed + salt + 3));
    float ragged = 0.05 * noiseAt(spot * vec2(23.0, 34.0), seed);
    float inside = -1.0;
    for (int i = -2; i <= 2; ++i) {
        ivec2 cell = ivec2(floor(spot.x * 4.0), salt) + ivec2(i, 0);
        float x = (float(cell.x) + randomAt(cell, seed)) / 4.0;
        float tall = (0.5 + 0.6 * randomAt(cell, seed + 1)) * smoothstep(-0.55, 0.45, noiseAt(vec2(0.17 * x, 0.5), seed + salt));
        vec2 own = leaves - vec2(x, 0.0);
        float fir = 0.26 * (1.15 * tall - own.y) - abs(mix(own.x, spot.x - x, 0.7));
        float crown = 0.36 * tall - length(own - vec2(0.0, clamp(own.y, 0.0, 0.5 * tall)));
        inside = max(inside, randomAt(cell, seed + 2) < 0.4 + noiseAt(vec2(0.09 * x, 3.5), seed) ? fir : crown);
    }
    return filled((inside + ragged - 0.02) * height);
}

// A lattice tower with three arms, and the wires from it to the next one, which is `shrink` times its size.
float pylonAt(vec2 spot, float height, float span, float shrink) {
    vec2 own = vec2(abs(spot.x), spot.y) / height;
    float width = 0.012 + 0.02 * (1.0 - own.y) + 0.09 * pow(max(1.0 - own.y / 0.7, 0.0), 1.4);
    float brace = abs(fract(6.0 * pow(max(own.y, 0.0), 1.5) + 4.0 * own.y) * 2.0 - 1.0) * width;
    float steel = min(abs(own.x - width), 0.7 * abs(own.x - brace) + 0.001);
    float cover = own.y < 1.0 ? line(steel * height, 0.006 * height) : 0.0;
    float along = spot.x / span;
    for (int i = 0; i < 3; ++i) {
        float level = 0.68 + 0.11 * float(i);
        float arm = i == 1 ? 0.14 : 0.11;
        float strut = min(abs(own.y - level), abs(own.y - level - 0.3 * (arm - own.x)));
        if (own.x < arm) cover = max(cover, line(strut * height, 0.005 * height));
        float wire = (level - 0.02 - 0.55 * along * (1.0 - along)) * mix(1.0, shrink, along);
        if (along > 0.0 && along < 1.0) cover = max(cover, line(abs(own.y - wire) * height, 0.0022 * height));
    }
    return cover;
}

// Each cell may hold one lamp. Most are dim, and they gather in districts near the horizon.
float lampAt(vec2 spot) {
    const vec2 kCell = vec2(4.5, 3.5);
    ivec2 cell = ivec2(floor(spot / kCell));
    vec2 lamp = (vec2(cell) + 0.3 + 0.4 * vec2(randomAt(cell, seed + 3), randomAt(cell, seed + 4))) * kCell;
    float district = fractalAt(lamp * vec2(1.6, 26.0) / view.w, 3, seed + 7) + town - 0.45 - abs(lamp.y + 3.0) * 7.0 / view.w;
    float power = randomAt(cell, seed + 5);
    float radius = 0.8 * max(pixel, 1.0);
    vec2 away = (spot - lamp) / radius;
    float light = (0.12 + 5.0 * pow(power, 9.0)) * exp(-dot(away, away)) / (radius * radius);
    return randomAt(cell, seed + 6) < min(district, 4.0 * town) ? light * sign(randomAt(cell, seed + 7) - 0.3) : 0.0;
}

void main() {
    pixel = length(axes.zw);
    vec2 place = placeOf(gl_FragCoord.xy);
    vec2 spot = vec2(place.x - view.x, view.y - place.y);
    // On level ground, things get smaller and closer together towards the horizon.
    vec2 plane = vec2(spot.x, view.w) / (max(-spot.y, 0.0) + 0.05 * view.w);
    result = vec4(0.0);

    for (int i = 3; i > 0; --i) {
        float far = float(i);
        float crest = heights.y * (0.2 + 0.12 * far + 0.8 * skylineAt(spot.x / view.w * (0.35 + 0.15 * far), 100 + 10 * i));
        paint(filled(crest - spot.y - pixel), 0.2 * far + 0.1, 1.0 + 0.5 * fractalAt(spot * vec2(5.0, 9.0) / view.w, 3, seed + i));
    }
    float hills = heights.x * max(0.6 + skylineAt(0.4 * spot.x / view.w, 90), 0.05);
    float fields = exp(0.9 * fractalAt(plane * vec2(0.25, 0.7), 5, seed + 30));
    paint(filled(hills - spot.y), 0.0, mix(0.6, fields, smoothstep(3.0, -3.0, spot.y)));
    result.a = result.r * lampAt(spot);

    vec2 standing = vec2(spot.x, spot.y - hills);
    float side = randomAt(ivec2(0), seed) < 0.5 ? -1.0 : 1.0;
    float height = heights.w * 1.0;
    float x = -1.25 * view.w;
    for (int i = 0; i < 6 && height > 0.0; ++i) {
        float span = 1.5 * height;
        vec2 own = vec2(side * spot.x - x, spot.y - 0.5 * heights.x);
        // Before the nearest pylon, its wires go on level.
        float before = i == 0 ? pylonAt(vec2(own.x + 3.0 * height, own.y), height, 3.0 * height, 1.0) : 0.0;
        paint(max(before, pylonAt(own, height, span, 0.62)) * filled(spot.y), 0.0, 0.3);
        x += span;
        height *= 0.62;
    }
    if (heights.z > 0.0) {
        float roots = smoothstep(-0.5, 0.0, standing.y / heights.z);
        paint(roots * treesAt(standing / (0.4 * heights.z), 0.4 * heights.z, 40), 0.0, 0.5);
        paint(roots * treesAt(standing / heights.z, heights.z, 50), 0.0, 0.25);
    }

#ifdef WATER
    vec2 waves = plane * vec2(1.6, 9.0);
    result = mix(result, vec4(0.0, fractalAt(waves, 4, seed + 8), fractalAt(waves, 4, seed + 12), 0.0), step(spot.y, 0.0));
#endif
}
