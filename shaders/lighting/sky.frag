// A flat sky in three passes. PAINT makes the clouds, and SHADE lights them, both at half size. LAY adds what
// must be sharp, the land and the rain, and gives the part of the light behind it that gets through as its alpha.
out vec4 result;

#ifdef PAINT
uniform vec2 drift;
uniform float scud;

// Where the line of sight meets a level layer of cloud. A lower one is nearer, so it looks larger and moves faster.
vec2 onLayer(vec2 place, float height) {
    float depth = 1.0 / (0.62 * max(elevationOf(place), 0.0) + 0.36);
    return vec2((place.x - view.x) * depth, 3.1 * depth * (view.y - view.z)) / view.w * height - drift;
}

// Rounded lumps with creases between, from about -1 to 1.
float billowAt(vec2 place, int octaves, int salt) {
    float sum = 0.0;
    float weight = 0.75;
    for (int i = 0; i < octaves; ++i) {
        float noise = noiseAt(place, seed + salt + i);
        sum += weight * (2.0 * sqrt(noise * noise + 0.01) - 0.7);
        place = kNextOctave * place + 0.35 * noise + 1.3;
        weight *= 0.58;
    }
    return sum;
}

float deckAt(vec2 place) {
    return 0.9 * fractalAt(place * 0.45, 2, seed) + 0.55 * billowAt(place, 6, 20);
}

// Red is how much light from within the cloud gets out, green how well it faces light from below, and blue how much
// of the air's glow the scud leaves. Alpha is how much of a bolt shows there.
void main() {
    vec2 place = placeOf(gl_FragCoord.xy);
    float elevation = elevationOf(place);
    float near = smoothstep(0.02, 0.9, elevation);

    // Banks of cloud hang one before another, each a little lower. Light from behind catches their thin edges.
    vec2 spot = onLayer(place, 1.0);
    float thickness = deckAt(spot);
    float slope = thickness - deckAt(spot + vec2(0.0, 0.07));
    vec2 lit = exp(vec2(-1.5 * thickness, 2.2 * clamp(slope, -0.5, 0.4)) * near);
    float clear = 1.0;
    for (int i = 0; i < 3; ++i) {
        vec2 low = onLayer(place, 0.9 - 0.17 * float(i)) + 17.0;
        float lumps = billowAt(low * 2.3, 6, 50 + 10 * i);
        float density = fractalAt(low * vec2(0.5, 1.1), 2, seed + 40 + 2 * i) + 0.4 * lumps + 0.8 * scud - 0.5 + 0.4 * (elevation - 0.95);
        float cover = smoothstep(-0.1, 0.25, density) * min(4.0 * scud, 1.0) * smoothstep(0.3, 0.7, elevation);
        float thin = exp(-3.6 * max(density, 0.0));
        lit = mix(lit, vec2(0.07 + 1.1 * thin * thin, 0.08 + 0.6 * thin + 0.2 * exp(1.6 * lumps)) * (1.0 - 0.2 * float(i)), cover);
        clear *= 1.0 - 0.8 * cover * (1.0 - thin);
    }

    float inside = smoothstep(0.88, 1.16, elevation + 0.1 * thickness + 0.12 * (1.0 - clear));
    result = vec4(lit, clear, (1.0 - inside) * exp(-5.0 * inside));
}
#endif

#ifdef SHADE
uniform sampler2D clouds;
uniform sampler2D light;
uniform sampler2D glow;
uniform vec2 glowUvScale;
uniform float glowGain;
uniform vec3 tint;
uniform vec3 ambient;
uniform vec3 sheet;  // Its place and strength.

void main() {
    vec2 place = placeOf(gl_FragCoord.xy);
    float elevation = elevationOf(place);
    vec4 cloud = texelFetch(clouds, ivec2(gl_FragCoord.xy), 0);
    vec3 lit = textureLod(glow, gl_FragCoord.xy / size * glowUvScale, 0.0).rgb * glowGain;
    float flash = sheetAt(place, sheet);
#ifdef REMOTE
    // A remote bolt meets the ceiling lower in the picture, as the ceiling recedes with it.
    // The unlit pixels beside it must agree, or its edge would show through them.
    vec4 around = vec4(0.0);
    for (int i = 0; i < 4; ++i) around += textureLod(light, (gl_FragCoord.xy + vec2(i & 1, i >> 1) - 0.5) / size, 0.0);
    float scale = scaleAt(remotenessOf(around));
    cloud.a = textureLod(clouds, uvOf(vec2(place.x, view.y + (place.y - view.y) / scale)), 0.0).a;
#endif

    // Light is thrown back by the cloud far more than by the clear air beneath it, or by curtains of rain.
    float ceiling = smoothstep(0.3, 1.1, elevation);
    float curtains = exp(1.1 * rain.x * fractalAt(vec2(place.x + rain.y * place.y, 0.12 * place.y) / view.w * 2.6, 3, seed + 80));
    float air = 0.16 * curtains * mix(1.0, cloud.b, 0.7);
    float response = air * (1.0 - 0.6 * ceiling) + ceiling * ceiling * (0.5 * cloud.g + 1.1 * cloud.r * smoothstep(0.6, 1.15, elevation));
    // Near a stroke, even thick cloud is lit through.
    response += 0.7 * max(1.2 * ceiling * ceiling - response, 0.0) * smoothstep(0.05, 0.35, peakOf(lit));
    vec3 scattered = lit * response + flash * (ceiling * cloud.r + 0.4 * air);

    // Light that has come far has been scattered often, and has taken on the air's colour.
    float fresh = smoothstep(0.0, 0.9, peakOf(scattered));
    vec3 dusk = ambient * mix(1.25 * sqrt(curtains) * cloud.b, 0.4 * cloud.r + 0.35 * cloud.g, smoothstep(0.05, 0.7, elevation));
    result = vec4(scattered * mix(tint, vec3(1.0), 0.6 * fresh) + dusk, cloud.a);
}
#endif

#ifdef LAY
uniform sampler2D shaded;
uniform int rainSeed;
uniform vec2 land;  // The hills' height, and how much of the sky the ground mirrors.
uniform float hiding;

// Each column has short streaks at its own heights.
float dropAt(vec2 place) {
    vec2 cell = vec2(place.x + rain.y * place.y, place.y) / vec2(2.4, 46.0);
    cell.y += 9.0 * randomAt(ivec2(floor(cell.x), 0), rainSeed + 1);
    float chance = randomAt(ivec2(floor(cell)), rainSeed);
    vec2 shape = 4.0 * fract(cell) * (1.0 - fract(cell));
    return max(chance - 0.86, 0.0) / 0.14 * shape.x * shape.x * shape.y;
}

void main() {
    vec2 place = placeOf(gl_FragCoord.xy);
    float pixel = length(axes.zw);
    vec4 sky = textureLod(shaded, gl_FragCoord.xy / size, 0.0);
    sky.rgb *= 1.0 + 0.5 * rain.x * dropAt(place) / max(pixel, 1.0);

    float below = place.y - view.y;
    float outline = 0.0;
    if (abs(below + land.x) < 1.6 * land.x) {
        for (int i = 0; i < 8; ++i) {
            float cells = exp2(1.18 * float(i)) / view.w * 0.6;
            outline += noiseAt(vec2(place.x * cells, 0.5), seed + 90 + i) * (i < 5 ? 0.6 * exp2(-1.1 * float(i)) : 0.05);
        }
    }
    float earth = clamp((below + land.x * (0.6 + outline)) / (1.3 * pixel) + 0.5, 0.0, 1.0);
    sky.rgb *= mix(1.0, land.y * exp(-max(below, 0.0) / (0.25 * view.w)), earth);
    result = vec4(sky.rgb, mix(1.0, sky.a * (1.0 - earth), hiding));
}
#endif
