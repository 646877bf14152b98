// Runs a user's vertex shader on the four corners of a strip.
uniform vec4 isf_axes;  // With the origin, they place the shader's picture on the target.
uniform vec2 isf_origin;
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
    gl_Position.xy = mat2(isf_axes.xy, isf_axes.zw) * gl_Position.xy + isf_origin;
}
