/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A ring that bends the picture behind it. Key its radius",
    "ARCLIGHT": {"LINEAR": true, "REACH": "abs($amount) * (1 + $fringe)"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "centre", "LABEL": "Centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "UNIT": "px",
         "DESCRIPTION": "Of the ring"},
        {"NAME": "radius", "LABEL": "Radius", "TYPE": "float", "DEFAULT": 160, "MIN": 0, "MAX": 4000, "UNIT": "px",
         "DESCRIPTION": "Of the ring"},
        {"NAME": "width", "LABEL": "Width", "TYPE": "float", "DEFAULT": 80, "MIN": 1, "MAX": 1000, "UNIT": "px",
         "DESCRIPTION": "From its inner edge to its outer"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 16, "MIN": -200, "MAX": 200, "UNIT": "px",
         "DESCRIPTION": "The most that it moves the picture"},
        {"NAME": "fringe", "LABEL": "Fringe", "TYPE": "float", "DEFAULT": 0.15, "MIN": 0, "MAX": 1,
         "DESCRIPTION": "How much more it bends blue than red"}
    ]
}*/

void main() {
    vec2 outward = gl_FragCoord.xy - centre;
    float reach = length(outward);
    float across = clamp(2.0 * (reach - radius) / width, -1.0, 1.0);
    // The slope of a smooth ridge, whose peak is 1. It dies away at the centre, where it has no direction.
    float slope = 3.5 * across * pow(1.0 - across * across, 2.0) * smoothstep(0.0, 0.5 * width, reach);
    vec2 push = -outward / max(reach, 0.001) * slope * amount;

    gl_FragColor = IMG_PIXEL(inputImage, gl_FragCoord.xy + push);
    gl_FragColor.r = IMG_PIXEL(inputImage, gl_FragCoord.xy + push * (1.0 - fringe)).r;
    gl_FragColor.b = IMG_PIXEL(inputImage, gl_FragCoord.xy + push * (1.0 + fringe)).b;
}
