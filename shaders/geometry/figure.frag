// A shape from its distance field. gfx/frame/figure.hpp explains the values.
uniform sampler2D art;  // The ramp: colours, and below them opacities.
in vec2 uv;
in vec4 color;
flat in vec4 form;    // form, radius, width, softness
flat in vec4 frame;   // extent, span, spikes
flat in vec4 finish;  // unevenness, glow, glow's size, whether the ramp runs along
flat in vec4 wear;    // erosion, grain, seed
out vec4 result;

const float kPi = 3.14159265;

// How a point lies to the outline.
struct Place {
    vec2 offset;  // From the nearest point of it.
    bool inside;
    float outwards;  // For a solid's ramp: 0 at the centre, and 1 at the outline.
    float along;
};

vec2 heading(float angle) {
    return vec2(cos(angle), sin(angle));
}

vec2 offsetFromSegment(vec2 point, vec2 from, vec2 to) {
    vec2 span = to - from;
    return point - from - span * clamp(dot(point - from, span) / max(dot(span, span), 1e-9), 0.0, 1.0);
}

// Even corners are tips, and odd ones valleys.
vec2 starCorner(float index) {
    int wrapped = int(mod(index + 0.5, 2.0 * frame.w));
    float dip = finish.x * hashOf(ivec2(wrapped, -99), uint(wear.z));
    float reach = (wrapped & 1) == 0 ? mix(1.0, frame.z, dip) : frame.z * (1.0 - 0.3 * dip);
    return heading(index * kPi / frame.w - kPi / 2.0) * reach * form.y;
}

Place onStar(vec2 point, float turns) {
    float sector = floor(turns * 2.0 * frame.w);
    // Where spikes are uneven, a long one may be nearer than this sector's own edge.
    float around = finish.x > 0.0 ? 4.0 : 0.0;
    Place place = Place(vec2(1e9), false, length(point) / form.y, turns);
    vec2 from = starCorner(sector - around);
    for (float i = -around; i <= around; ++i) {
        vec2 to = starCorner(sector + i + 1.0);
        vec2 offset = offsetFromSegment(point, from, to);
        if (dot(offset, offset) < dot(place.offset, place.offset)) place.offset = offset;
        if (i == 0.0) place.inside = determinant(mat2(to - from, point - from)) > 0.0;
        from = to;
    }
    return place;
}

Place onBox(vec2 point, float turns) {
    vec2 corner = form.y * vec2(1.0, frame.z);
    vec2 past = abs(point) - corner;
    vec2 share = abs(point) / max(corner, 1e-6);
    bool inside = max(past.x, past.y) < 0.0;
    vec2 offset = !inside ? max(past, 0.0) : past.x > past.y ? vec2(past.x, 0.0) : vec2(0.0, past.y);
    return Place(offset * sign(point + 1e-9), inside, max(share.x, share.y), turns);
}

Place placeOf(vec2 point) {
    float radius = form.y;
    float turns = fract(atan(point.x + 1e-9, -point.y) / (2.0 * kPi));  // Clockwise from the top.
    int kind = int(form.x);
    if (kind == 2) {
        vec2 end = vec2(radius, 0.0);
        return Place(offsetFromSegment(point, -end, end), point.y < 0.0, 0.0, 0.5 + 0.5 * point.x / radius);
    }
    if (kind == 3) return onBox(point, turns);
    if (kind == 4) return onStar(point, turns);

    float angle = (turns > 0.5 ? turns - 1.0 : turns) * 2.0 * kPi;
    float held = kind == 1 ? clamp(angle, -frame.z, frame.z) : angle;
    vec2 nearest = radius * (held == angle ? normalize(point + 1e-9) : heading(held - kPi / 2.0));
    return Place(point - nearest, length(point) < radius, length(point) / radius,
                 kind == 1 ? 0.5 + 0.5 * held / max(frame.z, 1e-6) : turns);
}

void main() {
    vec2 point = (uv * 2.0 - 1.0) * frame.xy;
    mat2 perPixel = mat2(dFdx(point), dFdy(point));
    Place place = placeOf(point);
    float gap = length(place.offset);
    float side = place.inside ? -gap : gap;
    float halfWidth = form.z / 2.0;
    bool solid = form.z < 0.0;
    float outside = solid ? side : gap - halfWidth;

    // An edge blurs over a pixel, measured across it, so it stays sharp however it is stretched.
    float blur = form.w / 2.0 + 0.7 * length(normalize(place.offset + 1e-6) * perPixel);
    if (outside > blur + (finish.y > 0.0 ? finish.z : 0.0)) discard;
    float cover = smoothstep(-blur, blur, -outside);
    // With its far edge too, a line that is thinner than its blur gets dimmer.
    if (!solid) cover -= smoothstep(-blur, blur, -gap - halfWidth);

    float glow = finish.y;
    if (wear.x > 0.0) {
        // It eats in from the edge, and sooner where the noise is low.
        float depth = solid ? clamp(1.0 - place.outwards, 0.0, 1.0) : clamp(-outside / max(halfWidth, 1e-6), 0.0, 1.0);
        float strength = mix(erosionNoise(point / wear.y, uint(wear.z)), depth, solid ? 0.55 : 0.2);
        float slack = min(blur / wear.y, 0.5);
        float eaten = wear.x * (1.0 + 2.0 * slack) - slack - strength;
        cover *= 1.0 - smoothstep(-slack, slack, eaten);
        glow *= (1.0 - wear.x) * (1.0 - wear.x);
    }
    float spent = clamp(outside / finish.z, 0.0, 1.0);
    float halo = 0.3 * glow * (1.0 - spent) * (1.0 - spent) * (1.0 - spent) / (1.0 + 4.0 * spent);

    float across = solid ? place.outwards : 0.5 + side / max(form.z, 1e-6);
    float texel = (clamp(mix(across, place.along, finish.w), 0.0, 1.0) * 255.0 + 0.5) / 256.0;
    vec3 tint = textureLod(art, vec2(texel, 0.25), 0.0).rgb;
#ifdef LINEAR
    tint = decodeSrgb(tint);
#endif
    result = vec4(tint, 1.0) * color * mix(min(halo, 1.0), 1.0, cover) * textureLod(art, vec2(texel, 0.75), 0.0).r;
}
