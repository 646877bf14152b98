// Doubles a picture's resolution, blurring enough to hide its texels.
uniform sampler2D source;
uniform vec2 sourceTexel;
uniform vec2 uvPerPixel;
uniform vec3 gain;

out vec4 result;

vec3 tap(float x, float y) {
    return textureLod(source, gl_FragCoord.xy * uvPerPixel + vec2(x, y) * sourceTexel, 0.0).rgb;
}

void main() {
    result = vec4((tap(-0.5, -0.5) + tap(0.5, -0.5) + tap(-0.5, 0.5) + tap(0.5, 0.5)) * 0.25 * gain, 0.0);
}
