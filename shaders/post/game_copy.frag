// Carries a picture between a game's conventions and ours: top row first, premultiplied, as stored.
uniform sampler2D source;
uniform vec2 size;
uniform vec2 margin;  // Of the source, that is left out.

out vec4 result;

void main() {
    vec2 uv = (gl_FragCoord.xy + margin) / size;
#ifdef FLIP
    uv.y = 1.0 - uv.y;
#endif
    result = textureLod(source, uv, 0.0);
#ifdef SRGB
    result.rgb = encodeSrgb(result.rgb);
#endif
#ifdef STRAIGHT
    result.rgb *= result.a;
#endif
#ifdef OPAQUE
    result.a = 1.0;
#endif
}
