/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Recolours by brightness, from one colour through another to a third",
    "ARCLIGHT": {"LINEAR": true, "REACH": "0"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "dark", "LABEL": "Dark", "TYPE": "color", "DEFAULT": [0.55, 0.0, 0.25, 1.0],
         "DESCRIPTION": "Of the faintest light"},
        {"NAME": "middle", "LABEL": "Middle", "TYPE": "color", "DEFAULT": [1.0, 0.35, 0.0, 1.0],
         "DESCRIPTION": "Half way up"},
        {"NAME": "bright", "LABEL": "Bright", "TYPE": "color", "DEFAULT": [1.0, 0.95, 0.6, 1.0],
         "DESCRIPTION": "Of the brightest light"},
        {"NAME": "level", "LABEL": "Level", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0.01, "MAX": 4,
         "DESCRIPTION": "The brightness that gets the middle colour"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "0 keeps the old colours"}
    ]
}*/

void main() {
    vec4 old = IMG_THIS_PIXEL(inputImage);
    float brightness = max(old.r, max(old.g, old.b));
    // Paint is premultiplied, and its soft edge is no darker than its middle.
    float own = old.a > 0.0 ? brightness / max(old.a, brightness) : brightness;
    float along = 2.0 * own / (own + level);
    vec3 ramp = mix(mix(dark.rgb, middle.rgb, min(along, 1.0)), bright.rgb, max(along - 1.0, 0.0));
    gl_FragColor = vec4(mix(old.rgb, brightness * pow(ramp, vec3(2.2)), amount), old.a);
}
