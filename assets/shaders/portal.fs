/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A ring of plasma, whose filaments wind inwards",
    "ARCLIGHT": {"LINEAR": true},
    "INPUTS": [
        {"NAME": "centre", "LABEL": "Centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "UNIT": "px"},
        {"NAME": "radius", "LABEL": "Radius", "TYPE": "float", "DEFAULT": 220, "MIN": 1, "MAX": 1000, "UNIT": "px"},
        {"NAME": "color", "LABEL": "Color", "TYPE": "color", "DEFAULT": [0.3, 0.6, 1.0, 1.0]},
        {"NAME": "intensity", "LABEL": "Intensity", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 8},
        {"NAME": "twist", "LABEL": "Twist", "TYPE": "float", "DEFAULT": 1.6, "MIN": -6, "MAX": 6},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 0.5, "MIN": -4, "MAX": 4, "UNIT": "/s"}
    ]
}*/

// Waves that bend one another. They close round the ring, and once in each turn of the phase.
float ripple(float angle, float depth, float phase) {
    float sum = 0.0;
    for (float i = 1.0; i <= 5.0; i += 1.0) {
        float lobes = 1.0 + i * i - i;
        sum += sin(lobes * angle + (2.0 * i - 6.5) * depth + (i < 3.0 ? phase : -phase) + 1.3 * sum + 2.4 * i) / i;
    }
    return sum;
}

void main() {
    vec2 place = (gl_FragCoord.xy - centre) / radius;
    float reach = max(length(place), 0.001);
    float rate = ARCLIGHT_LOOP > 0.0 ? round(speed * ARCLIGHT_LOOP) / ARCLIGHT_LOOP : speed;
    float wave = ripple(atan(place.y, place.x) + twist * log(reach), 2.0 * reach, 6.2831853 * fract(TIME * rate));

    float edge = reach - 1.0 + 0.018 * wave;
    float rim = 6.0 / (1.0 + 9000.0 * edge * edge) * (1.0 + 0.4 * wave);
    float filaments = 1.0 / (1.0 + 45.0 * wave * wave) + 0.12;
    float inside = edge < 0.0 ? pow(reach, 5.0) : exp(-16.0 * edge);
    gl_FragColor = vec4(pow(color.rgb, vec3(2.2)) * color.a * intensity * (rim + 1.6 * filaments * inside), 1.0);
}
