uniform sampler2D source;
uniform vec2 offset;
uniform float gain;
uniform float flushBelow;

out vec4 result;

void main() {
#ifdef SHIFTED
    vec3 light = textureLod(source, (gl_FragCoord.xy + offset) / vec2(textureSize(source, 0)), 0.0).rgb;
#else
    vec3 light = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
#endif
    light = finiteLight(light) * gain;
    result = vec4(peakOf(light) < flushBelow ? vec3(0.0) : light, 0.0);
}
