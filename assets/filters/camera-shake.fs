/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Jolts the picture. Key its amount",
    "ARCLIGHT": {"LINEAR": true, "REACH": "$amount * (1 + 10 * $roll)"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 10, "MIN": 0, "MAX": 200, "UNIT": "px",
         "DESCRIPTION": "The most that it moves"},
        {"NAME": "roll", "LABEL": "Roll", "TYPE": "float", "DEFAULT": 0.05, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much it turns, for that movement"},
        {"NAME": "rate", "LABEL": "Rate", "TYPE": "float", "DEFAULT": 14, "MIN": 0, "MAX": 60, "UNIT": "/s",
         "DESCRIPTION": "Jolts each second"}
    ]
}*/

// From -1 to 1. Its three waves never fall into step, but each fits a loop.
float jolt(float seed) {
    vec3 rates = rate * vec3(0.31, 0.53, 0.87) * (1.0 + 0.13 * seed);
    if (ARCLIGHT_LOOP > 0.0) rates = round(rates * ARCLIGHT_LOOP) / ARCLIGHT_LOOP;
    return dot(sin(6.2831853 * fract(TIME * rates) + vec3(1.0, 2.3, 4.1) * (seed + 1.0)), vec3(0.4, 0.35, 0.25));
}

void main() {
    vec2 middle = 0.5 * RENDERSIZE;
    float turn = 10.0 * roll * amount / length(middle - ARCLIGHT_MARGIN) * jolt(2.0);
    vec2 pixel = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * (gl_FragCoord.xy - middle) + middle;
    gl_FragColor = IMG_PIXEL(inputImage, pixel + amount * vec2(jolt(0.0), jolt(1.0)));
}
