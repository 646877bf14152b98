// Carries a picture into a user's shader, whose rows run upwards, or with OUT back from it.
// LIGHT is linear already, and covers nothing. Paint is premultiplied here; there it is straight, or with LINEAR
// decoded. With none of those, it is only turned over.
uniform sampler2D source;
uniform vec2 size;
uniform float leastAlpha;

out vec4 result;

// Glow is brighter than its alpha, so it is taken to cover as much as it shines.
float coverOf(vec4 paint) {
    return max(max(paint.a, peakOf(paint.rgb)), 1e-6);
}

void main() {
    vec2 uv = gl_FragCoord.xy / size;
    result = textureLod(source, vec2(uv.x, 1.0 - uv.y), 0.0);
#if defined(LIGHT)
    result = vec4(finiteLight(result.rgb), 0.0);
#elif defined(LINEAR)
    result = vec4(finiteLight(result.rgb), clamp(result.a, 0.0, 1.0));
    float cover = coverOf(result);
#ifdef OUT
    result.rgb = encodeSrgb(result.rgb / cover) * cover;
#else
    result.rgb = decodeSrgb(result.rgb / cover) * cover;
#endif
#elif defined(STRAIGHT)
    result = clamp(result, 0.0, 1.0);
#ifdef OUT
    result.rgb *= result.a;
#else
    result.a = max(max(result.a, peakOf(result.rgb)), leastAlpha);
    result.rgb /= max(result.a, 1e-6);
#endif
#endif
}
