// Halves a picture's resolution several times over, and gives just what that many passes would.
// gfx/render/post/halvings.hpp says how its taps lie in the stream.
uniform vec2 corner;  // Where the level that is drawn starts in the target.
uniform vec2 size;    // Of that level.
uniform int taps;     // Each way.
out vec4 result;

void main() {
    vec2 pixel = gl_FragCoord.xy - corner;
    vec2 index = floor(pixel);
    // 0 for the first pixel, 1 for the inner ones, and 2 and 3 for the last two.
    vec2 kind = min(index, 1.0) * max(index - size + 4.0, 1.0);
    ivec2 start = first + ivec2(kind) * taps;
    result = vec4(0.0);
    for (int row = 0; row < taps; ++row) {
        vec2 down = uintBitsToFloat(texelAt(start.y + row).zw);
        for (int column = 0; column < taps; ++column) {
            vec2 across = uintBitsToFloat(texelAt(start.x + column).xy);
            result += across.y * down.y * tap(pixel, across.x, down.x);
        }
    }
}
