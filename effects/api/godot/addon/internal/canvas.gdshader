// Draws an effect's mesh in 2D.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "shading.gdshaderinc"

varying flat vec4 tint;

void vertex() {
	meshCoords = CUSTOM0;
	meshColor = CUSTOM1;
	tint = COLOR;
}

void fragment() {
	vec4 art = vec4(1.0);
	if (isPicture(UV.y)) {
		vec4 place = meshCoords * TEXTURE_PIXEL_SIZE.xyxy;
		art = mix(textureLod(TEXTURE, place.xy, 0.0), textureLod(TEXTURE, place.zw, 0.0), secondShare(UV.y));
		// In a linear viewport, Godot has decoded the texture.
		if (encoding < 1.5) art.rgb = encodeSrgb(art.rgb);
	}
	COLOR = shadeTinted(UV.y, meshCoords, meshColor, art, tint);
}
