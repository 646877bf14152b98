// Runs a user's vertex shader on the four corners of a strip.
out vec2 isf_FragNormCoord;

vec4 isf_corner() {
    return vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, 0.0, 1.0);
}

void isf_vertShaderInit() {
    gl_Position = isf_corner();
    isf_FragNormCoord = gl_Position.xy * 0.5 + 0.5;
}

void main() {
    isf_vertShaderInit();
    isf_main();
}
