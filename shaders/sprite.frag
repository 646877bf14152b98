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
#elif defined(MIPMAPPED)
    // Drivers may estimate the level, and for a turned sprite they differ by up to half of one.
    vec2 size = vec2(textureSize(art, 0));
    vec2 across = dFdx(uv) * size;
    vec2 down = dFdy(uv) * size;
    vec4 texel = textureLod(art, uv, 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1e-8)));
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
