#version 300 es
// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 8ab4bb2acdb281d7.

uniform mat4 toClip;
uniform float encoding;
uniform float lightAlpha;

out float kind;
layout(location = 1) in float vertexKind;
out vec4 coords;
layout(location = 2) in vec4 vertexCoords;
out vec4 color;
layout(location = 3) in vec4 vertexColor;
layout(location = 0) in vec3 position;

void main()
{
    kind = vertexKind;
    coords = vertexCoords;
    color = vertexColor;
    gl_Position = toClip * vec4(position, 1.0);
}
