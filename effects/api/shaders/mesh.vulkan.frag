#version 450
// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 172fc9b48980f864.

layout(set = 0, binding = 0, std140) uniform Settings
{
    mat4 toClip;
    float encoding;
    float lightAlpha;
} settings;

layout(set = 0, binding = 1) uniform texture2D artTexture;
layout(set = 0, binding = 2) uniform sampler artSampler;

layout(location = 0) in float kind;
layout(location = 1) in vec4 coords;
layout(location = 0) out vec4 result;
layout(location = 2) in vec4 color;

bool isPicture(float kind_1)
{
    return (abs(kind_1 - 0.5) < 1.0) || (kind_1 < (-1.5));
}

float secondShare(float kind_1)
{
    return clamp(kind_1, 0.0, 1.0);
}

float softDot(vec2 place)
{
    float inside = max(1.0 - dot(place, place), 0.0);
    return inside * sqrt(inside);
}

vec3 roughlyDecoded(vec3 color_1)
{
    return color_1 * ((((color_1 * 0.3) + vec3(0.685)) * color_1) + vec3(0.015));
}

float hashOf(ivec2 cell, uint seed)
{
    uint bits = ((uint(cell.x) * 2654435761u) + (uint(cell.y) * 2246822507u)) + (seed * 3266489909u);
    bits = (bits ^ (bits >> 15u)) * 739982445u;
    bits = (bits ^ (bits >> 12u)) * 695872825u;
    return float(bits >> 16u) / 65535.0;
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

float unworn(vec2 place, float wear)
{
    if (wear <= 0.0)
    {
        return 1.0;
    }
    vec2 param = place;
    float _428 = erosionNoise(param, 0u);
    return smoothstep(-0.05, 0.05, (_428 - (wear * 1.1)) + 0.05);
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

float peakOf(vec3 color_1)
{
    return max(color_1.x, max(color_1.y, color_1.z));
}

vec3 spilled(vec3 exposed)
{
    return exposed + vec3(0.45 * max(peakOf(exposed) - 1.0, 0.0));
}

vec3 toneMap(vec3 exposed)
{
    return vec3(1.0) - exp(-spilled(exposed));
}

vec3 encodeSrgb(vec3 color_1)
{
    return mix(color_1 * 12.92, (pow(color_1, vec3(0.41666666)) * 1.055) - vec3(0.055), greaterThan(color_1, vec3(0.0031308)));
}

vec4 shadeLight(vec3 light, float ends, float crowding, float share)
{
    if (settings.encoding < 0.5)
    {
        return vec4(min(light * ends, vec3(30000.0)), 0.0);
    }
    bool srgb = settings.encoding > 1.5;
    vec3 _434;
    if (srgb)
    {
        _434 = encodeSrgb(toneMap(light));
    }
    else
    {
        _434 = toneMap(light * ends);
    }
    vec3 shown = _434;
    float peak = peakOf(shown);
    float alpha = mix(min(shown.x, min(shown.y, shown.z)), peak, max(crowding, settings.lightAlpha));
    if (!srgb)
    {
        return vec4(shown, alpha);
    }
    vec3 paler = mix(shown, vec3(peak), vec3(0.1 * peak));
    return (vec4(paler, alpha) * mix(share, 1.0, (peak * peak) * peak)) * ends;
}

vec3 decodeSrgb(vec3 color_1)
{
    return mix(color_1 / vec3(12.92), pow((color_1 + vec3(0.055)) / vec3(1.055), vec3(2.4)), greaterThan(color_1, vec3(0.04045)));
}

vec4 shadePaint(vec4 paint)
{
    if (settings.encoding > 1.5)
    {
        return paint;
    }
    float cover = clamp(max(paint.w, peakOf(paint.xyz)), 0.0001, 1.0);
    return vec4(decodeSrgb(paint.xyz / vec3(cover)) * cover, paint.w);
}

vec4 shadeMesh(float kind_1, vec4 coords_1, vec4 color_1, vec4 picture)
{
    bool isLight = color_1.w < (-0.5);
    vec4 texel = vec4(1.0);
    float ends = 1.0;
    float crowding = (-1.0) - color_1.w;
    float share = 0.75;
    if (kind_1 < 1.5)
    {
        vec4 _537;
        if (isPicture(kind_1))
        {
            _537 = picture;
        }
        else
        {
            _537 = vec4(softDot(coords_1.xy));
        }
        texel = _537;
        if (isLight)
        {
            vec3 _560 = roughlyDecoded(texel.xyz);
            texel.x = _560.x;
            texel.y = _560.y;
            texel.z = _560.z;
        }
        if (kind_1 < (-1.5))
        {
            texel *= unworn(coords_1.zw, (-2.0) - kind_1);
        }
        share = mix(0.9, 0.7, crowding);
    }
    else
    {
        if (kind_1 < 2.5)
        {
            bool halo = coords_1.w > 0.5;
            float along = ribbonEnds(coords_1.x, coords_1.yz, halo);
            texel *= (bell(coords_1.x * coords_1.x) * ((halo && isLight) ? 1.0 : along));
            ends = halo ? along : 1.0;
            share = halo ? 0.68 : 0.4;
        }
        else
        {
            if (kind_1 > 3.5)
            {
                vec2 param = coords_1.xy;
                float _612 = erosionNoise(param, uint(kind_1 - 3.5));
                texel *= (1.0 - smoothstep(-1.0, 1.0, coords_1.z - (coords_1.w * _612)));
            }
        }
    }
    vec4 shade = max(color_1 * texel, vec4(0.0));
    vec4 _538;
    if (isLight)
    {
        _538 = shadeLight(shade.xyz, ends, crowding, share);
    }
    else
    {
        _538 = shadePaint(shade);
    }
    return _538;
}

void main()
{
    vec4 picture = vec4(1.0);
    if (isPicture(kind))
    {
        vec4 uv = coords / vec2(textureSize(sampler2D(artTexture, artSampler), 0)).xyxy;
        picture = mix(textureLod(sampler2D(artTexture, artSampler), uv.xy, 0.0), textureLod(sampler2D(artTexture, artSampler), uv.zw, 0.0), vec4(secondShare(kind)));
    }
    result = shadeMesh(kind, coords, color, picture);
}
