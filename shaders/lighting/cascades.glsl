// Shared by the passes of holographic radiance cascades; docs/lighting.md explains them.
//
// Each quadrant is solved in its own part of a picture, in coordinates turned so that it looks along +x. Probes stand on cell
// corners. Level n has one on every row and on every 2^n-th column, but none on column 0. A probe has
// 2^n + 1 rays, ray k ending 2^n columns on and 2k - 2^n rows aside, and a cone between each two.
uniform sampler2D rays;  // Of this level; at level 0, the cells. Light in rgb, what gets through in a.
uniform float level;
uniform vec2 extent;      // In cells, turned.
uniform vec2 forward;     // The quadrant's axis, among the cells.
uniform float thinning;   // Halvings of light over one cell of air.

uniform vec2 raysCorner;  // Where the quadrant starts in the picture of this level's rays, and of the next level's.
uniform vec2 nextRaysCorner;

const vec4 kEmptyRay = vec4(0.0, 0.0, 0.0, 1.0);

bool inField(ivec2 probe) {
    return probe.x < int(extent.x) && uint(probe.y) <= uint(extent.y);
}

ivec2 stepOf(int n, int k) {
    return ivec2(1 << n, 2 * k - (1 << n));
}

float throughAir(ivec2 way) {
    return exp2(-thinning * length(vec2(way)));
}

// A fetch outside a texture is undefined, even if its result is then thrown away.
vec4 fetchWithin(sampler2D stored, ivec2 texel) {
    return texelFetch(stored, clamp(texel, ivec2(0), textureSize(stored, 0) - 1), 0);
}

vec4 storedRay(sampler2D stored, vec2 corner, int n, ivec2 probe, int k) {
    vec4 found = fetchWithin(stored, ivec2(corner) + ivec2(((probe.x >> n) - 1) * ((1 << n) + 1) + k, probe.y));
    return inField(probe) ? found : kEmptyRay;
}

vec4 ray(ivec2 probe, int k) {
#ifdef CELLS
    // The two shortest rays are each the diagonal of one cell.
    ivec2 cell = ivec2(forward.x + forward.y > 0.0 ? probe.x : int(extent.x) - 1 - probe.x, probe.y + k - 1);
    vec4 found = fetchWithin(rays, forward.x != 0.0 ? cell : cell.yx);
    return all(lessThan(uvec2(cell), uvec2(extent))) ? found : kEmptyRay;
#else
    return storedRay(rays, raysCorner, int(level), probe, k);
#endif
}
