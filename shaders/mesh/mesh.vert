// Places a mesh's vertices. gfx/mesh/mesh.hpp explains them.
layout(location = 0) in vec3 position;
layout(location = 1) in float vertexKind;
layout(location = 2) in vec4 vertexCoords;
layout(location = 3) in vec4 vertexColor;

AT(0) out float kind;
AT(1) out vec4 coords;
AT(2) out vec4 color;

void main() {
    kind = vertexKind;
    coords = vertexCoords;
    color = vertexColor;
    gl_Position = toClip * vec4(position, 1.0);
}
