// Gathers what each cell emits (rgb) and lets through (a).
uniform sampler2D emission;
uniform sampler2D occluders;
uniform sampler2D direct;  // The field before the bounce.
uniform float cellSize;
uniform float bounce;
uniform vec2 thickness;  // Of a cell, in cells of quality 1: at the picture's size, and at the canvas's own.

out vec4 result;

void main() {
    vec2 size = vec2(textureSize(emission, 0));
    vec4 solid = vec4(0.0);
    float densest = 0.0;
    float thinnest = 1.0;
    for (int i = 0; i < 4; ++i) {
        vec4 tap = textureLod(occluders, (gl_FragCoord.xy + vec2(i & 1, i >> 1) * 0.5 - 0.25) / size, 0.0);
        solid += tap;
        densest = max(densest, tap.a);
        thinnest = min(thinnest, tap.a);
    }
    // NVIDIA's 580 driver loses two of the taps if each is scaled as it is added.
    solid *= 0.25;
    // Glass, which is even, absorbs by the distance crossed on the canvas. At the edge of something solid, alpha is the
    // part of a pixel that is covered.
    float crossed = mix(thickness.x, thickness.y, smoothstep(0.8, 1.0, thinnest / max(densest, 1e-6)));
    float through = pow(max(1.0 - solid.a, 0.0), mix(crossed, 1.0, smoothstep(0.5, 0.95, densest)));
    vec3 light = finiteLight(texelFetch(emission, ivec2(gl_FragCoord.xy), 0).rgb) * cellSize;
#ifdef BOUNCE
    // Only the hue counts: occluders are as often painted in black as in white.
    vec3 hue = (solid.rgb + 0.02) / (peakOf(solid.rgb) + 0.02);
    vec3 arriving = unweighted(textureLod(direct, (gl_FragCoord.xy - 0.5) / (size - 1.0), 0.0));
    light += arriving * hue * ((1.0 - through) * bounce / 3.1415927);
#endif
    result = vec4(min(light, kBrightest), through);
}
