/*{
    "ISFVSN": "2",
    "DESCRIPTION": "Splits colours towards the edges, as a cheap lens does",
    "ARCLIGHT": {"LINEAR": true, "REACH": "1.4 * abs($amount)"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "amount", "LABEL": "Amount", "TYPE": "float", "DEFAULT": 6, "MIN": -100, "MAX": 100, "UNIT": "px",
         "DESCRIPTION": "How far red and blue part at the corners"},
        {"NAME": "centre", "LABEL": "Centre", "TYPE": "point2D", "DEFAULT": [0.5, 0.5], "UNIT": "px",
         "DESCRIPTION": "Where they do not part"}
    ]
}*/

// A whole spectrum of taps, so that a thin bolt smears and does not split in three.
const int kTaps = 12;

void main() {
    vec2 spread = amount * (gl_FragCoord.xy - centre) / length(0.5 * RENDERSIZE - ARCLIGHT_MARGIN);
    vec4 sum = vec4(0.0);
    vec4 weights = vec4(0.0);
    for (int i = 0; i < kTaps; ++i) {
        float along = (float(i) + 0.5) / float(kTaps) * 2.0 - 1.0;
        vec4 weight = vec4(max(1.0 - abs(along - vec3(-0.7, 0.0, 0.7)) / 0.7, 0.0), 1.0);
        sum += weight * IMG_PIXEL(inputImage, gl_FragCoord.xy + spread * along * 0.7);
        weights += weight;
    }
    gl_FragColor = sum / weights;
}
