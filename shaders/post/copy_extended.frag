// Copies a picture to another place. Past its edges it goes on as its outermost pixels are.
uniform sampler2D source;
uniform vec2 offset;

out vec4 result;

void main() {
    result = texelFetch(source, clamp(ivec2(floor(gl_FragCoord.xy + offset)), ivec2(0), textureSize(source, 0) - 1), 0);
}
