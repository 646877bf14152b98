// What the two stages of the mesh's shader share. Our own renderer compiles it as OpenGL's GLSL. For all other
// languages, shaders/mesh/translate compiles it as Vulkan's, which needs blocks and locations.
#ifdef VULKAN
#define AT(place) layout(location = place)
layout(set = 0, binding = 0) uniform Settings {
    mat4 toClip;
    float encoding;
    float lightAlpha;
};
#else
#define AT(place)
uniform mat4 toClip;
uniform float encoding;    // 0 for linear light, 1 to tone-map it, and 2 to encode that as sRGB too.
uniform float lightAlpha;  // 1 gives tone-mapped light the alpha that a transparent target needs.
#endif
