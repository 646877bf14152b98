// The layout of ribbons, in textures of whole numbers that are 1024 texels wide.
//
// A point, which the CPU gives, is one texel: x; y; its width and brightness, as the upper halves of two floats; its
// distance along the stroke. The width is a part of the stroke's thickness. A sharp turn is the same point twice.
//
// A strip is three texels: its light and length; its radius, its part of the gradient with whether it is a halo
// between the two, and the third numbers of its end points; its first node, its count of steps and its first point.
//
// A node, which ribbon_nodes.frag makes, is one texel: x; y; width, a flag, brightness, a flag; its place, a flag and
// its strip's index. The numbers but x and y are floats of 15 bits. The place is a part of the strip's length, from its
// start or, with the last flag, from its end. The two nodes of a sharp turn have the first flag and then the second.
// Both flags mark the gap between two strips. Nodes run down columns of four, so that pixels which are shaded together
// do like work.
uniform usampler2D strips;

const uint kTurningIn = 0x8000u;
const uint kTurningOut = 0x80000000u;
const uint kGap = kTurningIn | kTurningOut;
const uint kFromEnd = 0x8000u;
const uint kHalo = 0x8000u;
const uint kBias = 105u << 23;

// Strips stop at this part of their radius, past which they have under 0.4% of their peak.
const float kRim = 0.92;

uvec4 texelOf(usampler2D from, int index) {
    return texelFetch(from, ivec2(index & 1023, index >> 10), 0);
}

uvec4 stripTexel(int strip, int part) {
    return texelOf(strips, strip * 3 + part);
}

float fromFloat15(uint bits) {
    return uintBitsToFloat(((bits & 0x7fffu) << 13) + kBias);
}

// From 2^-22 to nearly 2^10.
uint toFloat15(float value) {
    return (floatBitsToUint(clamp(value, exp2(-22.0), 1023.0)) - kBias + 0x1000u) >> 13;
}

// Of a point.
float widthIn(uint bits) {
    return clamp(uintBitsToFloat(bits << 16), exp2(-22.0), 1023.0);
}
