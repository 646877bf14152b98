/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A line round paint, and round bright light",
    "ARCLIGHT": {"LINEAR": true, "REACH": "$width + 1"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "width", "LABEL": "Width", "TYPE": "float", "DEFAULT": 4, "MIN": 0, "MAX": 32, "UNIT": "px",
         "DESCRIPTION": "Of the line"},
        {"NAME": "color", "LABEL": "Color", "TYPE": "color", "DEFAULT": [1.0, 1.0, 1.0, 1.0],
         "DESCRIPTION": "Round light it is light too, so a dark one shows only round paint"},
        {"NAME": "threshold", "LABEL": "Threshold", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0.01, "MAX": 1,
         "DESCRIPTION": "The alpha, or the brightness, at which the inside begins"}
    ],
    "PASSES": [{"TARGET": "rows"}, {}]
}*/

float insideAt(vec2 pixel) {
    vec4 there = IMG_PIXEL(inputImage, pixel);
    float level = ARCLIGHT_LIGHT ? max(there.r, max(there.g, there.b)) : there.a;
    return smoothstep(0.5 * threshold, min(1.5 * threshold, 1.0), level);
}

// The distance to the inside is found along rows, and then down columns, which gives round corners.
void main() {
    float reach = min(ceil(width) + 1.0, 256.0);
    float nearest = reach + 1.0;
    for (float i = -reach; i <= reach; i += 1.0) {
        if (PASSINDEX == 0) {
            float inside = insideAt(gl_FragCoord.xy + vec2(i, 0.0));
            if (inside > 0.0) nearest = min(nearest, abs(i) + 1.0 - inside);
        } else {
            nearest = min(nearest, length(vec2(IMG_PIXEL(rows, gl_FragCoord.xy + vec2(0.0, i)).r, i)));
        }
    }
    if (PASSINDEX == 0) {
        gl_FragColor = vec4(nearest);
        return;
    }

    vec4 old = IMG_THIS_PIXEL(inputImage);
    float line = clamp(width + 1.0 - nearest, 0.0, 1.0) * min(width, 1.0) * color.a;
    float hidden = ARCLIGHT_LIGHT ? insideAt(gl_FragCoord.xy) : old.a;
    gl_FragColor = old + vec4(pow(color.rgb, vec3(2.2)), 1.0) * line * (1.0 - hidden);
}
