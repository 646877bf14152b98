// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 8ab4bb2acdb281d7.
#include <metal_stdlib>
#include <simd/simd.h>

using namespace metal;

struct Settings
{
    float4x4 toClip;
    float encoding;
    float lightAlpha;
};

struct meshVertex_out
{
    float kind [[user(locn0)]];
    float4 coords [[user(locn1)]];
    float4 color [[user(locn2)]];
    float4 gl_Position [[position]];
};

struct meshVertex_in
{
    float3 position [[attribute(0)]];
    float vertexKind [[attribute(1)]];
    float4 vertexCoords [[attribute(2)]];
    float4 vertexColor [[attribute(3)]];
};

vertex meshVertex_out meshVertex(meshVertex_in in [[stage_in]], constant Settings& settings [[buffer(0)]])
{
    meshVertex_out out = {};
    out.kind = in.vertexKind;
    out.coords = in.vertexCoords;
    out.color = in.vertexColor;
    out.gl_Position = settings.toClip * float4(in.position, 1.0);
    return out;
}
