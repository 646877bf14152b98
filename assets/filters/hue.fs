/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Turns every hue. Whites and greys stay as they are",
    "ARCLIGHT": {"LINEAR": true, "REACH": "0"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "shift", "LABEL": "Shift", "TYPE": "float", "DEFAULT": 120, "MIN": -360, "MAX": 360,
         "DESCRIPTION": "In degrees: 120 turns red to green"},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 0, "MIN": -10, "MAX": 10, "UNIT": "/s",
         "DESCRIPTION": "Further whole turns each second"},
        {"NAME": "saturation", "LABEL": "Saturation", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 2}
    ]
}*/

void main() {
    vec4 old = IMG_THIS_PIXEL(inputImage);
    // Hues are those of a colour picker, which shows encoded values. Light above 1 has a hue too.
    vec3 color = pow(max(old.rgb, 0.0), vec3(1.0 / 2.2));
    float high = max(color.r, max(color.g, color.b));
    float chroma = high - min(color.r, min(color.g, color.b));
    vec3 leads = (color.gbr - color.brg) / max(chroma, 1e-6);
    float sixths = high == color.r ? leads.r : high == color.g ? leads.g + 2.0 : leads.b + 4.0;

    // A loop holds a whole number of turns, and at least one.
    float rate = ARCLIGHT_LOOP > 0.0 ? sign(speed) * max(round(abs(speed) * ARCLIGHT_LOOP), 1.0) / ARCLIGHT_LOOP : speed;
    sixths += shift / 60.0 + 6.0 * fract(TIME * rate);
    vec3 lacking = clamp(2.0 - abs(mod(sixths + vec3(0.0, 4.0, 2.0), 6.0) - 3.0), 0.0, 1.0);
    gl_FragColor = vec4(pow(high - min(chroma * saturation, high) * lacking, vec3(2.2)), old.a);
}
