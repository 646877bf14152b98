// A frame's geometry is one texture, 2048 texels wide. gfx/tessellate says what the texels hold.
uniform usampler2D stream;
uniform int first;  // The texel at which this draw's geometry starts.
uniform vec2 canvas;

uvec4 texelAt(int index) {
    return texelFetch(stream, ivec2(index & 2047, index >> 11), 0);
}

// The canvas's top row lands in a target's first row, so pictures are read back and shown unflipped.
vec4 clipOf(vec2 position) {
    return vec4(position / canvas * 2.0 - 1.0, 0.0, 1.0);
}
