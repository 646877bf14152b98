// Odd and even probes never meet in the cascades. A 1 2 1 filter each way takes out their checkerboard.
uniform sampler2D source;

out vec4 result;

vec4 tap(float x, float y) {
    return textureLod(source, (gl_FragCoord.xy + vec2(x, y)) / vec2(textureSize(source, 0)), 0.0);
}

void main() {
    result = (tap(-0.5, -0.5) + tap(0.5, -0.5) + tap(-0.5, 0.5) + tap(0.5, 0.5)) * 0.25;
}
