// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 8ab4bb2acdb281d7.
var<private> kind : f32;

var<private> coords : vec4<f32>;

var<private> color : vec4<f32>;

struct gl_PerVertex {
  gl_Position : vec4<f32>,
  gl_PointSize : f32,
  gl_ClipDistance : array<f32, 1u>,
  gl_CullDistance : array<f32, 1u>,
}

var<private> v : gl_PerVertex;

struct Settings_1 {
  toClip : mat4x4<f32>,
  encoding : f32,
  lightAlpha : f32,
}

@group(0u) @binding(0u) var<uniform> settings : Settings_1;

fn main_inner(vertexKind : f32, vertexCoords : vec4<f32>, vertexColor : vec4<f32>, position : vec3<f32>) {
  kind = vertexKind;
  coords = vertexCoords;
  color = vertexColor;
  v.gl_Position = (settings.toClip * vec4<f32>(position.x, position.y, position.z, 1.0f));
}

struct tint_symbol {
  @location(0u)
  kind : f32,
  @location(1u)
  coords : vec4<f32>,
  @location(2u)
  color : vec4<f32>,
  @builtin(position)
  gl_Position : vec4<f32>,
}

@vertex
fn main(@location(1u) vertexKind : f32, @location(2u) vertexCoords : vec4<f32>, @location(3u) vertexColor : vec4<f32>, @location(0u) position : vec3<f32>) -> tint_symbol {
  main_inner(vertexKind, vertexCoords, vertexColor, position);
  return tint_symbol(kind, coords, color, v.gl_Position);
}
