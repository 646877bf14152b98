// A soft dot, as softDot in gfx/frame/texture_data.cpp gives it. uv is 1 long at its rim.
in vec2 uv;
in vec4 color;
out vec4 result;

void main() {
    float inside = max(1.0 - dot(uv, uv), 0.0);
    vec4 texel = vec4(inside * sqrt(inside));
#ifdef LINEAR
    texel.rgb = roughlyDecoded(texel.rgb);
#endif
    result = texel * color;
}
