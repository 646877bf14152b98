// Halves a picture's resolution.
uniform float gain;
uniform sampler2D weighted;  // With WEIGHTED, a second light, whose brightness is blurred in alpha.
out vec4 result;

void main() {
    vec2 pixel = gl_FragCoord.xy;
#ifdef FIRST
    // A box is enough for the largest level. The ceiling keeps a pile of bolts from whiting out the view.
    result = vec4(min(finiteLight(tap(pixel, 0.0, 0.0).rgb) * gain, 200.0), 0.0);
#ifdef WEIGHTED
    result.a = min(brightnessOf(finiteLight(textureLod(weighted, pixel * uvPerPixel, 0.0).rgb)), 200.0);
#endif
#else
    // Four bilinear taps weigh 4x4 texels by 1 3 3 1 each way.
    result = (tap(pixel, -0.75, -0.75) + tap(pixel, 0.75, -0.75) + tap(pixel, -0.75, 0.75) + tap(pixel, 0.75, 0.75)) * 0.25;
#endif
}
