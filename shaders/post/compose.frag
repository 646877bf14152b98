// Lays light over art. Only the light is tone-mapped, so unlit art comes out as it went in.
uniform sampler2D light;
uniform sampler2D bloom;
uniform sampler2D art;
uniform vec2 origin;  // Of the canvas in the output, past any letterbox.
uniform sampler2D backdrop;  // With OVER, a copy of the game's frame that the result is blended onto.
uniform vec2 rows;  // With OVER, turns a row of that frame into ours: a factor, and then a shift.
uniform vec2 bloomUvPerPixel;
uniform float brightestArt;
uniform float lightGain;
uniform vec3 bloomGain;
uniform float dither;
uniform float leastAlpha;
uniform float transparent;  // With OVER: 1 if the frame has alpha, and is replaced. 2 if the art holds it already.
uniform vec2 grain;  // Its strength, and its size in pixels.
uniform int grainSeed;

out vec4 result;

// Noise with a deviation of about 1, most of which is the same in all three colours.
vec3 speckAt(ivec2 cell) {
    vec4 bytes = vec4(uvec4(hashOf(cell, grainSeed)) >> uvec4(0u, 8u, 16u, 24u) & 255u) / 127.5 - 1.0;
    return 0.7 * (bytes.r + bytes.g + bytes.b + bytes.a) + 0.5 * bytes.rgb;
}

// Grain that is finer than a pixel averages out. Coarser grain is smooth, and as strong between its specks as on them.
vec3 grainAt(vec2 pixel) {
    vec2 place = pixel / max(grain.y, 1.0) + 0.5;
    ivec2 cell = ivec2(place);
    vec2 t = sqrt(fract(place));
    vec2 s = sqrt(1.0 - fract(place));
    vec3 noise = s.y * (s.x * speckAt(cell) + t.x * speckAt(cell + ivec2(1, 0))) + t.y * (s.x * speckAt(cell + ivec2(0, 1)) + t.x * speckAt(cell + 1));
    return noise * grain.x * min(grain.y, 1.0);
}

void main() {
    vec2 pixel = gl_FragCoord.xy - origin;
#ifdef OVER
    pixel.y = pixel.y * rows.x + rows.y;
#endif
    vec3 exposed = finiteLight(texelFetch(light, ivec2(pixel), 0).rgb) * lightGain;
#ifdef BLOOM
    exposed += textureLod(bloom, pixel * bloomUvPerPixel, 0.0).rgb * bloomGain;
#endif
#ifdef GRAIN
    // As in a sensor, the noise is the root of the light. It is held back in the dark, so that black stays black.
    exposed = max(exposed + 0.03 * grainAt(pixel) * exposed * inversesqrt(exposed + 0.002), 0.0);
#endif

#ifdef ART
    vec4 picture = clamp(texelFetch(art, ivec2(pixel), 0), vec4(0.0), vec4(vec3(brightestArt), 1.0));
#else
    vec4 picture = vec4(0.0);
#endif

// Light is mixed with a game's frame just as with art, and only the difference is then added to it.
    vec3 beneath = vec3(0.0);
#ifdef OVER
    if (peakOf(exposed + picture.rgb) + picture.a <= 0.0 && transparent < 2.0) discard;
    if (transparent == 1.0) picture += texelFetch(backdrop, ivec2(gl_FragCoord.xy - origin), 0) * (1.0 - picture.a);
#if defined(LINEAR) && !defined(HDR)
    if (transparent == 0.0) beneath = texelFetch(backdrop, ivec2(gl_FragCoord.xy - origin), 0).rgb * (1.0 - picture.a);
    picture.rgb += beneath;
#endif
#endif

#if defined(HDR) && defined(LINEAR)
    vec3 color = finiteLight(decodeSrgb(picture.rgb) + exposed);
#elif defined(HDR)
    vec3 color = finiteLight(decodeSrgb(picture.rgb + exposed));
#elif defined(LINEAR)
    vec3 color = picture.rgb;  // The round trip would cost unlit art a last bit.
    if (peakOf(exposed) > 0.0) color = encodeSrgb(mix(decodeSrgb(color), vec3(1.0), toneMap(exposed)));
#else
    vec3 color = min(picture.rgb + exposed, 1.0);
#endif
    result = vec4(color - beneath + ditherAt(pixel, color) * dither, max(picture.a, leastAlpha));
#ifdef OVER
    if (transparent > 0.0) result.a = max(result.a, peakOf(result.rgb));
#endif
}
