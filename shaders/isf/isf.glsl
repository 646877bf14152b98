// Placed ahead of both stages of a user's shader: what the Interactive Shader Format promises it.

// Newer files count on GLSL 4's implicit conversions.
#ifdef GL_ARB_gpu_shader5
#extension GL_ARB_gpu_shader5 : enable
#endif
// And other hosts convert what a function returns, as GLSL 4.2 does.
#ifdef GL_ARB_shading_language_420pack
#extension GL_ARB_shading_language_420pack : enable
#endif

uniform int PASSINDEX;
uniform vec2 RENDERSIZE;
uniform float TIME;
uniform float TIMEDELTA;
uniform vec4 DATE;
uniform int FRAMEINDEX;
uniform float ARCLIGHT_LOOP;
uniform bool ARCLIGHT_LIGHT;
uniform vec2 ARCLIGHT_MARGIN;

#define IMG_THIS_NORM_PIXEL(image) IMG_NORM_PIXEL(image, isf_FragNormCoord)
#define IMG_THIS_PIXEL(image) IMG_NORM_PIXEL(image, isf_FragNormCoord)

vec2 IMG_SIZE(sampler2D image) {
    return vec2(textureSize(image, 0));
}

vec4 IMG_NORM_PIXEL(sampler2D image, vec2 place) {
    return textureLod(image, place, 0.0);
}

vec4 IMG_PIXEL(sampler2D image, vec2 pixel) {
    return IMG_NORM_PIXEL(image, pixel / IMG_SIZE(image));
}

// There are no mipmaps for a bias to choose among.
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 place, float bias) {
    return IMG_NORM_PIXEL(image, place);
}

vec4 IMG_PIXEL(sampler2D image, vec2 pixel, float bias) {
    return IMG_PIXEL(image, pixel);
}

void isf_main();
