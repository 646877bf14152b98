// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 8ab4bb2acdb281d7.
cbuffer Settings : register(b0)
{
    row_major float4x4 toClip : packoffset(c0);
    float encoding : packoffset(c4);
    float lightAlpha : packoffset(c4.y);
};


static float4 gl_Position;
static float kind;
static float vertexKind;
static float4 coords;
static float4 vertexCoords;
static float4 color;
static float4 vertexColor;
static float3 position;

struct SPIRV_Cross_Input
{
    float3 position : POSITION;
    float vertexKind : TEXCOORD1;
    float4 vertexCoords : TEXCOORD2;
    float4 vertexColor : TEXCOORD3;
};

struct SPIRV_Cross_Output
{
    float kind : TEXCOORD0;
    float4 coords : TEXCOORD1;
    float4 color : TEXCOORD2;
    float4 gl_Position : SV_Position;
};

void vert_main()
{
    kind = vertexKind;
    coords = vertexCoords;
    color = vertexColor;
    gl_Position = mul(float4(position, 1.0f), toClip);
}

SPIRV_Cross_Output main(SPIRV_Cross_Input stage_input)
{
    vertexKind = stage_input.vertexKind;
    vertexCoords = stage_input.vertexCoords;
    vertexColor = stage_input.vertexColor;
    position = stage_input.position;
    vert_main();
    SPIRV_Cross_Output stage_output;
    stage_output.gl_Position = gl_Position;
    stage_output.kind = kind;
    stage_output.coords = coords;
    stage_output.color = color;
    return stage_output;
}
