// Shows the light field: in a layer's light mask, or with HAZE as light in the air.
uniform sampler2D field;
uniform sampler2D direction;
uniform sampler2D occluders;
uniform sampler2D surrounding;  // The field, widely blurred.
uniform sampler2D normals;
uniform vec2 fieldUvScale;
uniform vec2 surroundingUvScale;
uniform vec2 canvas;
uniform vec2 mapCentre;  // Of the normal map, on the canvas.
uniform vec2 mapAcross;  // Its sides' directions, divided by their lengths.
uniform vec2 mapDown;
uniform float gain;
uniform float spill;
uniform float relief;
uniform float haze;

out vec4 result;

// Light may brighten art past its painted colours, but only so far.
const float kCeiling = 1.7;

// For relief, light is taken to come from this high above the picture, for each unit across it.
const float kElevation = 0.55;

void main() {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(occluders, 0));
    vec2 fieldUv = (uv - 0.5) * fieldUvScale + 0.5;
    float solid = texelFetch(occluders, ivec2(gl_FragCoord.xy), 0).a;
    vec4 weighted = textureLod(field, fieldUv, 0.0);
    vec3 light = unweighted(weighted);

#ifdef HAZE
    light = 3.0 * light / (3.0 + peakOf(light));
#ifdef LINEAR
    light *= light;
#endif
    result = vec4(light * haze * (1.0 - solid), 0.0);
#else
    light = mix(light, textureLod(surrounding, fieldUv * surroundingUvScale, 0.0).rgb * spill, solid);
#ifdef RELIEF
    vec2 towards = textureLod(direction, fieldUv, 0.0).xy / (brightnessOf(weighted.rgb) + 1e-3);
    vec2 offset = uv * canvas - mapCentre;
    vec3 normal = texture(normals, 0.5 + vec2(dot(offset, mapAcross), dot(offset, mapDown))).xyz * 2.0 - 1.0;
    vec2 tilt = normal.x * normalize(mapAcross) - normal.y * normalize(mapDown);
    normal = normalize(vec3(tilt * relief, max(normal.z, 0.05)));
    light *= max(normal.z + dot(normal.xy, towards) / kElevation, 0.0);
#endif
    result = vec4(kCeiling * (1.0 - exp(-light * gain / kCeiling)), 0.0);
#endif
}
