// Makes this level's cones, each from two of the next level's and the rays that lead to them. A cone holds
// its mean light in rgb, and in a that light's brightness times the sine of its direction.
uniform sampler2D nextRays;
uniform sampler2D nextCones;
uniform vec2 conesCorner;  // Where the quadrant starts among the cones of any level.

out vec4 result;

// Rays blur sideways, but never past the quadrant's edge, where light would pile up into a bright cross.
// So the outermost rays count for less, and the others make up for it. Both are fitted to a ray caster.
const float kEdgeWeight = 0.43;
const float kMadeUp = 0.54;

vec4 nextCone(ivec2 probe, int cone) {
    int spacing = 2 << int(level);
    vec4 found = fetchWithin(nextCones, ivec2(conesCorner) + ivec2(probe.x - spacing + cone, probe.y));
    return inField(probe) ? found : vec4(0.0);
}

vec4 halfCone(ivec2 probe, int cone, int side) {
    int n = int(level);
    int child = 2 * cone + side;
    // A probe between the next level's columns reaches one by a ray. One on such a column takes the mean of
    // what is there and what is a whole step on, so that both kinds are blurred alike and leave no stripes.
    bool between = ((probe.x >> n) & 1) == 1;
    ivec2 way = stepOf(n, cone + side) * (between ? 1 : 2);
    vec4 near = between ? ray(probe, cone + side) : storedRay(nextRays, nextRaysCorner, n + 1, probe, 2 * (cone + side));

    // Rays count light by columns crossed. The cosine turns that, and slope, into length and angle.
    float slope = (float(child) + 0.5) / float(1 << n) - 1.0;
    float cosine = inversesqrt(1.0 + slope * slope);
    vec4 light = vec4(near.rgb, brightnessOf(near.rgb) * slope * cosine) * cosine;
    bool outermost = child == 0 || child == (2 << n) - 1;
    light *= (outermost ? kEdgeWeight : 1.0) / (1.0 - kMadeUp / float(1 << n));
    light += near.a * throughAir(way) * nextCone(probe + way, child);
    return between ? light : 0.5 * (light + nextCone(probe, child));
}

void main() {
    int spacing = 1 << int(level);
    ivec2 texel = ivec2(gl_FragCoord.xy - conesCorner);
    int cone = texel.x & (spacing - 1);
    ivec2 probe = texel + ivec2(spacing - cone, 0);
    result = clamp(0.5 * (halfCone(probe, cone, 0) + halfCone(probe, cone, 1)), -kBrightest, kBrightest);
}
