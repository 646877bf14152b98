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

// In whole numbers, so that every driver agrees.
float arclight_slope(ivec3 cell, vec3 offset) {
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u ^ uint(cell.z) * 0xc2b2ae3du;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    bits = (bits ^ bits >> 13) * 0x297a2d39u;
    return dot(vec3(uvec3(bits >> 22, bits >> 12, bits >> 2) & 1023u) / 511.5 - 1.0, offset);
}

float arclight_fractal(vec3 place, int octaves) {
    float sum = 0.0;
    for (int octave = 0; octave < octaves; ++octave) {
        vec3 within = fract(place);
        vec3 share = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
        for (int i = 0; i < 8; ++i) {
            ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
            vec3 weights = mix(1.0 - share, share, vec3(corner));
            sum += exp2(-float(octave)) * weights.x * weights.y * weights.z *
                   arclight_slope(ivec3(floor(place)) + corner, within - vec3(corner));
        }
        // Each octave is turned, so that no grid shows.
        place = vec3(mat2(1.62, 1.18, -1.18, 1.62) * place.xy, 1.6 * place.z) + 3.7;
    }
    return 1.6 * sum;
}

// Fractal noise, within about -1 to 1, whose place moves by `velocity` each second. In a loop it is mixed with
// itself a loop earlier, by weights that keep its contrast, so it closes at any velocity.
float ARCLIGHT_NOISE(vec3 place, vec3 velocity, int octaves) {
    place += 0.37;
    if (ARCLIGHT_LOOP <= 0.0 || velocity == vec3(0.0)) return arclight_fractal(place - velocity * TIME, octaves);
    float time = mod(TIME, ARCLIGHT_LOOP);
    float now = arclight_fractal(place - velocity * time, octaves);
    float earlier = arclight_fractal(place - velocity * (time - ARCLIGHT_LOOP), octaves);
    vec2 weights = vec2(ARCLIGHT_LOOP - time, time) / ARCLIGHT_LOOP;
    // Noise that has hardly moved in a loop is mixed with much the same, which loses no contrast.
    return dot(vec2(now, earlier), weights) / mix(1.0, length(weights), min(length(velocity) * ARCLIGHT_LOOP, 1.0));
}

void isf_main();
