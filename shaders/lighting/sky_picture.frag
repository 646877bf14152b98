// Lights the picture beneath a sky as a flash would: its pale clouds throw back far more than its dark land.
uniform sampler2D art;
uniform sampler2D glow;
uniform vec2 glowUvPerPixel;
uniform float scatter;
uniform vec3 tint;
uniform vec3 sheet;

out vec4 result;

void main() {
    vec3 picture = clamp(textureLod(art, gl_FragCoord.xy / size, 0.0).rgb, 0.0, 1.0);
    vec3 light = textureLod(glow, gl_FragCoord.xy * glowUvPerPixel, 0.0).rgb * scatter + sheetAt(placeOf(gl_FragCoord.xy), sheet);
    // The knee keeps lamps and windows, which are bright by their own light, from flaring.
    result = vec4(light * tint * 3.0 * picture / (0.35 + peakOf(picture)), 1.0);
}
