// Widens each leg of a toon stroke into three quads: a fringe that fades in over one pixel, the body, and a
// fringe that fades out.
layout(location = 0) in uint vertex;
uniform float pixelSize;
out vec4 color;

void main() {
    int quad = int(vertex >> 2);
    int leg = quad / 3;
    int lane = quad - 3 * leg + int(vertex & 1u);
    // The last node of a stroke starts no leg, so all the corners there meet in one point.
    bool ends = texelAt(first + 2 * leg + 1).w != 0u;
    int node = first + 2 * (ends ? leg : leg + int((vertex >> 1) & 1u));
    vec4 placeAndMitre = uintBitsToFloat(texelAt(node));
    uvec4 look = texelAt(node + 1);

    bool rim = lane == 0 || lane == 3;
    vec4 paint = vec4(look.x & 0xffffu, look.x >> 16, look.y & 0xffffu, look.y >> 16) / 65535.0;
    color = rim ? vec4(0.0) : vec4(paint.rgb, 1.0) * paint.a;
    float aside = (uintBitsToFloat(look.z) + (rim ? pixelSize : 0.0)) * (lane < 2 ? -1.0 : 1.0);
    gl_Position = clipOf(placeAndMitre.xy + placeAndMitre.zw * (ends ? 0.0 : aside));
}
