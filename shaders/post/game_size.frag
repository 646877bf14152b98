// A texture's width and height, in two bytes each.
uniform sampler2D source;

out vec4 result;

void main() {
    ivec2 size = textureSize(source, 0);
    result = vec4(size.x >> 8, size.x & 255, size.y >> 8, size.y & 255) / 255.0;
}
