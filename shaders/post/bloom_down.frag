// Halves a picture's resolution. With TWICE it halves it again, and gives just what two passes would.
uniform float gain;
uniform vec2 corner;   // Where the level that is drawn starts in the target.
uniform vec2 between;  // With TWICE, the size of the level in between.
uniform sampler2D weighted;  // With WEIGHTED, a second light, whose brightness is blurred in alpha.
out vec4 result;

// Four bilinear taps weigh 4x4 texels by 1 3 3 1 each way.
vec4 halved(vec2 pixel) {
    return (tap(pixel, -0.75, -0.75) + tap(pixel, 0.75, -0.75) + tap(pixel, -0.75, 0.75) + tap(pixel, 0.75, 0.75)) * 0.25;
}

void main() {
    vec2 pixel = gl_FragCoord.xy - corner;
#if defined(FIRST)
    // A box is enough for the largest level. The ceiling keeps a pile of bolts from whiting out the view.
    result = vec4(min(finiteLight(tap(pixel, 0.0, 0.0).rgb) * gain, 200.0), 0.0);
#ifdef WEIGHTED
    result.a = min(brightnessOf(finiteLight(textureLod(weighted, pixel * uvPerPixel, 0.0).rgb)), 200.0);
#endif
#elif defined(TWICE)
    result = vec4(0.0);
    for (int i = 0; i < 16; ++i) {
        vec2 aside = vec2(i & 3, i >> 2) - 1.5;
        vec2 weights = (4.0 - 2.0 * abs(aside)) / 8.0;
        result += weights.x * weights.y * halved(clamp(2.0 * pixel + aside, vec2(0.5), between - 0.5));
    }
#else
    result = halved(pixel);
#endif
}
