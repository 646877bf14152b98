// Makes a sprite's four corners from its three texels. A soft dot has three: the least triangle round its circle.
layout(location = 0) in uint vertex;
out vec2 uv;
out vec4 color;
#ifdef FLIPBOOK
uniform vec2 grid;
flat out vec4 cell;  // Its two corners in the art.
#endif
#ifdef FIGURE
flat out vec4 form;
flat out vec4 frame;
flat out vec4 finish;
flat out vec4 wear;
#endif

void main() {
#ifdef DOT
    int sprite = int(vertex) / 3;
    int which = int(vertex) - 3 * sprite;
    vec2 corner = which == 0 ? vec2(0.0, -2.0) : vec2(which == 1 ? 1.7320508 : -1.7320508, 1.0);
    uv = corner;
#else
    int sprite = int(vertex >> 2);
    uv = vec2((vertex >> 1) & 1u, vertex & 1u);
    vec2 corner = 2.0 * uv - 1.0;
#endif
    vec4 sides = uintBitsToFloat(texelAt(first + 3 * sprite));
    uvec4 second = texelAt(first + 3 * sprite + 1);
    color = uintBitsToFloat(texelAt(first + 3 * sprite + 2));
#ifdef LINEAR
    color.rgb = decodeSrgb(color.rgb);
#endif
    color.rgb *= uintBitsToFloat(second.z);
#ifdef FLIPBOOK
    vec2 place = vec2(second.w & 255u, second.w >> 8);
    cell = (place.xyxy + vec4(0.0, 0.0, 1.0, 1.0)) / grid.xyxy;
    uv = (place + uv) / grid;
#endif
#ifdef FIGURE
    form = uintBitsToFloat(texelAt(int(second.w)));
    frame = uintBitsToFloat(texelAt(int(second.w) + 1));
    finish = uintBitsToFloat(texelAt(int(second.w) + 2));
    wear = uintBitsToFloat(texelAt(int(second.w) + 3));
#endif
    gl_Position = clipOf(uintBitsToFloat(second.xy) + corner.x * sides.xy + corner.y * sides.zw);
}
