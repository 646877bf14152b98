#version 450
// Makes a box from 36 vertices, with no buffer.
layout(push_constant) uniform Box {
    mat4 toClip;
    vec4 low, high, lamp;
};

layout(location = 0) out vec3 place;
layout(location = 1) out vec3 normal;

void main() {
    const vec2 kCorners[6] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};
    int axis = gl_VertexIndex / 12;
    float side = gl_VertexIndex / 6 % 2;
    vec3 corner = vec3(side, kCorners[gl_VertexIndex % 6]);
    normal = vec3(0);
    normal[axis] = 2 * side - 1;
    place = mix(low.xyz, high.xyz, axis == 0 ? corner : axis == 1 ? corner.yxz : corner.yzx);
    gl_Position = toClip * vec4(place, 1);
}
