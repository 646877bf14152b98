// Halves a picture's resolution.
uniform sampler2D source;
uniform vec2 sourceTexel;
uniform vec2 uvPerPixel;
uniform float gain;

out vec4 result;

vec3 tap(float x, float y) {
    return textureLod(source, gl_FragCoord.xy * uvPerPixel + vec2(x, y) * sourceTexel, 0.0).rgb;
}

void main() {
#ifdef FIRST
    // A box is enough for the largest level. The ceiling keeps a pile of bolts from whiting out the view.
    result = vec4(min(finiteLight(tap(0.0, 0.0)) * gain, 200.0), 0.0);
#else
    // Four bilinear taps weigh 4x4 texels by 1 3 3 1 each way.
    result = vec4((tap(-0.75, -0.75) + tap(0.75, -0.75) + tap(-0.75, 0.75) + tap(0.75, 0.75)) * 0.25, 0.0);
#endif
}
