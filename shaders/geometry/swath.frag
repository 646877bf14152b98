uniform sampler2D art;
uniform bool decodes;  // Set if the art is to be drawn as linear light.
in vec2 uv;
in vec4 color;
in vec3 wear;
out vec4 result;

void main() {
    // A swath's art is stretched far along it, so only its density across it picks the mipmap level.
    float texels = length(vec2(dFdx(uv.y), dFdy(uv.y))) * float(textureSize(art, 0).y);
    vec4 texel = textureLod(art, uv, log2(max(texels, 1.0)));
    if (decodes) texel.rgb = roughlyDecoded(texel.rgb);
    result = texel * color * unworn(wear.xy, wear.z);
}
