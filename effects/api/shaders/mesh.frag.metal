// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 172fc9b48980f864.
#pragma clang diagnostic ignored "-Wmissing-prototypes"

#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Settings
{
    float4x4 toClip;
    float encoding;
    float lightAlpha;
};

struct meshFragment_out
{
    float4 result [[color(0)]];
};

struct meshFragment_in
{
    float kind [[user(locn0)]];
    float4 coords [[user(locn1)]];
    float4 color [[user(locn2)]];
};

static inline __attribute__((always_inline))
bool isPicture(float kind)
{
    return (abs(kind - 0.5) < 1.0) || (kind < (-1.5));
}

static inline __attribute__((always_inline))
float secondShare(float kind)
{
    return fast::clamp(kind, 0.0, 1.0);
}

static inline __attribute__((always_inline))
float softDot(float2 place)
{
    float inside = fast::max(1.0 - dot(place, place), 0.0);
    return inside * sqrt(inside);
}

static inline __attribute__((always_inline))
float3 roughlyDecoded(float3 color)
{
    return color * ((((color * 0.3) + float3(0.685)) * color) + float3(0.015));
}

static inline __attribute__((always_inline))
float hashOf(int2 cell, uint seed)
{
    uint bits = ((uint(cell.x) * 2654435761u) + (uint(cell.y) * 2246822507u)) + (seed * 3266489909u);
    bits = (bits ^ (bits >> 15u)) * 739982445u;
    bits = (bits ^ (bits >> 12u)) * 695872825u;
    return float(bits >> 16u) / 65535.0;
}

static inline __attribute__((always_inline))
float valueNoise(float2 point, uint seed)
{
    int2 cell = int2(floor(point));
    float2 t = smoothstep(float2(0.0), float2(1.0), fract(point));
    return mix(mix(hashOf(cell, seed), hashOf(cell + int2(1, 0), seed), t.x), mix(hashOf(cell + int2(0, 1), seed), hashOf(cell + int2(1), seed), t.x), t.y);
}

static inline __attribute__((always_inline))
float erosionNoise(thread float2& point, uint seed)
{
    point = (float2x2(float2(0.88, 0.48), float2(-0.48, 0.88)) * point) + float2(0.37);
    float sum = ((0.56 * valueNoise(point, seed)) + (0.29 * valueNoise((float2x2(float2(1.7, 1.3), float2(-1.3, 1.7)) * point) + float2(17.3), seed))) + (0.15 * valueNoise((float2x2(float2(1.2, 4.42), float2(-4.42, 1.2)) * point) + float2(41.7), seed));
    return smoothstep(0.05, 0.95, sum);
}

static inline __attribute__((always_inline))
float unworn(float2 place, float wear)
{
    if (wear <= 0.0)
    {
        return 1.0;
    }
    float2 param = place;
    float _428 = erosionNoise(param, 0u);
    return smoothstep(-0.05, 0.05, (_428 - (wear * 1.1)) + 0.05);
}

static inline __attribute__((always_inline))
float ribbonEnds(float across, float2 toEnds, bool halo)
{
    float2 ends = fast::clamp(toEnds * rsqrt(fast::max(0.8464 - (across * across), 0.0001)), float2(-1.0), float2(1.0));
    float2 squares = ends * ends;
    float along = dot(ends, (((squares * 3.0) - float2(10.0)) * squares) + float2(15.0)) / 16.0;
    if (!halo)
    {
        along = (smoothstep(-0.7, 0.7, toEnds.x) + smoothstep(-0.7, 0.7, toEnds.y)) - 1.0;
    }
    return fast::max(along, 0.0);
}

static inline __attribute__((always_inline))
float bell(float distanceSquared)
{
    float inside = 1.0 - distanceSquared;
    return ((inside * inside) * inside) * fast::clamp(24.0 * (0.8464 - distanceSquared), 0.0, 1.0);
}

static inline __attribute__((always_inline))
float peakOf(float3 color)
{
    return fast::max(color.x, fast::max(color.y, color.z));
}

static inline __attribute__((always_inline))
float3 spilled(float3 exposed)
{
    return exposed + float3(0.45 * fast::max(peakOf(exposed) - 1.0, 0.0));
}

static inline __attribute__((always_inline))
float3 toneMap(float3 exposed)
{
    return float3(1.0) - exp(-spilled(exposed));
}

static inline __attribute__((always_inline))
float3 encodeSrgb(float3 color)
{
    return select(color * 12.92, (pow(color, float3(0.41666666)) * 1.055) - float3(0.055), color > float3(0.0031308));
}

static inline __attribute__((always_inline))
float4 shadeLight(float3 light, float ends, float crowding, float share, constant Settings& settings)
{
    if (settings.encoding < 0.5)
    {
        return float4(fast::min(light * ends, float3(30000.0)), 0.0);
    }
    bool srgb = settings.encoding > 1.5;
    float3 _434;
    if (srgb)
    {
        _434 = encodeSrgb(toneMap(light));
    }
    else
    {
        _434 = toneMap(light * ends);
    }
    float3 shown = _434;
    float peak = peakOf(shown);
    float alpha = mix(fast::min(shown.x, fast::min(shown.y, shown.z)), peak, fast::max(crowding, settings.lightAlpha));
    if (!srgb)
    {
        return float4(shown, alpha);
    }
    float3 paler = mix(shown, float3(peak), float3(0.1 * peak));
    return (float4(paler, alpha) * mix(share, 1.0, (peak * peak) * peak)) * ends;
}

static inline __attribute__((always_inline))
float3 decodeSrgb(float3 color)
{
    return select(color / float3(12.92), pow((color + float3(0.055)) / float3(1.055), float3(2.4)), color > float3(0.04045));
}

static inline __attribute__((always_inline))
float4 shadePaint(float4 paint, constant Settings& settings)
{
    if (settings.encoding > 1.5)
    {
        return paint;
    }
    float cover = fast::clamp(fast::max(paint.w, peakOf(paint.xyz)), 0.0001, 1.0);
    return float4(decodeSrgb(paint.xyz / float3(cover)) * cover, paint.w);
}

static inline __attribute__((always_inline))
float4 shadeMesh(float kind, float4 coords, float4 color, float4 picture, constant Settings& settings)
{
    bool isLight = color.w < (-0.5);
    float4 texel = float4(1.0);
    float ends = 1.0;
    float crowding = (-1.0) - color.w;
    float share = 0.75;
    if (kind < 1.5)
    {
        float4 _537;
        if (isPicture(kind))
        {
            _537 = picture;
        }
        else
        {
            _537 = float4(softDot(coords.xy));
        }
        texel = _537;
        if (isLight)
        {
            float3 _560 = roughlyDecoded(texel.xyz);
            texel.x = _560.x;
            texel.y = _560.y;
            texel.z = _560.z;
        }
        if (kind < (-1.5))
        {
            texel *= unworn(coords.zw, (-2.0) - kind);
        }
        share = mix(0.9, 0.7, crowding);
    }
    else
    {
        if (kind < 2.5)
        {
            bool halo = coords.w > 0.5;
            float along = ribbonEnds(coords.x, coords.yz, halo);
            texel *= (bell(coords.x * coords.x) * ((halo && isLight) ? 1.0 : along));
            ends = halo ? along : 1.0;
            share = halo ? 0.68 : 0.4;
        }
        else
        {
            if (kind > 3.5)
            {
                float2 param = coords.xy;
                float _612 = erosionNoise(param, uint(kind - 3.5));
                texel *= (1.0 - smoothstep(-1.0, 1.0, coords.z - (coords.w * _612)));
            }
        }
    }
    float4 shade = fast::max(color * texel, float4(0.0));
    float4 _538;
    if (isLight)
    {
        _538 = shadeLight(shade.xyz, ends, crowding, share, settings);
    }
    else
    {
        _538 = shadePaint(shade, settings);
    }
    return _538;
}

fragment meshFragment_out meshFragment(meshFragment_in in [[stage_in]], constant Settings& settings [[buffer(0)]], texture2d<float> artTexture [[texture(0)]], sampler artSampler [[sampler(0)]])
{
    meshFragment_out out = {};
    float4 picture = float4(1.0);
    if (isPicture(in.kind))
    {
        float4 uv = in.coords / float2(int2(artTexture.get_width(), artTexture.get_height())).xyxy;
        picture = mix(artTexture.sample(artSampler, uv.xy, level(0.0)), artTexture.sample(artSampler, uv.zw, level(0.0)), float4(secondShare(in.kind)));
    }
    out.result = shadeMesh(in.kind, in.coords, in.color, picture, settings);
    return out;
}
