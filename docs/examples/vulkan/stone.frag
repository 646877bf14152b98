#version 450
// Blocks of stone, lit by the moon and by a lamp whose strength is its w.
layout(push_constant) uniform Box {
    mat4 toClip;
    vec4 low, high, lamp;
};

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec4 result;

void main() {
    vec2 grid = abs(normal.y) > 0.5 ? place.xz : vec2(abs(normal.x) > 0.5 ? place.z : place.x, 2 * place.y) * 1.25;
    grid.x += 0.5 * floor(grid.y);
    vec2 joints = smoothstep(0.0, 0.04, 0.5 - abs(fract(grid) - 0.5));
    float shade = fract(sin(dot(floor(grid), vec2(12.9, 78.2))) * 437.5);
    vec3 stone = vec3(0.3, 0.27, 0.25) * (0.8 + 0.4 * shade) * (0.5 + 0.5 * joints.x * joints.y);

    vec3 toLamp = lamp.xyz - place;
    vec3 light = vec3(0.07, 0.08, 0.13) * (1 + 0.7 * dot(normal, vec3(-0.5, 0.3, 0.8))) +
                 vec3(0.4, 0.55, 1) * lamp.w * max(dot(normal, normalize(toLamp)), 0) / (1 + dot(toLamp, toLamp));
    const vec3 kFog = vec3(0.002, 0.003, 0.008);
    result = vec4(mix(stone * light, kFog, smoothstep(3.0, 13.0, length(place.xz))), 1);
}
