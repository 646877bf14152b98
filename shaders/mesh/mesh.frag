// Reads a mesh's art, and leaves the rest to shade.glsl.
#ifdef VULKAN
layout(set = 0, binding = 1) uniform texture2D artTexture;
layout(set = 0, binding = 2) uniform sampler artSampler;
#define art sampler2D(artTexture, artSampler)
#else
uniform sampler2D art;
#endif

AT(0) in float kind;
AT(1) in vec4 coords;
AT(2) in vec4 color;
AT(0) out vec4 result;

void main() {
    vec4 picture = vec4(1.0);
    if (isPicture(kind)) {
        vec4 uv = coords / vec2(textureSize(art, 0)).xyxy;
        picture = mix(textureLod(art, uv.xy, 0.0), textureLod(art, uv.zw, 0.0), secondShare(kind));
    }
    result = shadeMesh(kind, coords, color, picture);
}
