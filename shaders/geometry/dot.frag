// A particle's soft dot, which reads no texture.
in vec2 uv;
in vec4 color;
out vec4 result;

void main() {
    vec4 texel = vec4(softDot(uv));
#ifdef LINEAR
    texel.rgb = roughlyDecoded(texel.rgb);
#endif
    result = texel * color;
}
