// How dense the air is, as a factor near 1.
uniform vec2 canvasPerPixel;
uniform vec2 canvas;
uniform vec3 haze;  // Its amount, size and rise.

out vec4 result;

// Damp air lies in layers, so its patches are wider than they are tall.
float patchAt(vec2 place) {
    return fractalAt(place / haze.y * vec2(1.0, 2.4) + vec2(0.4, 0.3), 4, 11);
}

void main() {
    vec2 place = gl_FragCoord.xy * canvasPerPixel;
    float level = patchAt(place);
#ifdef TILES
    level = mix(level, patchAt(place - vec2(canvas.x, 0.0)), place.x / canvas.x);
#endif
    float height = clamp(0.5 - place.y / canvas.y, -0.5, 0.5);
    result = vec4(vec3(exp(2.0 * haze.x * level) * pow(haze.z, height)), 1.0);
}
