uniform sampler2D art;
uniform sampler2D illumination;
uniform float mask;     // 1 if the art has one channel, which stands for all four.
uniform float samples;  // Each way, in an output pixel.

in vec2 uv;
in vec4 color;
out vec4 result;

void main() {
#ifdef SNAPPED
    vec2 toCentre = (floor(gl_FragCoord.xy / samples) + 0.5) * samples - gl_FragCoord.xy;
    vec4 texel = textureLod(art, uv + dFdx(uv) * toCentre.x + dFdy(uv) * toCentre.y, 0.0);
#else
    vec4 texel = texture(art, uv);
#endif
    if (mask > 0.0) texel = texel.rrrr;
#ifdef AS_LINEAR_LIGHT
    texel.rgb = roughlyDecoded(texel.rgb);
#endif
#ifdef LIT
    texel.rgb *= finiteLight(texelFetch(illumination, ivec2(gl_FragCoord.xy), 0).rgb);
#endif
    result = texel * color;
}
