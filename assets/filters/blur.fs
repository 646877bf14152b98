/*{
    "ISFVSN": "2",
    "DESCRIPTION": "A Gaussian blur",
    "ARCLIGHT": {"LINEAR": true, "REACH": "1.75 * $radius"},
    "INPUTS": [
        {"NAME": "inputImage", "TYPE": "image"},
        {"NAME": "radius", "LABEL": "Radius", "TYPE": "float", "DEFAULT": 12, "MIN": 0, "MAX": 200, "UNIT": "px",
         "DESCRIPTION": "How far it spreads: two standard deviations"}
    ],
    "PASSES": [
        {"TARGET": "small", "WIDTH": "$WIDTH / max(floor($radius / 8), 1)", "HEIGHT": "$HEIGHT / max(floor($radius / 8), 1)"},
        {"TARGET": "across", "WIDTH": "$WIDTH / max(floor($radius / 8), 1)", "HEIGHT": "$HEIGHT / max(floor($radius / 8), 1)"},
        {"TARGET": "both", "WIDTH": "$WIDTH / max(floor($radius / 8), 1)", "HEIGHT": "$HEIGHT / max(floor($radius / 8), 1)"}
    ]
}*/

// One way, and then the other. A wide blur works on a smaller copy, so that its taps still touch every pixel.
vec4 shrunk() {
    int count = int(ceil(IMG_SIZE(inputImage).x / RENDERSIZE.x / 2.0));
    if (IMG_SIZE(inputImage).x == RENDERSIZE.x) return IMG_THIS_PIXEL(inputImage);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < count * count; ++i) {
        vec2 within = (vec2(i % count, i / count) + 0.5) / float(count) - 0.5;
        sum += IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + within / RENDERSIZE);
    }
    return sum / float(count * count);
}

vec4 blurred(sampler2D image, vec2 way) {
    float sigma = max(0.5 * radius * RENDERSIZE.x / IMG_SIZE(inputImage).x, 0.01);
    float reach = min(ceil(3.0 * sigma), 64.0);
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (float i = -reach; i <= reach; i += 1.0) {
        float weight = exp(-0.5 * i * i / (sigma * sigma));
        sum += weight * IMG_PIXEL(image, gl_FragCoord.xy + way * i);
        weights += weight;
    }
    return sum / weights;
}

void main() {
    if (PASSINDEX == 0) gl_FragColor = shrunk();
    if (PASSINDEX == 1) gl_FragColor = blurred(small, vec2(1.0, 0.0));
    if (PASSINDEX == 2) gl_FragColor = blurred(across, vec2(0.0, 1.0));
}
