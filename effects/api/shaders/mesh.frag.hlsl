// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 172fc9b48980f864.
cbuffer Settings : register(b0)
{
    row_major float4x4 toClip : packoffset(c0);
    float encoding : packoffset(c4);
    float lightAlpha : packoffset(c4.y);
};

Texture2D<float4> artTexture : register(t0);
SamplerState artSampler : register(s0);

static float kind;
static float4 coords;
static float4 result;
static float4 color;

struct SPIRV_Cross_Input
{
    float kind : TEXCOORD0;
    float4 coords : TEXCOORD1;
    float4 color : TEXCOORD2;
};

struct SPIRV_Cross_Output
{
    float4 result : SV_Target0;
};

uint2 spvTextureSize(Texture2D<float4> Tex, uint Level, out uint Param)
{
    uint2 ret;
    Tex.GetDimensions(Level, ret.x, ret.y, Param);
    return ret;
}

bool isPicture(float kind_1)
{
    return (abs(kind_1 - 0.5f) < 1.0f) || (kind_1 < (-1.5f));
}

float secondShare(float kind_1)
{
    return clamp(kind_1, 0.0f, 1.0f);
}

float softDot(float2 place)
{
    float inside = max(1.0f - dot(place, place), 0.0f);
    return inside * sqrt(inside);
}

float3 roughlyDecoded(float3 color_1)
{
    return color_1 * ((((color_1 * 0.3f) + 0.685f.xxx) * color_1) + 0.015f.xxx);
}

float hashOf(int2 cell, uint seed)
{
    uint bits = ((uint(cell.x) * 2654435761u) + (uint(cell.y) * 2246822507u)) + (seed * 3266489909u);
    bits = (bits ^ (bits >> 15u)) * 739982445u;
    bits = (bits ^ (bits >> 12u)) * 695872825u;
    return float(bits >> 16u) / 65535.0f;
}

float valueNoise(float2 _point, uint seed)
{
    int2 cell = int2(floor(_point));
    float2 t = smoothstep(0.0f.xx, 1.0f.xx, frac(_point));
    return lerp(lerp(hashOf(cell, seed), hashOf(cell + int2(1, 0), seed), t.x), lerp(hashOf(cell + int2(0, 1), seed), hashOf(cell + int2(1, 1), seed), t.x), t.y);
}

float erosionNoise(inout float2 _point, uint seed)
{
    _point = mul(_point, float2x2(float2(0.88f, 0.48f), float2(-0.48f, 0.88f))) + 0.37f.xx;
    float sum = ((0.56f * valueNoise(_point, seed)) + (0.29f * valueNoise(mul(_point, float2x2(float2(1.7f, 1.3f), float2(-1.3f, 1.7f))) + 17.3f.xx, seed))) + (0.15f * valueNoise(mul(_point, float2x2(float2(1.2f, 4.42f), float2(-4.42f, 1.2f))) + 41.7f.xx, seed));
    return smoothstep(0.05f, 0.95f, sum);
}

float unworn(float2 place, float wear)
{
    if (wear <= 0.0f)
    {
        return 1.0f;
    }
    float2 param = place;
    float _428 = erosionNoise(param, 0u);
    return smoothstep(-0.05f, 0.05f, (_428 - (wear * 1.1f)) + 0.05f);
}

float ribbonEnds(float across, float2 toEnds, bool halo)
{
    float2 ends = clamp(toEnds * rsqrt(max(0.8464f - (across * across), 0.0001f)), (-1.0f).xx, 1.0f.xx);
    float2 squares = ends * ends;
    float along = dot(ends, (((squares * 3.0f) - 10.0f.xx) * squares) + 15.0f.xx) / 16.0f;
    if (!halo)
    {
        along = (smoothstep(-0.7f, 0.7f, toEnds.x) + smoothstep(-0.7f, 0.7f, toEnds.y)) - 1.0f;
    }
    return max(along, 0.0f);
}

float bell(float distanceSquared)
{
    float inside = 1.0f - distanceSquared;
    return ((inside * inside) * inside) * clamp(24.0f * (0.8464f - distanceSquared), 0.0f, 1.0f);
}

float peakOf(float3 color_1)
{
    return max(color_1.x, max(color_1.y, color_1.z));
}

float3 spilled(float3 exposed)
{
    return exposed + (0.45f * max(peakOf(exposed) - 1.0f, 0.0f)).xxx;
}

float3 toneMap(float3 exposed)
{
    return 1.0f.xxx - exp(-spilled(exposed));
}

float3 encodeSrgb(float3 color_1)
{
    float3 _288 = color_1 * 12.92f;
    float3 _292 = (pow(color_1, 0.41666666f.xxx) * 1.055f) - 0.055f.xxx;
    bool3 _293 = bool3(color_1.x > 0.0031308f.xxx.x, color_1.y > 0.0031308f.xxx.y, color_1.z > 0.0031308f.xxx.z);
    return float3(_293.x ? _292.x : _288.x, _293.y ? _292.y : _288.y, _293.z ? _292.z : _288.z);
}

float4 shadeLight(float3 light, float ends, float crowding, float share)
{
    if (encoding < 0.5f)
    {
        return float4(min(light * ends, 30000.0f.xxx), 0.0f);
    }
    bool srgb = encoding > 1.5f;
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
    float alpha = lerp(min(shown.x, min(shown.y, shown.z)), peak, max(crowding, lightAlpha));
    if (!srgb)
    {
        return float4(shown, alpha);
    }
    float3 paler = lerp(shown, peak.xxx, (0.1f * peak).xxx);
    return (float4(paler, alpha) * lerp(share, 1.0f, (peak * peak) * peak)) * ends;
}

float3 decodeSrgb(float3 color_1)
{
    float3 _271 = color_1 / 12.92f.xxx;
    float3 _276 = pow((color_1 + 0.055f.xxx) / 1.055f.xxx, 2.4f.xxx);
    bool3 _277 = bool3(color_1.x > 0.04045f.xxx.x, color_1.y > 0.04045f.xxx.y, color_1.z > 0.04045f.xxx.z);
    return float3(_277.x ? _276.x : _271.x, _277.y ? _276.y : _271.y, _277.z ? _276.z : _271.z);
}

float4 shadePaint(float4 paint)
{
    if (encoding > 1.5f)
    {
        return paint;
    }
    float cover = clamp(max(paint.w, peakOf(paint.xyz)), 0.0001f, 1.0f);
    return float4(decodeSrgb(paint.xyz / cover.xxx) * cover, paint.w);
}

float4 shadeMesh(float kind_1, float4 coords_1, float4 color_1, float4 picture)
{
    bool isLight = color_1.w < (-0.5f);
    float4 texel = 1.0f.xxxx;
    float ends = 1.0f;
    float crowding = (-1.0f) - color_1.w;
    float share = 0.75f;
    if (kind_1 < 1.5f)
    {
        float4 _537;
        if (isPicture(kind_1))
        {
            _537 = picture;
        }
        else
        {
            _537 = softDot(coords_1.xy).xxxx;
        }
        texel = _537;
        if (isLight)
        {
            float3 _560 = roughlyDecoded(texel.xyz);
            texel.x = _560.x;
            texel.y = _560.y;
            texel.z = _560.z;
        }
        if (kind_1 < (-1.5f))
        {
            texel *= unworn(coords_1.zw, (-2.0f) - kind_1);
        }
        share = lerp(0.9f, 0.7f, crowding);
    }
    else
    {
        if (kind_1 < 2.5f)
        {
            bool halo = coords_1.w > 0.5f;
            float along = ribbonEnds(coords_1.x, coords_1.yz, halo);
            texel *= (bell(coords_1.x * coords_1.x) * ((halo && isLight) ? 1.0f : along));
            ends = halo ? along : 1.0f;
            share = halo ? 0.68f : 0.4f;
        }
        else
        {
            if (kind_1 > 3.5f)
            {
                float2 param = coords_1.xy;
                float _612 = erosionNoise(param, uint(kind_1 - 3.5f));
                texel *= (1.0f - smoothstep(-1.0f, 1.0f, coords_1.z - (coords_1.w * _612)));
            }
        }
    }
    float4 shade = max(color_1 * texel, 0.0f.xxxx);
    float4 _538;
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

void frag_main()
{
    float4 picture = 1.0f.xxxx;
    if (isPicture(kind))
    {
        uint _225_dummy_parameter;
        float4 uv = coords / float2(int2(spvTextureSize(artTexture, uint(0), _225_dummy_parameter))).xyxy;
        picture = lerp(artTexture.SampleLevel(artSampler, uv.xy, 0.0f), artTexture.SampleLevel(artSampler, uv.zw, 0.0f), secondShare(kind).xxxx);
    }
    result = shadeMesh(kind, coords, color, picture);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    kind = stage_input.kind;
    coords = stage_input.coords;
    color = stage_input.color;
    frag_main();
    SPIRV_Cross_Output stage_output;
    stage_output.result = result;
    return stage_output;
}
