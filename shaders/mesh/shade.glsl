
// Shades everything in a mesh, for a premultiplied blend. gfx/mesh/mesh.hpp explains the kinds of vertex.
// The add-on for Godot includes this file, common.glsl and cover.glsl, so keep to what Godot's language also has.

// `ends` is the fade at the ends of a halo's piece. `share` is how much of a faint light is kept in sRGB.
vec4 shadeLight(vec3 light, float ends, float crowding, float share) {
    if (encoding < 0.5) return vec4(min(light * ends, kBrightest), 0.0);
    bool srgb = encoding > 1.5;
    vec3 shown = srgb ? encodeSrgb(toneMap(light)) : toneMap(light * ends);
    float peak = peakOf(shown);
    // Tone mapping turns a sum of lights into a screen blend. The alpha of the weakest channel comes close to that,
    // and darkens nothing. Light that piles up deeply needs more, or it would burn out.
    float alpha = mix(min(shown.r, min(shown.g, shown.b)), peak, max(crowding, lightAlpha));
    if (!srgb) return vec4(shown, alpha);
    // In sRGB, faint lights add up to too much and never whiten, so each is dimmer and a little paler. The pieces of a
    // halo must fade in sRGB, as that is where they are summed.
    vec3 paler = mix(shown, vec3(peak), 0.1 * peak);
    return vec4(paler, alpha) * mix(share, 1.0, peak * peak * peak) * ends;
}

vec4 shadePaint(vec4 paint) {
    if (encoding > 1.5) return paint;
    float cover = clamp(max(paint.a, peakOf(paint.rgb)), 1e-4, 1.0);
    return vec4(decodeSrgb(paint.rgb / cover) * cover, paint.a);
}

bool isPicture(float kind) {
    return abs(kind - 0.5) < 1.0 || kind < -1.5;
}

// How much of a picture comes from the second place in `coords`.
float secondShare(float kind) {
    return clamp(kind, 0.0, 1.0);
}

// `picture` is the art at `coords`, and is used only by that kind.
vec4 shadeMesh(float kind, vec4 coords, vec4 color, vec4 picture) {
    bool isLight = color.a < -0.5;
    vec4 texel = vec4(1.0);
    float ends = 1.0;
    float crowding = -1.0 - color.a;
    // The more light that a kind usually lies on, the less of it is kept. A core always lies on its two halos.
    float share = 0.75;
    if (kind < 1.5) {
        texel = isPicture(kind) ? picture : vec4(softDot(coords.xy));
        if (isLight) texel.rgb = roughlyDecoded(texel.rgb);
        if (kind < -1.5) texel *= unworn(coords.zw, -2.0 - kind);
        share = mix(0.9, 0.7, crowding);
    } else if (kind < 2.5) {
        bool halo = coords.w > 0.5;
        float along = ribbonEnds(coords.x, coords.yz, halo);
        texel *= bell(coords.x * coords.x) * (halo && isLight ? 1.0 : along);
        ends = halo ? along : 1.0;
        share = halo ? 0.68 : 0.4;
    } else if (kind > 3.5) {
        texel *= 1.0 - smoothstep(-1.0, 1.0, coords.z - coords.w * erosionNoise(coords.xy, uint(kind - 3.5)));
    }
    // A multisampled edge reads its colour from outside its triangle, where that can be negative.
    vec4 shade = max(color * texel, 0.0);
    return isLight ? shadeLight(shade.rgb, ends, crowding, share) : shadePaint(shade);
}
