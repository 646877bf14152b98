// What all the passes of a sky share: where a pixel lies in it, and how far off its light is.
uniform vec4 axes;  // With the origin, they take a pixel into the layer's coordinates.
uniform vec2 origin;
uniform vec2 size;
uniform vec4 view;  // The centre's x, the horizon's y, the ceiling's y, and the clouds' size.
uniform int seed;
uniform vec2 rain;  // Its amount and slant.

vec2 placeOf(vec2 pixel) {
    return mat2(axes.xy, axes.zw) * pixel + origin;
}

vec2 uvOf(vec2 place) {
    return inverse(mat2(axes.xy, axes.zw)) * (place - origin) / size;
}

// 0 at the horizon, and 1 at the ceiling.
float elevationOf(vec2 place) {
    return (view.y - place.y) / max(view.y - view.z, 1.0);
}

// Of light whose alpha is its brightness times its remoteness.
float remotenessOf(vec4 light) {
    return clamp(light.a / max(brightnessOf(light.rgb), 1e-6), 0.0, 1.0);
}

// As scaleAtRemoteness in gfx/frame/sky.hpp.
float scaleAt(float remoteness) {
    return 1.0 - 0.95 * remoteness;
}

// The light of a flash inside the cloud, which is given as its place and its strength.
float sheetAt(vec2 place, vec3 sheet) {
    vec2 away = (place - sheet.xy) * vec2(0.7, 1.3) / view.w;
    return sheet.z / pow(1.0 + 3.5 * dot(away, away), 1.6);
}

// Deep cloud is eight banks. The nearest is seen at this scale, and each is this much smaller than the one before.
const float kNearestBank = 1.45;
const float kNextBank = 0.72;
