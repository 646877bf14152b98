/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The grain of film. What is black or clear stays so",
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 0.12, "MIN": 0, "MAX": 1},
        {"NAME": "size", "LABEL": "Size", "TYPE": "float", "DEFAULT": 1.6, "MIN": 0.5, "MAX": 30, "UNIT": "px",
         "DESCRIPTION": "Of one grain"},
        {"NAME": "color", "LABEL": "Color", "TYPE": "float", "DEFAULT": 0.3, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much the grain differs from one colour to the next"},
        {"NAME": "rate", "LABEL": "Rate", "TYPE": "float", "DEFAULT": 24, "MIN": 0, "MAX": 60, "UNIT": "/s",
         "DESCRIPTION": "How often it changes; 0 holds it still"}
    ]
}*/

void main() {
    float time = ARCLIGHT_LOOP > 0.0 ? mod(TIME, ARCLIGHT_LOOP) : TIME;
    vec3 place = vec3((gl_FragCoord.xy - ARCLIGHT_MARGIN) / size, 3.1 * mod(floor(time * rate + 0.01), 997.0));
    vec3 grain;
    for (int i = 0; i < 3; ++i) grain[i] = ARCLIGHT_NOISE(place + 29.3 * float(i), vec3(0.0), 1);
    grain = mix(vec3(grain.r + grain.g + grain.b) / sqrt(3.0), grain, color);
    vec4 old = IMG_THIS_PIXEL(inputImage);
    // As on film, it is strongest in the middle tones.
    gl_FragColor = vec4(clamp(old.rgb + 2.0 * amount * grain * sqrt(max(old.rgb * (1.0 - old.rgb), 0.0)), 0.0, 1.0), old.a);
}
