/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Eats the picture away with fractal noise, with a burning edge if you like",
    "ARCLIGHT": {"LINEAR": true, "REACH": "0"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 0.45, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "At 1 nothing is left"},
        {"NAME": "size", "LABEL": "Size", "TYPE": "float", "DEFAULT": 50, "MIN": 1, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "Of the largest holes"},
        {"NAME": "softness", "LABEL": "Softness", "TYPE": "float", "DEFAULT": 0.04, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Of the holes' edges"},
        {"NAME": "edge", "LABEL": "Edge", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "Width of a coloured rim round each hole"},
        {"NAME": "edge_color", "LABEL": "Edge color", "TYPE": "color", "DEFAULT": [1.0, 0.55, 0.1, 1.0]},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "How far the noise drifts each second"},
        {"NAME": "direction", "LABEL": "Direction", "TYPE": "float", "DEFAULT": -90, "MIN": -180, "MAX": 180,
         "DESCRIPTION": "Of that drift, in degrees: 0 is right, and -90 up"},
        {"NAME": "evolve", "LABEL": "Evolve", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 20, "UNIT": "/s",
         "DESCRIPTION": "How often it takes a new shape"},
        {"NAME": "detail", "LABEL": "Detail", "TYPE": "long", "DEFAULT": 4, "MIN": 1, "MAX": 6,
         "DESCRIPTION": "How many octaves it has, each twice as fine as the last"},
        {"NAME": "seed", "LABEL": "Seed", "TYPE": "long", "DEFAULT": 0, "MIN": 0, "MAX": 99,
         "DESCRIPTION": "Picks another noise"}
    ]
}*/

void main() {
    vec3 velocity = vec3(vec2(cos(radians(direction)), -sin(radians(direction))) * speed / size, evolve);
    vec3 place = vec3((gl_FragCoord.xy - ARCLIGHT_MARGIN) / size, 17.3 * float(seed));
    float strength = smoothstep(-0.9, 0.9, ARCLIGHT_NOISE(place, velocity, detail));
    // An edge is never sharper than a pixel.
    float soft = max(softness, 1.5 / size);
    float left = strength - (amount * (1.0 + soft + edge) - soft - edge);
    vec4 old = IMG_THIS_PIXEL(inputImage);
    float level = ARCLIGHT_LIGHT ? max(old.r, max(old.g, old.b)) : old.a;
    float rim = edge > 0.0 ? edge_color.a * (1.0 - smoothstep(0.5 * edge, edge + soft, left)) : 0.0;
    gl_FragColor = vec4(mix(old.rgb, pow(edge_color.rgb, vec3(2.2)) * level, rim), old.a) * smoothstep(0.0, soft, left);
}
