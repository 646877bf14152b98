/*{
    "ISFVSN": "2",
    "DESCRIPTION": "The shimmer of hot air, rising",
    "ARCLIGHT": {"LINEAR": true, "REACH": "$amount"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 4, "MIN": 0, "MAX": 100, "UNIT": "px",
         "DESCRIPTION": "The most that it moves the picture"},
        {"NAME": "size", "LABEL": "Size", "TYPE": "float", "DEFAULT": 36, "MIN": 2, "MAX": 1000, "UNIT": "px",
         "DESCRIPTION": "Of one ripple"},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 2, "MIN": -30, "MAX": 30, "UNIT": "/s",
         "DESCRIPTION": "Ripples that rise each second"},
        {"NAME": "centre", "LABEL": "Centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "UNIT": "px",
         "DESCRIPTION": "Of the hot air"},
        {"NAME": "radius", "LABEL": "Radius", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 4000, "UNIT": "px",
         "DESCRIPTION": "Of the hot air; 0 is everywhere"}
    ]
}*/

const float kTurn = 6.2831853;

// The nearest rate at which a loop holds whole cycles.
float fitted(float rate) {
    return ARCLIGHT_LOOP > 0.0 ? round(rate * ARCLIGHT_LOOP) / ARCLIGHT_LOOP : rate;
}

void main() {
    vec2 place = (gl_FragCoord.xy - centre) / size;
    vec2 push = vec2(0.0);
    // Rising waves, each bent by those before it, so that no pattern shows.
    for (float i = 0.0; i < 5.0; i += 1.0) {
        vec2 wave = vec2(1.1 * sin(2.4 * i + 0.7), 0.55 + 0.23 * i);
        float phase = kTurn * (dot(place, wave) * 0.6 - fract(TIME * fitted(speed * wave.y))) + 2.2 * push.x + 4.0 * i;
        push += vec2(sin(phase), 0.5 * cos(phase + i)) / (1.0 + 0.35 * i);
    }
    float heat = radius > 0.0 ? 1.0 - smoothstep(0.3, 1.0, distance(gl_FragCoord.xy, centre) / radius) : 1.0;
    gl_FragColor = IMG_PIXEL(inputImage, gl_FragCoord.xy + push / 3.2 * amount * heat);
}
