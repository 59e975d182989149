/** How many textures one draw call reads. WebGL 2 has at least 16 units. */
export const TEXTURE_UNITS = 8;

// What a quad is. QUAD_FRAGMENT has these as numbers.
export const BOX = 0;
export const ARC = 1;
/** Texels, as they are or enlarged without smoothing. */
export const TEXELS = 2;
export const SMOOTHED = 3;
/** Smoothed, with nothing beyond its edges. */
export const PICTURE = 4;
export const GRADIENT = 5;

/** The texels of a gradient's ramp. */
export const RAMP_LENGTH = 256;

const HEADER = '#version 300 es\nprecision highp float;precision highp int;';

/**
 * Each instance covers the whole pixels around its quad that lie in its clip, so clipping costs no fragment. The fragment
 * works from its own position and not from interpolation, so a pixel comes out the same whatever the clip.
 *
 * | Attribute | Holds |
 * | --- | --- |
 * | 0 | the matrix from the quad's own coordinates to pixels |
 * | 1 | its corner in pixels, and its own width and height |
 * | 2 | the clip |
 * | 3 | the colour, premultiplied |
 * | 4 | its place in a texture and a gradient's direction, or the inward normals of an arc's two ends |
 * | 5 | the kind; the texture unit or an arc's angle; the radius; the width of the line, or 0 for a fill |
 */
export const quadVertex = (): string => `${HEADER}
${[0, 1, 2, 3, 4, 5].map((at) => `layout(location=${at}) in vec4 a${at};`).join('')}
uniform vec2 size;
flat out vec4 back, place, color, source, style;
void main() {
  mat2 m = mat2(a0), i = inverse(m);
  vec2 u = m[0] * a1.z, v = m[1] * a1.w;
  vec2 low = clamp(floor(a1.xy + min(u, 0.) + min(v, 0.)), a2.xy, a2.zw);
  vec2 high = clamp(ceil(a1.xy + max(u, 0.) + max(v, 0.)), a2.xy, a2.zw);
  vec2 at = vec2((gl_VertexID & 1) > 0 ? high.x : low.x, gl_VertexID > 1 ? high.y : low.y) / size * 2. - 1.;
  gl_Position = vec4(at.x, -at.y, 0, 1);
  back = vec4(i[0], i[1]); place = a1; color = a3; source = a4; style = a5;
}`;

/** Smoothing is done by hand, within the quad's own texels: no neighbour in an atlas bleeds in, and its place there changes nothing. */
export const quadFragment = (): string => `${HEADER}
uniform vec2 size;
uniform sampler2D pages[${TEXTURE_UNITS}];
flat in vec4 back, place, color, source, style;
out vec4 result;
vec4 read(sampler2D page, ivec4 at, vec2 share) {
  vec4 first = texelFetch(page, at.xy, 0);
  if (share == vec2(0)) return first;
  return mix(mix(first, texelFetch(page, at.zy, 0), share.x),
    mix(texelFetch(page, at.xw, 0), texelFetch(page, at.zw, 0), share.x), share.y);
}
vec4 texels(vec2 p, vec2 count) {
  vec2 first = floor(p);
  ivec4 at = ivec4(clamp(vec4(first, first + 1.), vec4(0), count.xyxy - 1.) + source.xyxy);
  ${Array.from({ length: TEXTURE_UNITS }, (_, at) => `if (style.y == ${at}.) return read(pages[${at}], at, p - first);`).join('')}
  return vec4(0);
}
float cover(float depth) { return clamp(depth + .5, 0., 1.); }
float box(vec2 p, float inset) {
  float radius = max(style.z - inset, 0.);
  vec2 side = place.zw / 2. - inset, q = abs(p - place.zw / 2.) - side + radius;
  return min(side.x, side.y) <= 0. ? 0. : cover(radius - length(max(q, 0.)) - min(max(q.x, q.y), 0.));
}
float arc(vec2 p) {
  float far = length(p), a = cover(dot(p, source.xy)), b = cover(dot(p, source.zw)), turns = style.y;
  float band = cover(style.z - far) - (style.w < style.z ? cover(style.z - style.w - far) : 0.);
  return band * (turns < .25 ? max(a + b - 1., 0.) : turns < .5 ? min(a, b) : turns < .75 ? max(a, b) : turns < 1. ? min(a + b, 1.) : 1.);
}
void main() {
  vec2 p = mat2(back) * (vec2(gl_FragCoord.x, size.y - gl_FragCoord.y) - place.xy), count = place.zw;
  float kind = style.x;
  result = color;
  if (kind == 1.) result *= arc(p - count / 2.);
  else if (kind == 0. || kind == 5.) result *= box(p, 0.) - (style.w > 0. ? box(p, style.w) : 0.);
  else if (kind == 4. && (min(p.x, p.y) < 0. || p.x > count.x || p.y > count.y)) result = vec4(0);
  if (kind == 5.) {
    p = vec2(dot(p / count, source.zw) * ${RAMP_LENGTH}., .5);
    count = vec2(${RAMP_LENGTH}, 1);
  }
  if (kind > 1. && result.a > 0.) result *= texels(kind == 2. ? floor(p - .001) : p - .5, count);
}`;

/** One triangle that covers the viewport. */
export const copyVertex = (): string => `${HEADER}
out vec2 at;
void main() {
  at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  gl_Position = vec4(at * 2. - 1., 0, 1);
}`;

export const copyFragment = (): string => `${HEADER}
uniform sampler2D picture;
uniform bool linear;
in vec2 at;
out vec4 result;
void main() {
  result = texture(picture, at);
  if (!linear || result.a == 0.) return;
  vec3 c = result.rgb / result.a;
  result.rgb = mix(c / 12.92, pow((c + .055) / 1.055, vec3(2.4)), step(.04045, c)) * result.a;
}`;
