// Lays a deep sky on the light, with its land. Alpha is the part of the light behind it that gets through.
uniform sampler2D shaded;  // See storm_shade.frag.
uniform float hiding;
uniform sampler2D land;  // See storm_land.frag.
uniform sampler2D light;
uniform float ground;
uniform float haze;
uniform vec3 lamps;
uniform vec2 ripples;  // Their strength, turned by their phase.

out vec4 result;

#ifdef LAND
// The sky with the land before it. `lit` is the light that the layers have drawn there.
vec4 sceneAt(vec2 uv, vec4 earth, vec4 lit) {
    vec4 sky = textureLod(shaded, uv, 0.0);
    float remoteness = earth.g / max(earth.r, 0.001);
    float veil = 1.0 - exp(-haze * (0.004 + 1.6 * remoteness * remoteness));
    // The land hides the brightest of the air, which is round the bolt's foot.
    sky.rgb *= 1.0 - earth.r + mix(ground * earth.b, earth.r / (1.0 + 9.0 * peakOf(sky.rgb)), veil);
    sky.rgb += earth.a > 0.0 ? earth.a * lamps : earth.a * -vec3(0.7, 0.85, 0.85) * peakOf(lamps);
    sky.a *= 1.0 - earth.r * smoothstep(-0.1, 0.0, remotenessOf(lit) - remoteness);
    return sky;
}
#endif

void main() {
    vec2 uv = gl_FragCoord.xy / size;
#ifndef LAND
    result = textureLod(shaded, uv, 0.0);
#else
    vec4 earth = texelFetch(land, ivec2(gl_FragCoord.xy), 0);
#ifdef WATER
    // Waves tilt the mirror, mostly towards and away from the eye, so each light is drawn out into a broken column.
    vec2 place = placeOf(gl_FragCoord.xy);
    float below = place.y - view.y;
    if (below > 0.0) {
        vec2 wave = vec2(dot(earth.gb, ripples), earth.g * ripples.y - earth.b * ripples.x);
        vec3 mirrored = vec3(0.0);
        for (int i = 0; i < 4; ++i) {
            // Each pixel looks at other moments, as a shutter that stays open would.
            vec2 blur = (vec2(i, i * 3 & 3) + randomAt(ivec2(gl_FragCoord.xy), i) - 2.0) * length(ripples);
            float tilt = 0.5 * wave.y + 0.55 * blur.y;
            vec2 aside = vec2((0.6 * wave.x + 0.09 * blur.x) * (0.3 * below + 16.0), 0.0);
            vec2 above = uvOf(vec2(place.x, view.y - (below + 0.5) * exp(tilt + length(ripples)) - length(axes.zw)) + aside);
            vec4 lit = textureLod(light, above, 0.0);
            vec4 scene = sceneAt(above, textureLod(land, above, 0.0), lit);
            mirrored += scene.rgb + lit.rgb / (1.0 + 0.1 * length(ripples) * peakOf(lit.rgb)) * scene.a;
        }
        result = vec4(mirrored * exp(0.9 * wave.x) * 0.18 / (1.0 + 2.0 * below / view.w), 1.0 - hiding);
        return;
    }
#endif
    result = sceneAt(uv, earth, textureLod(light, uv, 0.0));
#endif
    result.a = mix(1.0, result.a, hiding);
}
