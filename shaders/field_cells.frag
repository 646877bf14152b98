// Gathers what each cell emits (rgb) and lets through (a).
uniform sampler2D emission;
uniform sampler2D occluders;
uniform sampler2D direct;  // The field before the bounce.
uniform float cellSize;
uniform float bounce;
uniform float thickness;  // Of a cell, in those that an occluder's alpha is meant for.

out vec4 result;

void main() {
    vec2 size = vec2(textureSize(emission, 0));
    vec4 solid = vec4(0.0);
    float densest = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec4 tap = textureLod(occluders, (gl_FragCoord.xy + vec2(i & 1, i >> 1) * 0.5 - 0.25) / size, 0.0);
        solid += 0.25 * tap;
        densest = max(densest, tap.a);
    }
    // Glass absorbs by the distance crossed. At the edge of something solid, alpha is the part covered.
    float through = pow(max(1.0 - solid.a, 0.0), mix(thickness, 1.0, smoothstep(0.5, 0.95, densest)));
    vec3 light = finiteLight(texelFetch(emission, ivec2(gl_FragCoord.xy), 0).rgb) * cellSize;
#ifdef BOUNCE
    // Only the hue counts: occluders are as often painted in black as in white.
    vec3 hue = (solid.rgb + 0.02) / (peakOf(solid.rgb) + 0.02);
    vec3 arriving = unweighted(textureLod(direct, (gl_FragCoord.xy - 0.5) / (size - 1.0), 0.0));
    light += arriving * hue * ((1.0 - through) * bounce / 3.1415927);
#endif
    result = vec4(min(light, kBrightest), through);
}
