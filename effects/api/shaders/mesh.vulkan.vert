#version 450
// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 8ab4bb2acdb281d7.

layout(set = 0, binding = 0, std140) uniform Settings
{
    mat4 toClip;
    float encoding;
    float lightAlpha;
} settings;

layout(location = 0) out float kind;
layout(location = 1) in float vertexKind;
layout(location = 1) out vec4 coords;
layout(location = 2) in vec4 vertexCoords;
layout(location = 2) out vec4 color;
layout(location = 3) in vec4 vertexColor;
layout(location = 0) in vec3 position;

void main()
{
    kind = vertexKind;
    coords = vertexCoords;
    color = vertexColor;
    gl_Position = settings.toClip * vec4(position, 1.0);
}
