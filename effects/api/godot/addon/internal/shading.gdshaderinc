// What the shaders for 2D and 3D share. The add-on's native part explains where a vertex's values are.

uniform float encoding;
uniform float lightAlpha;

#include "mesh.gdshaderinc"

varying vec4 meshCoords;
varying vec4 meshColor;

vec4 shadeTinted(float kind, vec4 coords, vec4 color, vec4 art, vec4 modulate) {
	vec4 shade = shadeMesh(kind, coords, color, art);
	// Godot clips each channel by itself, which would leave a strong colour with no white core.
	if (encoding < 0.5 && color.a < -0.5) shade.rgb = spilled(shade.rgb);
	return shade * vec4(modulate.rgb * modulate.a, modulate.a);
}
