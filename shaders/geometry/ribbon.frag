// uv.y runs from -1 to 1 across the strip. uv.x and color.a are the distances, in radii, from the
// line's start and to its end; they are negative beyond them.
in vec2 uv;
in vec4 color;
flat in float blurred;  // 1 in a halo.
out vec4 result;
#ifdef GRADIENT
uniform sampler2D gradient;
in float shade;
#endif

void main() {
#ifdef ADDED
    float along = ribbonEnds(uv.y, vec2(uv.x, color.a), blurred != 0.0);
    // Inside a sharp turn a strip folds and covers the same pixels three times, once face down.
    // Counting that layer as negative leaves one, with no bead. The strip itself is wound clockwise.
    float light = bell(uv.y * uv.y) * along * (gl_FrontFacing ? -1.0 : 1.0);
#else
    float beyond = min(min(uv.x, color.a), 0.0);
    float light = bell(uv.y * uv.y + beyond * beyond);
#endif
    result = vec4(color.rgb * light, 0.0);
#ifdef GRADIENT
    vec3 tint = textureLod(gradient, vec2((shade * 255.0 + 0.5) / 256.0, 0.25), 0.0).rgb;
#ifdef LINEAR
    tint = decodeSrgb(tint);
#endif
    result.rgb *= tint;
#endif
}
