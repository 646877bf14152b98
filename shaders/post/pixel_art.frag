// Reduces a large picture with hard edges to clean pixel art. Each macro is one pass, and they run in this
// order. After the first, a pixel is either solid or all zero.
uniform sampler2D source;
uniform int samples;   // Each way.
uniform int fewColors;  // 1 if there is a palette.
uniform int smoothed;  // 1 if lone colours are to go. They are wanted in a dither.
uniform int tiles;
uniform vec2 frameLow;
uniform vec2 frameHigh;
uniform vec4 ink;  // The outline's colour, with an alpha of 0 for no outline.
uniform float leastAlpha;

out vec4 result;

const ivec2 kX = ivec2(1, 0);
const ivec2 kY = ivec2(0, 1);

bool inFrame(ivec2 offset) {
    vec2 point = gl_FragCoord.xy + vec2(offset);
    return point.y > frameLow.y && point.y < frameHigh.y && (tiles == 1 || point.x > frameLow.x && point.x < frameHigh.x);
}

vec4 at(ivec2 offset) {
    int width = textureSize(source, 0).x;
    ivec2 pixel = ivec2(gl_FragCoord.xy) + offset;
    return inFrame(offset) ? texelFetch(source, ivec2((pixel.x + 2 * width) % width, pixel.y), 0) : vec4(0.0);
}

// One of the eight neighbours. Those that share a side come first.
ivec2 around(int index) {
    int way = (index & 1) * 2 - 1;
    return index < 2 ? way * kX : index < 4 ? way * kY : ivec2(way, index < 6 ? 1 : -1);
}

int countAround(ivec2 middle, vec4 color, int neighbours) {
    int count = 0;
    for (int i = 0; i < neighbours; ++i) count += int(at(middle + around(i)) == color);
    return count;
}

#ifdef VOTE
// Gives the block's colour, and as alpha how much of it is covered. The most common colour wins, as a mean
// would put a third colour wherever two meet. Light colours count for more, so that a thin core survives.
void main() {
    vec4 tally[8];
    int used = 0;
    vec4 sum = vec4(0.0);
    float covered = 0.0;
    for (int i = 0; i < samples * samples; ++i) {
        vec4 texel = texelFetch(source, ivec2(gl_FragCoord.xy) * samples + ivec2(i % samples, i / samples), 0);
        if (texel.a == 0.0) continue;
        float weight = exp2(2.5 * brightnessOf(texel.rgb));
        covered += 1.0;
        sum += texel * weight;
        int entry = 0;
        while (entry < used && tally[entry].rgb != texel.rgb) ++entry;
        if (entry == used && used < 8) tally[used++] = vec4(texel.rgb, 0.0);
        if (entry < used) tally[entry].a += weight;
    }
    vec4 winner = vec4(sum.rgb / max(sum.a, 1.0), 0.0);
    for (int entry = 0; entry < used * fewColors; ++entry) {
        if (tally[entry].a > winner.a) winner = tally[entry];
    }
    result = vec4(winner.rgb, covered / float(samples * samples));
}
#endif

#ifdef SHAPE
const float kHalf = 0.499;

float coverOfThree(ivec2 middle, ivec2 way) {
    return at(middle - way).a + at(middle).a + at(middle + way).a;
}

// Whether a stroke that is too thin to fill any pixel runs through this one, and goes on at both ends.
bool onThinStroke(ivec2 across) {
    float own = at(ivec2(0)).a;
    return own > at(-across).a && own >= at(across).a && coverOfThree(across.yx, across) > 0.0 &&
           coverOfThree(-across.yx, across) > 0.0;
}

void main() {
    vec4 own = at(ivec2(0));
    result = own.a > kHalf || onThinStroke(kX) || onThinStroke(kY) ? vec4(own.rgb, 1.0) : vec4(0.0);
}
#endif

#ifdef TIDY
// A pinhole, a notch or a speck of one colour takes the most common colour around it. A spark with nothing around
// it is the artist's, and stays.
void main() {
    result = at(ivec2(0));
    if (smoothed == 0 || (result.a > 0.0 && fewColors == 0)) return;
    if (result.a > 0.0 ? countAround(ivec2(0), result, 8) > 0 : countAround(ivec2(0), result, 4) > 1) return;
    // Where every neighbour is a speck too, they agree on the lightest.
    float best = result.a * brightnessOf(result.rgb) - 1.0;
    for (int i = 0; i < 8; ++i) {
        vec4 other = at(around(i));
        float score = brightnessOf(other.rgb) - 1.0;
        if (countAround(around(i), other, 8) > 0) score += float(2 * countAround(ivec2(0), other, 8));
        if (other.a == 0.0 || score <= best) continue;
        best = score;
        result = other;
    }
}
#endif

#ifdef OUTLINE
// Art that is in the outline's colour already needs no second line. At the frame's edge there is no room
// outside, so the line goes inside.
void main() {
    result = at(ivec2(0));
    bool solid = result.a > 0.0;
    for (int i = 0; i < 4 * int(ink.a); ++i) {
        vec4 other = at(around(i));
        if (solid ? !inFrame(around(i)) : other.a > 0.0 && distance(other, ink) > 0.002) result = ink;
    }
    // A dot of outline with nothing in it is what is left of something too small to draw.
    if (distance(result, ink) <= 0.002 && countAround(ivec2(0), vec4(0.0), 8) == 8) result = vec4(0.0);
    result.a = max(result.a, leastAlpha);
}
#endif
