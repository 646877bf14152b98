// How the passes of a blur read one level while they draw another. Several small levels may share a picture.
uniform sampler2D source;
uniform vec2 sourceTexel;
uniform vec2 uvPerPixel;
uniform vec2 sourceCorner;  // Where the level that is read starts in `source`, as a uv.
uniform vec4 window;        // The least and the greatest uv that read only that level.

// Reads at a pixel of the level that is drawn, and then that many of the source's texels aside.
vec4 tap(vec2 pixel, float x, float y) {
    return textureLod(source, clamp(sourceCorner + pixel * uvPerPixel + vec2(x, y) * sourceTexel, window.xy, window.zw), 0.0);
}
