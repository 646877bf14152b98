uniform sampler2D source;
uniform float opacity;
out vec4 result;

void main() {
    result = texelFetch(source, ivec2(gl_FragCoord.xy), 0) * opacity;
}
