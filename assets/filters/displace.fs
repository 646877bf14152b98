/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Pushes the picture about with fractal noise, as flames or water do",
    "ARCLIGHT": {"LINEAR": true, "REACH": "$amount"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 16, "MIN": 0, "MAX": 300, "UNIT": "px",
         "DESCRIPTION": "The most that it moves the picture"},
        {"NAME": "size", "LABEL": "Size", "TYPE": "float", "DEFAULT": 70, "MIN": 1, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "Of the largest eddies"},
        {"NAME": "speed", "LABEL": "Speed", "TYPE": "float", "DEFAULT": 90, "MIN": 0, "MAX": 2000, "UNIT": "px",
         "DESCRIPTION": "How far the noise drifts each second"},
        {"NAME": "direction", "LABEL": "Direction", "TYPE": "float", "DEFAULT": -90, "MIN": -180, "MAX": 180,
         "DESCRIPTION": "Of that drift, in degrees: 0 is right, and -90 up"},
        {"NAME": "evolve", "LABEL": "Evolve", "TYPE": "float", "DEFAULT": 1, "MIN": 0, "MAX": 20, "UNIT": "/s",
         "DESCRIPTION": "How often it takes a new shape"},
        {"NAME": "detail", "LABEL": "Detail", "TYPE": "long", "DEFAULT": 2, "MIN": 1, "MAX": 6,
         "DESCRIPTION": "How many octaves it has, each twice as fine as the last"},
        {"NAME": "seed", "LABEL": "Seed", "TYPE": "long", "DEFAULT": 0, "MIN": 0, "MAX": 99,
         "DESCRIPTION": "Picks another noise"}
    ]
}*/

void main() {
    vec3 velocity = vec3(vec2(cos(radians(direction)), -sin(radians(direction))) * speed / size, evolve);
    vec3 place = vec3((gl_FragCoord.xy - ARCLIGHT_MARGIN) / size, 17.3 * float(seed));
    vec2 push = vec2(ARCLIGHT_NOISE(place, velocity, detail), ARCLIGHT_NOISE(place + 41.5, velocity, detail));
    gl_FragColor = IMG_PIXEL(inputImage, gl_FragCoord.xy + amount * push / max(length(push), 1.0));
}
