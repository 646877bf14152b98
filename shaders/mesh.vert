layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;

uniform vec2 canvas;

out vec2 uv;
out vec4 color;

// The canvas's top row lands in a target's first row, so pictures are read back and shown unflipped.
void main() {
    uv = vertexUv;
    color = vertexColor;
    gl_Position = vec4(position / canvas * 2.0 - 1.0, 0.0, 1.0);
}
