layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;

uniform vec2 canvas;

out vec2 uv;
out vec4 color;

#ifdef FLIPBOOK
uniform vec2 grid;
flat out vec4 cell;  // Its two corners in the art.
#endif

#ifdef FIGURE
layout(location = 3) in vec4 vertexForm;
layout(location = 4) in vec4 vertexFrame;
layout(location = 5) in vec4 vertexFinish;
layout(location = 6) in vec4 vertexWear;
flat out vec4 form;
flat out vec4 frame;
flat out vec4 finish;
flat out vec4 wear;
#endif

// The canvas's top row lands in a target's first row, so pictures are read back and shown unflipped.
void main() {
    uv = vertexUv;
    color = vertexColor;
#ifdef FLIPBOOK
    cell = (floor(vertexUv * grid).xyxy + vec4(0.0, 0.0, 1.0, 1.0)) / grid.xyxy;
#endif
#ifdef FIGURE
    form = vertexForm;
    frame = vertexFrame;
    finish = vertexFinish;
    wear = vertexWear;
#endif
    gl_Position = vec4(position / canvas * 2.0 - 1.0, 0.0, 1.0);
}
