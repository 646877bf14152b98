#version 300 es
// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 9ec3f1e62eccbc0b.
precision highp float;
precision highp int;

uniform float encoding;
uniform float lightAlpha;
uniform highp sampler2D art;
uniform mat4 toClip;

in vec4 color;
in float kind;
in vec4 coords;
layout(location = 0) out vec4 result;

vec3 roughlyDecoded(vec3 color_1)
{
    return color_1 * ((((color_1 * 0.3) + vec3(0.685)) * color_1) + vec3(0.015));
}

float ribbonEnds(float across, vec2 toEnds, bool halo)
{
    vec2 ends = clamp(toEnds * inversesqrt(max(0.8464 - (across * across), 0.0001)), vec2(-1.0), vec2(1.0));
    vec2 squares = ends * ends;
    float along = dot(ends, (((squares * 3.0) - vec2(10.0)) * squares) + vec2(15.0)) / 16.0;
    if (!halo)
    {
        along = (smoothstep(-0.7, 0.7, toEnds.x) + smoothstep(-0.7, 0.7, toEnds.y)) - 1.0;
    }
    return max(along, 0.0);
}

float bell(float distanceSquared)
{
    float inside = 1.0 - distanceSquared;
    return ((inside * inside) * inside) * clamp(24.0 * (0.8464 - distanceSquared), 0.0, 1.0);
}

float hashOf(ivec2 cell, uint seed)
{
    uint bits = ((uint(cell.x) * 2654435761u) + (uint(cell.y) * 2246822507u)) + (seed * 3266489909u);
    bits = (bits ^ (bits >> uint(15))) * 739982445u;
    bits = (bits ^ (bits >> uint(12))) * 695872825u;
    return float(bits >> uint(16)) / 65535.0;
}

float valueNoise(vec2 point, uint seed)
{
    ivec2 cell = ivec2(floor(point));
    vec2 t = smoothstep(vec2(0.0), vec2(1.0), fract(point));
    return mix(mix(hashOf(cell, seed), hashOf(cell + ivec2(1, 0), seed), t.x), mix(hashOf(cell + ivec2(0, 1), seed), hashOf(cell + ivec2(1), seed), t.x), t.y);
}

float erosionNoise(inout vec2 point, uint seed)
{
    point = (mat2(vec2(0.88, 0.48), vec2(-0.48, 0.88)) * point) + vec2(0.37);
    float sum = ((0.56 * valueNoise(point, seed)) + (0.29 * valueNoise((mat2(vec2(1.7, 1.3), vec2(-1.3, 1.7)) * point) + vec2(17.3), seed))) + (0.15 * valueNoise((mat2(vec2(1.2, 4.42), vec2(-4.42, 1.2)) * point) + vec2(41.7), seed));
    return smoothstep(0.05, 0.95, sum);
}

float peakOf(vec3 color_1)
{
    return max(color_1.x, max(color_1.y, color_1.z));
}

vec3 toneMap(vec3 exposed)
{
    return vec3(1.0) - exp((-exposed) - vec3(0.45 * max(peakOf(exposed) - 1.0, 0.0)));
}

vec3 encodeSrgb(vec3 color_1)
{
    vec3 _317 = color_1 * 12.92;
    vec3 _321 = (pow(color_1, vec3(0.41666666)) * 1.055) - vec3(0.055);
    bvec3 _322 = greaterThan(color_1, vec3(0.0031308));
    return vec3(_322.x ? _321.x : _317.x, _322.y ? _321.y : _317.y, _322.z ? _321.z : _317.z);
}

vec4 shadeLight(vec3 light, float ends)
{
    if (encoding < 0.5)
    {
        return vec4(min(light * ends, vec3(30000.0)), 0.0);
    }
    vec3 _446;
    if (encoding < 1.5)
    {
        _446 = toneMap(light * ends);
    }
    else
    {
        _446 = encodeSrgb(toneMap(light)) * ends;
    }
    vec3 shown = _446;
    return vec4(shown, mix(0.6 * min(shown.x, min(shown.y, shown.z)), peakOf(shown), lightAlpha));
}

vec3 decodeSrgb(vec3 color_1)
{
    vec3 _300 = color_1 / vec3(12.92);
    vec3 _305 = pow((color_1 + vec3(0.055)) / vec3(1.055), vec3(2.4));
    bvec3 _306 = greaterThan(color_1, vec3(0.04045));
    return vec3(_306.x ? _305.x : _300.x, _306.y ? _305.y : _300.y, _306.z ? _305.z : _300.z);
}

vec4 shadePaint(vec4 paint)
{
    if (encoding > 1.5)
    {
        return paint;
    }
    float cover = clamp(max(paint.w, peakOf(paint.xyz)), 0.0001, 1.0);
    return vec4(decodeSrgb(paint.xyz / vec3(cover)) * cover, paint.w);
}

void main()
{
    bool isLight = color.w < (-0.5);
    vec4 texel = vec4(1.0);
    float ends = 1.0;
    if (kind < 1.5)
    {
        vec4 uv = coords / vec2(textureSize(art, 0)).xyxy;
        texel = mix(textureLod(art, uv.xy, 0.0), textureLod(art, uv.zw, 0.0), vec4(kind));
        if (isLight)
        {
            vec3 _207 = roughlyDecoded(texel.xyz);
            texel.x = _207.x;
            texel.y = _207.y;
            texel.z = _207.z;
        }
    }
    else
    {
        if (kind < 2.5)
        {
            bool halo = coords.w > 0.5;
            float along = ribbonEnds(coords.x, coords.yz, halo);
            texel *= (bell(coords.x * coords.x) * ((halo && isLight) ? 1.0 : along));
            ends = halo ? along : 1.0;
        }
        else
        {
            if (kind > 3.5)
            {
                vec2 param = coords.xy;
                float _258 = erosionNoise(param, uint(kind - 3.5));
                texel *= (1.0 - smoothstep(-1.0, 1.0, coords.z - (coords.w * _258)));
            }
        }
    }
    vec4 shade = max(color * texel, vec4(0.0));
    vec4 _175;
    if (isLight)
    {
        _175 = shadeLight(shade.xyz, ends);
    }
    else
    {
        _175 = shadePaint(shade);
    }
    result = _175;
}
