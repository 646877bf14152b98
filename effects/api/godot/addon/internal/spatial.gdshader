// Draws an effect's mesh in 3D. Fog would fill each triangle, so it is left out.
shader_type spatial;
render_mode blend_premul_alpha, unshaded, cull_disabled, depth_draw_never, shadows_disabled, fog_disabled;

uniform sampler2D atlas : filter_linear, repeat_disable;
uniform vec4 tint : source_color = vec4(1.0);

#include "shading.gdshaderinc"

// The Compatibility renderer decodes a colour by a cubic, and encodes it by a bare power. Together they would drop
// all light under 9/255, which is most of a halo. So Newton's method finds the colour that comes out as wanted.
vec3 compensated(vec3 wanted) {
	vec3 goal = pow((wanted + 0.055) / 1.055, vec3(2.4));
	vec3 color = max(wanted, vec3(0.03));
	for (int i = 0; i < 2; i++) {
		vec3 decoded = color * (color * (color * 0.305306 + 0.682171) + 0.012523);
		color -= (decoded - goal) / (color * (color * 0.915918 + 1.364342) + 0.012523);
	}
	// No light must stay none, whatever the exposure.
	return color * min(wanted * 512.0, vec3(1.0));
}

void vertex() {
	meshCoords = CUSTOM0;
	meshColor = CUSTOM1;
}

void fragment() {
	vec4 art = vec4(1.0);
	if (isPicture(UV.y)) {
		vec4 place = meshCoords / vec2(textureSize(atlas, 0)).xyxy;
		art = mix(textureLod(atlas, place.xy, 0.0), textureLod(atlas, place.zw, 0.0), secondShare(UV.y));
	}
	vec4 shade = shadeTinted(UV.y, meshCoords, meshColor, art, tint);
	ALBEDO = shade.rgb;
	ALPHA = shade.a;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	ALBEDO = compensated(shade.rgb);
#endif
}
