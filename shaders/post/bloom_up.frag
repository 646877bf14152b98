// Doubles a picture's resolution, blurring enough to hide its texels. With FAR it enlarges by any amount, and
// blurs as doubling again and again would.
uniform vec3 gain;

out vec4 result;

#ifdef FAR
// Doubling again and again reflects the picture at its edges, so this does too.
vec4 tap(float x, float y) {
    vec2 uv = sourceCorner + gl_FragCoord.xy * uvPerPixel + vec2(x, y) * sourceTexel;
    vec2 within = clamp(uv, window.xy - 0.5 * sourceTexel, window.zw + 0.5 * sourceTexel);
    return textureLod(source, clamp(2.0 * within - uv, window.xy, window.zw), 0.0);
}

// Those doublings tend to the mean of two cubic B-splines that are one texel apart. It weighs five texels, which
// three bilinear taps can read. `t` is how far the point lies into its texel.
void weigh(float t, out vec3 offsets, out vec3 weights) {
    float s = 1.0 - t;
    vec4 cubic = vec4(s * s * s, 4.0 - 3.0 * t * t * (1.0 + s), 4.0 - 3.0 * s * s * (1.0 + t), t * t * t) / 12.0;
    weights = vec3(2.0 * cubic.x + cubic.y, cubic.y + cubic.z, cubic.z + 2.0 * cubic.w);
    offsets = vec3(-1.0 - cubic.x / weights.x, 0.0, 1.0 + cubic.w / weights.z) + 0.5 - t;
}

void main() {
    vec2 within = fract(gl_FragCoord.xy * uvPerPixel / sourceTexel);
    vec3 across, acrossWeights, down, downWeights;
    weigh(within.x, across, acrossWeights);
    weigh(within.y, down, downWeights);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 3; ++i) {
        sum += mat3x4(tap(across.x, down[i]), tap(across.y, down[i]), tap(across.z, down[i])) * acrossWeights * downWeights[i];
    }
    result = sum * gain.rgbg;
}
#else
vec4 tap(float x, float y) {
    return tap(gl_FragCoord.xy, x, y);
}

void main() {
    result = (tap(-0.5, -0.5) + tap(0.5, -0.5) + tap(-0.5, 0.5) + tap(0.5, 0.5)) * 0.25 * gain.rgbg;
}
#endif
