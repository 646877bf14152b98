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

// Close to a Gaussian, but reaches zero at the strip's rim.
float bell(float distanceSquared) {
    float inside = 1.0 - distanceSquared;
    return inside * inside * inside * clamp(24.0 * (kRim * kRim - distanceSquared), 0.0, 1.0);
}

void main() {
#ifdef ADDED
    // The ends fade as a blurred line's would, so lines laid end to end sum to one line.
    // They do so across the chord of a round blur, which is shorter towards the rim.
    vec2 ends = clamp(vec2(uv.x, color.a) * inversesqrt(max(kRim * kRim - uv.y * uv.y, 1e-4)), -1.0, 1.0);
    vec2 squares = ends * ends;
    float along = dot(ends, (3.0 * squares - 10.0) * squares + 15.0) / 16.0;
    // A core's ends are squarer.
    if (blurred == 0.0) along = smoothstep(-0.7, 0.7, uv.x) + smoothstep(-0.7, 0.7, color.a) - 1.0;
    // Inside a sharp turn a strip folds and covers the same pixels three times, once face down.
    // Counting that layer as negative leaves one, with no bead. The strip itself is wound clockwise.
    float light = bell(uv.y * uv.y) * max(along, 0.0) * (gl_FrontFacing ? -1.0 : 1.0);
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
