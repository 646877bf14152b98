/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Fractal noise: clouds, mist, or a mask that dissolves",
    "INPUTS": [
        {"NAME": "size", "LABEL": "Size", "TYPE": "float", "DEFAULT": 160, "MIN": 1, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "Of its largest patches"},
        {"NAME": "contrast", "LABEL": "Contrast", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 20},
        {"NAME": "brightness", "LABEL": "Brightness", "TYPE": "float", "DEFAULT": 0, "MIN": -1, "MAX": 1,
         "DESCRIPTION": "At -1 it is all low, and at 1 all high"},
        {"NAME": "ridges", "LABEL": "Ridges", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Turns its patches into veins"},
        {"NAME": "low", "LABEL": "Low", "TYPE": "color", "DEFAULT": [0.0, 0.0, 0.0, 1.0]},
        {"NAME": "high", "LABEL": "High", "TYPE": "color", "DEFAULT": [1.0, 1.0, 1.0, 1.0]},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "How far the noise drifts each second"},
        {"NAME": "direction", "LABEL": "Direction", "TYPE": "float", "DEFAULT": -90, "MIN": -180, "MAX": 180,
         "DESCRIPTION": "Of that drift, in degrees: 0 is right, and -90 up"},
        {"NAME": "evolve", "LABEL": "Evolve", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 20, "UNIT": "/s",
         "DESCRIPTION": "How often it takes a new shape"},
        {"NAME": "detail", "LABEL": "Detail", "TYPE": "long", "DEFAULT": 5, "MIN": 1, "MAX": 6,
         "DESCRIPTION": "How many octaves it has, each twice as fine as the last"},
        {"NAME": "seed", "LABEL": "Seed", "TYPE": "long", "DEFAULT": 0, "MIN": 0, "MAX": 99,
         "DESCRIPTION": "Picks another noise"}
    ]
}*/

void main() {
    vec3 velocity = vec3(vec2(cos(radians(direction)), -sin(radians(direction))) * speed / size, evolve);
    float noise = ARCLIGHT_NOISE(vec3(gl_FragCoord.xy / size, 17.3 * float(seed)), velocity, detail);
    noise = clamp(mix(noise, 1.0 - 4.0 * abs(noise), ridges), -1.0, 1.0);
    float level = clamp(0.5 + 0.5 * (noise * contrast + brightness * (1.0 + contrast)), 0.0, 1.0);
    vec4 color = mix(vec4(low.rgb, 1.0) * low.a, vec4(high.rgb, 1.0) * high.a, level);
    gl_FragColor = vec4(color.rgb / max(color.a, 1e-4), color.a);
}
