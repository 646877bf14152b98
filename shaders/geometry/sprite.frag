uniform sampler2D art;
uniform sampler2D illumination;
uniform float mask;     // 1 if the art has one channel, which stands for all four.
uniform float level;    // With LEVEL, the mipmap level that suits all the sprites.
uniform float samples;  // Each way, in an output pixel.

in vec2 uv;
in vec4 color;
out vec4 result;

// Drivers may estimate the mipmap level, and for a turned sprite they differ by up to half of one.
float exactLevel() {
    vec2 size = vec2(textureSize(art, 0));
    vec2 across = dFdx(uv) * size;
    vec2 down = dFdy(uv) * size;
    return 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1e-8));
}

#ifdef FLIPBOOK
uniform float coarsestLevel;  // Past it, a texel mixes neighbouring cells.
flat in vec4 cell;

// Reads one cell as if it were a texture of its own, so that no filter reaches the next frame.
vec4 readCell() {
    // Rounding must not push art that is drawn at its own size over to the next level.
    float wanted = exactLevel();
    if (wanted < 0.01) wanted = 0.0;
    float level = min(wanted, coarsestLevel);
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    // The centres of the outermost texels that are wholly in the cell, at the coarser of the two levels.
    vec2 texels = max(floor(vec2(textureSize(art, 0)) / exp2(ceil(level))), 1.0);
    vec2 low = (ceil(cell.xy * texels - 0.003) + 0.5) / texels;
    vec2 high = (floor(cell.zw * texels + 0.003) - 0.5) / texels;

    // Several reads of a finer level stand in for one that is too coarse.
    int count = int(min(ceil(exp2(wanted - level) - 0.01), 4.0));
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count * count; ++i) {
        vec2 within = (vec2(i % count, i / count) + 0.5) / float(count) - 0.5;
        sum += textureLod(art, min(max(uv + across * within.x + down * within.y, low), high), level);
    }
    return sum / float(count * count);
}
#endif

void main() {
#if defined(FLIPBOOK)
    vec4 texel = readCell();
#elif defined(SNAPPED)
    vec2 toCentre = (floor(gl_FragCoord.xy / samples) + 0.5) * samples - gl_FragCoord.xy;
    vec4 texel = textureLod(art, uv + dFdx(uv) * toCentre.x + dFdy(uv) * toCentre.y, 0.0);
#elif defined(LEVEL)
    vec4 texel = textureLod(art, uv, level);
#else
    vec4 texel = textureLod(art, uv, exactLevel());
#endif
    if (mask > 0.0) texel = texel.rrrr;
#ifdef LINEAR
    texel.rgb = roughlyDecoded(texel.rgb);
#endif
#ifdef LIT
    texel.rgb *= finiteLight(texelFetch(illumination, ivec2(gl_FragCoord.xy), 0).rgb);
#endif
    result = texel * color;
}
