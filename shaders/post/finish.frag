// Averages supersamples, derives alpha, and applies the pixel-art options. The source is premultiplied,
// and its alpha is the art's coverage.
uniform sampler2D source;
uniform sampler2D palette;
uniform float samples;  // Each way.
uniform float block;  // How many of these pixels, each way, will make one of the output.
uniform float dither;
uniform float cutoff;
uniform float leastAlpha;  // Of a pixel that passes the cut-off.
uniform float pattern;
uniform vec2 fadeLow;
uniform vec2 fadeHigh;
uniform vec2 fadeWidth;

out vec4 result;

vec4 averaged() {
    int count = int(samples);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count * count; ++i) {
        sum += texelFetch(source, ivec2(gl_FragCoord.xy) * count + ivec2(i % count, i / count), 0);
    }
    return sum / (samples * samples);
}

float edgeFade(vec4 picture) {
    vec2 point = gl_FragCoord.xy / block;
#ifdef ROUND
    vec2 radius = max((fadeHigh - fadeLow - 1.0) / 2.0, 1e-3);
    vec2 fades = sign(fadeWidth);
    float depth = (1.0 - length(fades * (point - (fadeLow + fadeHigh) / 2.0) / radius)) *
                  (fades.x > 0.0 ? min(radius.x, radius.y) : radius.y);
    // It is faint glow that makes a box, and that needs a wide fade. The effect itself is kept until the rim.
    float strength = smoothstep(0.0, 0.9, max(picture.a, peakOf(picture.rgb)));
    return fades.y > 0.0 ? smoothstep(0.0, fadeWidth.y * mix(1.0, 0.25, strength), depth) : 1.0;
#else
    // Multiplying the two ways rounds the corners.
    vec2 inside = min(point - fadeLow, fadeHigh - point) - 0.5;
    vec2 kept = mix(smoothstep(vec2(0.0), fadeWidth + 1e-6, inside), vec2(1.0), equal(fadeWidth, vec2(0.0)));
    return kept.x * kept.y;
#endif
}

// A 4x4 Bayer threshold. Unlike error diffusion it stays put from frame to frame.
float bayer() {
    ivec2 p = ivec2(gl_FragCoord.xy / block);
    int mixed = p.x ^ p.y;
    return (float((mixed & 1) * 8 + (p.y & 1) * 4 + (mixed & 2) + ((p.y & 2) >> 1)) + 0.5) / 16.0;
}

float unlikeness(vec3 a, vec3 b) {
    return dot((a - b) * (a - b), vec3(3.0, 4.0, 2.0));
}

vec3 swatch(int index) {
    return texelFetch(palette, ivec2(index, 0), 0).rgb;
}

// The nearest colour; or with a pattern, that and whichever other mixes with it best.
vec3 inPalette(vec3 color) {
    int count = textureSize(palette, 0).x;
    vec3 nearest = swatch(0);
    for (int i = 1; i < count; ++i) {
        if (unlikeness(swatch(i), color) < unlikeness(nearest, color)) nearest = swatch(i);
    }
    vec3 chosen = nearest;
    float least = unlikeness(nearest, color);
    for (int i = 0; i < count * int(pattern); ++i) {
        vec3 way = swatch(i) - nearest;
        float share = clamp(dot(color - nearest, way) / max(dot(way, way), 1e-6), 0.0, 1.0);
        // Colours that are far apart make a harsh pattern, however right their mean.
        float error = unlikeness(nearest + way * share, color) + 0.02 * dot(way, way);
        if (error >= least) continue;
        least = error;
        chosen = share > bayer() ? swatch(i) : nearest;
    }
    return chosen;
}

void main() {
    vec4 picture = averaged();
    picture *= edgeFade(picture);
#ifndef HDR
    // Rounding first makes alpha exactly the largest of the stored channels.
    picture.rgb = round(clamp(picture.rgb + ditherAt(gl_FragCoord.xy, picture.rgb) * dither, 0.0, 1.0) * 255.0) / 255.0;
#endif
    picture.a = max(picture.a, min(peakOf(picture.rgb), 1.0));
    bool cut = picture.a < cutoff * mix(1.0, 0.5 + bayer(), pattern);
    picture = cut ? vec4(0.0) : vec4(picture.rgb, max(picture.a, leastAlpha));
#ifdef OPAQUE
    picture.a = 1.0;
#endif

    vec3 straight = picture.a > 0.0 ? picture.rgb / picture.a : vec3(0.0);
#ifdef PALETTE
    if (picture.a > 0.0) straight = inPalette(straight);
#endif
#ifdef STRAIGHT
    result = vec4(straight, picture.a);
#else
    result = vec4(straight * picture.a, picture.a);
#endif
}
