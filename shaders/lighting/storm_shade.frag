// Lights deep clouds and the air under them. Alpha is how much of the light in this pixel gets through them.
uniform sampler2D clouds;  // See storm_clouds.frag.
uniform sampler2D light;   // In this and in both glows, alpha is the brightness times the remoteness.
uniform sampler2D nearGlow;
uniform sampler2D wideGlow;
uniform vec4 glowUvScales;
uniform float scatter;
uniform vec3 tint;
uniform vec3 ambient;
uniform vec3 afterglow;
uniform vec3 sheet;
uniform float haze;
uniform float contrast;

out vec4 result;

vec4 cloudsAt(vec2 pixel, int part) {
    pixel = clamp(pixel, vec2(0.5), size - 0.5) / size;
    return textureLod(clouds, vec2(pixel.x, (pixel.y + float(part)) / 3.0), 0.0);
}

// The number of the bank that stands at that remoteness.
float bankOf(float remoteness) {
    return log(scaleAt(remoteness) / kNearestBank) / log(kNextBank);
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec2 place = placeOf(pixel);
    float elevation = max(elevationOf(place), 0.0);
    vec4 uv = pixel.xyxy / size.xyxy * glowUvScales;
    vec4 near = textureLod(nearGlow, uv.xy, 0.0);
    vec4 wide = textureLod(wideGlow, uv.zw, 0.0);
    // Sheet lightning counts as a wide glow that is near, so it takes over smoothly from a bolt that dies.
    float flash = sheetAt(place, sheet);
    float flashAsGlow = flash / (3.0 * scatter + 1e-3);
    float lightBank = bankOf(remotenessOf(near + wide + vec4(vec3(flashAsGlow), 0.0)));
    float boltRemoteness = remotenessOf(texelFetch(light, ivec2(pixel), 0) + 0.01 * near);
    float boltBank = bankOf(boltRemoteness);

    // The light comes from where the wide glow grows.
    vec2 stride = 0.15 * view.w / length(axes.xy) / size * glowUvScales.zw;
    vec2 growth = vec2(textureLod(wideGlow, uv.zw + vec2(stride.x, 0.0), 0.0).g - textureLod(wideGlow, uv.zw - vec2(stride.x, 0.0), 0.0).g,
                       textureLod(wideGlow, uv.zw + vec2(0.0, stride.y), 0.0).g - textureLod(wideGlow, uv.zw - vec2(0.0, stride.y), 0.0).g);
    vec2 toLight = growth / (length(growth) + 0.08 * wide.g + flashAsGlow + 1e-6) * 0.035 * view.w / length(axes.xy);

    vec4 air = cloudsAt(pixel, 2);
    // How much of the near glow, the wide glow, the ambient light and the afterglow is seen.
    vec4 inAir = vec4(0.55, 0.9, 1.0, 1.0) * exp(rain.x * air.b * vec4(2.4, 1.3, -1.0, -2.0) + air.a * vec4(1.8, 0.25, 0.15, 0.3));
    // High up, a gap shows no clear air, but only more cloud.
    inAir.xy *= mix(0.3 + haze, 0.8 + 0.5 * haze, smoothstep(0.3, 0.9, elevation));
    vec4 seen = vec4(0.0);
    float clear = 1.0;
    float shown = 1.0;

    for (int part = 0; part < 2; ++part) {
        vec4 bank = vec4(0.0, 1.0, 2.0, 3.0) + 4.0 * float(part);
        vec4 thickness = cloudsAt(pixel, part);
        vec4 facing = clamp((thickness - cloudsAt(pixel + toLight * (1.0 - 0.45 * float(part)), part)) * 2.6, -1.2, 1.0);
        vec4 cover = smoothstep(-0.03, 0.22, thickness);
        vec4 behind = bank - lightBank;
        // A bank beyond the light throws it back. One before it glows only where it is thin.
        vec4 thin = exp(-1.7 * max(thickness, 0.0));
        vec4 beyond = smoothstep(-0.2, 1.2, behind);
        vec4 shading = exp((0.55 - 0.3 * beyond) * facing + 0.7 * air.a);
        vec4 fromNear = 1.6 * mix(0.01 + 1.2 * thin * thin, 0.5 + 0.4 * thin, beyond) * shading * shading / (1.0 + 1.5 * behind * behind);
        vec4 fromWide = 1.5 * mix(0.1 + 0.9 * thin, 0.55 + 0.6 * thin, beyond) * shading / (1.0 + 0.3 * behind * behind);
        // The air glows most round the bolt, so it veils the banks beyond that. How ambient light is seen must not depend
        // on the bolt, or the clouds would jump as the last of it died.
        float murk = 0.03 * haze + 0.06 * rain.x * exp(2.5 * air.b);
        vec4 flashFog = 1.0 - exp(-murk * (bank * bank * (0.25 + 0.75 * beyond) + 6.0 * max(behind, 0.0)));
        vec4 ambientFog = 1.0 - exp(-murk * bank * bank * smoothstep(-3.0, 7.0, bank));
        vec4 hides = cover * (1.0 - smoothstep(0.1, 0.6, bank - boltBank));
        for (int i = 0; i < 4; ++i) {
            vec4 onBank = vec4(fromNear[i], fromWide[i], (0.14 + 0.8 * thin[i]) * exp(1.1 * air.a), 0.3 * thin[i]);
            seen += clear * cover[i] * mix(onBank, inAir, vec2(flashFog[i], ambientFog[i]).xxyy);
            clear *= 1.0 - cover[i];
            shown *= 1.0 - hides[i];
        }
    }
    seen += clear * inAir;
    // Scud is dark against the glow, but light comes through its rim, and catches the side that faces it.
    vec2 rims = exp(-3.0 * max(air.rg, 0.0));
    vec2 sides = exp(clamp(2.2 * (air.rg - cloudsAt(pixel + 1.3 * toLight, 2).rg), -0.9, 0.9) - 0.5 * max(air.rg, 0.0));
    vec2 scraps = smoothstep(-0.04, 0.3, air.rg) * vec2(0.95, 0.7);
    seen = mix(seen, vec4((0.1 + 2.5 * rims.y) * sides.y, (0.3 + 0.4 * rims.y) * sides.y, 0.3 + 0.4 * rims.y, 0.2), scraps.y);
    seen = mix(seen, vec4((0.1 + 2.0 * rims.x) * sides.x, (0.17 + 0.25 * rims.x) * sides.x, 0.18 + 0.3 * rims.x, 0.1), scraps.x);
    shown *= exp(-4.0 * max(air.r, 0.0) - 2.0 * max(air.g, 0.0) * smoothstep(0.4, 0.6, boltRemoteness));
    // Thin veils round the scud dim a bolt long before they can be seen.
    shown *= exp(-0.3 * smoothstep(-0.6, 0.0, max(air.r, air.g)) * min(rain.x + haze, 1.0));
    // However the banks fall, a bolt's top is always inside the cloud.
    shown *= 1.0 - smoothstep(1.0, 1.2, elevation / scaleAt(boltRemoteness));

    // The channel is a line behind the cloud and not a ball in it, so the near glow is held back where it is densest.
    vec3 close = scatter * near.rgb;
    vec3 scattered = close / (1.0 + 1.5 * peakOf(close)) * seen.x + (3.0 * scatter * wide.rgb + flash) * seen.y;
    // Rain and low air redden the light, and high cloud leaves it blue.
    scattered *= exp(vec3(0.3, 0.0, -0.22) * (0.3 * air.b - 0.6 * air.a + 0.55 - min(elevation, 1.0)));
    // Light that has come far has been scattered often, and has taken on the air's colour.
    float stale = 0.35 + 1.3 / (1.0 + 2.5 * peakOf(scattered));
    vec3 sky = scattered * pow(tint + 1e-4, vec3(stale)) + ambient * seen.z + afterglow * seen.w * exp(-6.0 * elevation);
    // Contrast turns about a middle grey, and eases off in the highlights as a camera's curve does.
    sky *= pow(brightnessOf(sky) / (0.09 + 0.5 * brightnessOf(sky)) + 1e-4, contrast - 1.0);
    result = vec4(sky, shown * shown * shown);
}
