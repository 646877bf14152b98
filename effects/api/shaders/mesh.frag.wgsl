// Arclight's shaders/mesh/translate wrote this, from sources whose hash is 172fc9b48980f864.
struct Settings_1 {
  toClip : mat4x4<f32>,
  encoding : f32,
  lightAlpha : f32,
}

@group(0u) @binding(0u) var<uniform> settings : Settings_1;

@group(0u) @binding(1u) var artTexture : texture_2d<f32>;

@group(0u) @binding(2u) var artSampler : sampler;

var<private> result : vec4<f32>;

fn main_inner(kind : f32, coords : vec4<f32>, color : vec4<f32>) {
  var picture : vec4<f32>;
  var uv : vec4<f32>;
  picture = vec4<f32>(1.0f);
  if (isPicture(kind)) {
    _ = artSampler;
    uv = (coords / vec2<f32>(vec2<i32>(textureDimensions(artTexture, 0i))).xyxy);
    let v = textureSampleLevel(artTexture, artSampler, uv.xy, 0.0f);
    let v_1 = textureSampleLevel(artTexture, artSampler, uv.zw, 0.0f);
    let v_2 = secondShare(kind);
    picture = mix(v, v_1, vec4<f32>(v_2, v_2, v_2, v_2));
  }
  result = shadeMesh(kind, coords, color, picture);
}

fn peakOf(color : vec3<f32>) -> f32 {
  return max(color.x, max(color.y, color.z));
}

fn spilled(exposed : vec3<f32>) -> vec3<f32> {
  let v_3 = (0.45f * max((peakOf(exposed) - 1.0f), 0.0f));
  return (exposed + vec3<f32>(v_3, v_3, v_3));
}

fn toneMap(exposed : vec3<f32>) -> vec3<f32> {
  return (vec3<f32>(1.0f) - exp(-(spilled(exposed))));
}

fn decodeSrgb(color : vec3<f32>) -> vec3<f32> {
  return select((color / vec3<f32>(12.92f)), pow(((color + vec3<f32>(0.055f)) / vec3<f32>(1.055f)), vec3<f32>(2.4f)), (color > vec3<f32>(0.04045f)));
}

fn roughlyDecoded(color : vec3<f32>) -> vec3<f32> {
  return (color * ((((color * 0.3f) + vec3<f32>(0.685f)) * color) + vec3<f32>(0.015f)));
}

fn encodeSrgb(color : vec3<f32>) -> vec3<f32> {
  return select((color * 12.92f), ((pow(color, vec3<f32>(0.41666666f)) * 1.055f) - vec3<f32>(0.055f)), (color > vec3<f32>(0.0031308f)));
}

fn softDot(place : vec2<f32>) -> f32 {
  var inside : f32;
  inside = max((1.0f - dot(place, place)), 0.0f);
  return (inside * sqrt(inside));
}

fn bell(distanceSquared : f32) -> f32 {
  var inside : f32;
  inside = (1.0f - distanceSquared);
  return (((inside * inside) * inside) * clamp((24.0f * (0.8464f - distanceSquared)), 0.0f, 1.0f));
}

fn ribbonEnds(across : f32, toEnds : vec2<f32>, halo : bool) -> f32 {
  var ends : vec2<f32>;
  var squares : vec2<f32>;
  var along : f32;
  ends = clamp((toEnds * inverseSqrt(max((0.8464f - (across * across)), 0.0001f))), vec2<f32>(-1.0f), vec2<f32>(1.0f));
  squares = (ends * ends);
  along = (dot(ends, ((((squares * 3.0f) - vec2<f32>(10.0f)) * squares) + vec2<f32>(15.0f))) / 16.0f);
  if (!(halo)) {
    along = ((smoothstep(-0.7f, 0.7f, toEnds.x) + smoothstep(-0.7f, 0.7f, toEnds.y)) - 1.0f);
  }
  return max(along, 0.0f);
}

fn hashOf(cell : vec2<i32>, seed : u32) -> f32 {
  var bits : u32;
  bits = (((bitcast<u32>(cell.x) * 2654435761u) + (bitcast<u32>(cell.y) * 2246822507u)) + (seed * 3266489909u));
  bits = ((bits ^ (bits >> 15u)) * 739982445u);
  bits = ((bits ^ (bits >> 12u)) * 695872825u);
  return (f32((bits >> 16u)) / 65535.0f);
}

fn valueNoise(point : vec2<f32>, seed : u32) -> f32 {
  var cell : vec2<i32>;
  var t : vec2<f32>;
  cell = vec2<i32>(floor(point));
  t = smoothstep(vec2<f32>(), vec2<f32>(1.0f), fract(point));
  return mix(mix(hashOf(cell, seed), hashOf((cell + vec2<i32>(1i, 0i)), seed), t.x), mix(hashOf((cell + vec2<i32>(0i, 1i)), seed), hashOf((cell + vec2<i32>(1i)), seed), t.x), t.y);
}

fn erosionNoise(point : ptr<function, vec2<f32>>, seed : u32) -> f32 {
  var sum : f32;
  *(point) = ((mat2x2<f32>(vec2<f32>(0.88f, 0.48f), vec2<f32>(-0.48f, 0.88f)) * *(point)) + vec2<f32>(0.37f));
  sum = (((0.56f * valueNoise(*(point), seed)) + (0.29f * valueNoise(((mat2x2<f32>(vec2<f32>(1.7f, 1.3f), vec2<f32>(-1.3f, 1.7f)) * *(point)) + vec2<f32>(17.3f)), seed))) + (0.15f * valueNoise(((mat2x2<f32>(vec2<f32>(1.2f, 4.42f), vec2<f32>(-4.42f, 1.2f)) * *(point)) + vec2<f32>(41.7f)), seed)));
  return smoothstep(0.05f, 0.95f, sum);
}

fn unworn(place : vec2<f32>, wear : f32) -> f32 {
  var param : vec2<f32>;
  if ((wear <= 0.0f)) {
    return 1.0f;
  }
  param = place;
  return smoothstep(-0.05f, 0.05f, ((erosionNoise(&(param), 0u) - (wear * 1.1f)) + 0.05f));
}

fn shadeLight(light : vec3<f32>, ends : f32, crowding : f32, share : f32) -> vec4<f32> {
  var srgb : bool;
  var shown : vec3<f32>;
  var v_4 : vec3<f32>;
  var peak : f32;
  var alpha : f32;
  var paler : vec3<f32>;
  if ((settings.encoding < 0.5f)) {
    let v_5 = min((light * ends), vec3<f32>(30000.0f));
    return vec4<f32>(v_5.x, v_5.y, v_5.z, 0.0f);
  }
  srgb = (settings.encoding > 1.5f);
  if (srgb) {
    v_4 = encodeSrgb(toneMap(light));
  } else {
    v_4 = toneMap((light * ends));
  }
  shown = v_4;
  peak = peakOf(shown);
  alpha = mix(min(shown.x, min(shown.y, shown.z)), peak, max(crowding, settings.lightAlpha));
  if (!(srgb)) {
    let v_6 = shown;
    return vec4<f32>(v_6.x, v_6.y, v_6.z, alpha);
  }
  let v_7 = shown;
  let v_8 = peak;
  let v_9 = (0.1f * peak);
  paler = mix(v_7, vec3<f32>(v_8, v_8, v_8), vec3<f32>(v_9, v_9, v_9));
  let v_10 = paler;
  return ((vec4<f32>(v_10.x, v_10.y, v_10.z, alpha) * mix(share, 1.0f, ((peak * peak) * peak))) * ends);
}

fn shadePaint(paint : vec4<f32>) -> vec4<f32> {
  var cover : f32;
  if ((settings.encoding > 1.5f)) {
    return paint;
  }
  cover = clamp(max(paint.w, peakOf(paint.xyz)), 0.0001f, 1.0f);
  let v_11 = cover;
  let v_12 = (decodeSrgb((paint.xyz / vec3<f32>(v_11, v_11, v_11))) * cover);
  return vec4<f32>(v_12.x, v_12.y, v_12.z, paint.w);
}

fn isPicture(kind : f32) -> bool {
  return ((abs((kind - 0.5f)) < 1.0f) | (kind < -1.5f));
}

fn secondShare(kind : f32) -> f32 {
  return clamp(kind, 0.0f, 1.0f);
}

fn shadeMesh(kind : f32, coords : vec4<f32>, color : vec4<f32>, picture : vec4<f32>) -> vec4<f32> {
  var isLight : bool;
  var texel : vec4<f32>;
  var ends : f32;
  var crowding : f32;
  var share : f32;
  var v_13 : vec4<f32>;
  var halo : bool;
  var along : f32;
  var param : vec2<f32>;
  var shade : vec4<f32>;
  var v_14 : vec4<f32>;
  isLight = (color.w < -0.5f);
  texel = vec4<f32>(1.0f);
  ends = 1.0f;
  crowding = (-1.0f - color.w);
  share = 0.75f;
  if ((kind < 1.5f)) {
    if (isPicture(kind)) {
      v_13 = picture;
    } else {
      let v_15 = softDot(coords.xy);
      v_13 = vec4<f32>(v_15, v_15, v_15, v_15);
    }
    texel = v_13;
    if (isLight) {
      let v_16 = roughlyDecoded(texel.xyz);
      texel.x = v_16.x;
      texel.y = v_16.y;
      texel.z = v_16.z;
    }
    if ((kind < -1.5f)) {
      let v_17 = unworn(coords.zw, (-2.0f - kind));
      texel = (texel * v_17);
    }
    share = mix(0.9f, 0.7f, crowding);
  } else if ((kind < 2.5f)) {
    halo = (coords.w > 0.5f);
    along = ribbonEnds(coords.x, coords.yz, halo);
    let v_18 = bell((coords.x * coords.x));
    let v_19 = (halo & isLight);
    let v_20 = (v_18 * select(along, 1.0f, v_19));
    texel = (texel * v_20);
    let v_21 = halo;
    ends = select(1.0f, along, v_21);
    share = select(0.4f, 0.68f, halo);
  } else if ((kind > 3.5f)) {
    param = coords.xy;
    let v_22 = (1.0f - smoothstep(-1.0f, 1.0f, (coords.z - (coords.w * erosionNoise(&(param), u32((kind - 3.5f)))))));
    texel = (texel * v_22);
  }
  shade = max((color * texel), vec4<f32>());
  if (isLight) {
    v_14 = shadeLight(shade.xyz, ends, crowding, share);
  } else {
    v_14 = shadePaint(shade);
  }
  return v_14;
}

@fragment
fn main(@location(0u) kind : f32, @location(1u) coords : vec4<f32>, @location(2u) color : vec4<f32>) -> @location(0u) vec4<f32> {
  main_inner(kind, coords, color);
  return result;
}
