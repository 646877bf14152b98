// Copies light or paint, multiplied by a mask. A mask is the light and the art of other layers.
uniform sampler2D source;
uniform sampler2D maskLight;
uniform sampler2D maskArt;
uniform vec2 offset;  // Where the source's corner lies in the mask, which goes on past its edges as it ends there.
uniform float exposure;
uniform bool linear;
uniform bool luma;
uniform bool invert;
uniform bool isLight;
uniform float opacity;

out vec4 result;

float maskHere() {
    ivec2 pixel = clamp(ivec2(floor(gl_FragCoord.xy + offset)), ivec2(0), textureSize(maskLight, 0) - 1);
    vec3 exposed = finiteLight(texelFetch(maskLight, pixel, 0).rgb) * exposure;
    vec4 art = clamp(texelFetch(maskArt, pixel, 0), 0.0, 1.0);
    // As compose.frag shows it on black, and with the alpha that finish.frag then gives it.
    vec3 shown = linear ? encodeSrgb(mix(decodeSrgb(art.rgb), vec3(1.0), toneMap(exposed))) : min(art.rgb + exposed, 1.0);
    float value = min(luma ? dot(shown, vec3(0.2126, 0.7152, 0.0722)) : max(art.a, peakOf(shown)), 1.0);
    return invert ? 1.0 - value : value;
}

void main() {
    vec4 texel = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    if (isLight) texel = vec4(finiteLight(texel.rgb), 0.0);
    result = texel * (opacity * maskHere());
}
