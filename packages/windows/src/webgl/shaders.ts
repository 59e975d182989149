import { BanneretError } from '@banneret/dispatch';
import { STEP_FUNCTIONS } from './steps';

/** How many textures one draw call reads. WebGL 2 has at least 16 units. */
export const TEXTURE_UNITS = 8;

// These are the kinds of quad.
/** One colour, which the quad's steps give a shape. */
export const FLAT = 0;
/** A filled or outlined box, with round corners. */
export const BOX = 1;
export const ARC = 2;
/** Texels, as they are or enlarged without smoothing. */
export const TEXELS = 3;
/** Texels that are enlarged smoothly. */
export const SMOOTHED = 4;
/** Smoothed texels under any matrix, with nothing beyond their edges. */
export const PICTURE = 5;

/** The sources of one program. */
export interface Shaders {
  readonly vertex: string;
  readonly fragment: string;
}

const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision mediump sampler2D;`;

/** GLSL takes only a constant as the index of a sampler, so each unit has a line of its own. */
const READ_FROM_UNIT: string = Array.from(
  { length: TEXTURE_UNITS },
  (_, unit) => `if (style.y == ${unit}.) return read(pages[${unit}], at, point - first);`,
).join('\n  ');

/**
 * Draws a batch. Each instance covers the whole pixels around its quad that lie in its clip, so clipping costs no fragment.
 * The fragment works from its own position and not from interpolation, so a pixel comes out the same whatever the clip.
 * Smoothing is done by hand within the quad's own texels, so no neighbour in an atlas bleeds in.
 *
 * | Attribute | Holds |
 * | --- | --- |
 * | `matrix` | the matrix from the quad's own coordinates to pixels |
 * | `place` | its corner in pixels, and its own width and height |
 * | `clip` | the left, top, right and bottom of its clip |
 * | `color` | the colour, premultiplied |
 * | `source` | its place in a texture, or the inward normals of an arc's two ends |
 * | `style` | the kind; the texture unit or an arc's share of a turn; the radius; the width of the line, or 0 for a fill |
 */
const QUAD_VERTEX = `${HEADER}
layout(location = 0) in vec4 quadMatrix;
layout(location = 1) in vec4 quadPlace;
layout(location = 2) in vec4 quadClip;
layout(location = 3) in vec4 quadColor;
layout(location = 4) in vec4 quadSource;
layout(location = 5) in vec4 quadStyle;
uniform vec2 size;
flat out vec4 fromPixels, place, color, source, style;
void main() {
  mat2 matrix = mat2(quadMatrix), inverted = inverse(matrix);
  vec2 across = matrix[0] * quadPlace.z, down = matrix[1] * quadPlace.w;
  vec2 low = clamp(floor(quadPlace.xy + min(across, 0.) + min(down, 0.)), quadClip.xy, quadClip.zw);
  vec2 high = clamp(ceil(quadPlace.xy + max(across, 0.) + max(down, 0.)), quadClip.xy, quadClip.zw);
  vec2 at = vec2((gl_VertexID & 1) > 0 ? high.x : low.x, gl_VertexID > 1 ? high.y : low.y) / size * 2. - 1.;
  gl_Position = vec4(at.x, -at.y, 0, 1);
  fromPixels = vec4(inverted[0], inverted[1]);
  place = quadPlace;
  color = quadColor;
  source = quadSource;
  style = quadStyle;
}`;

const QUAD_FRAGMENT = `${HEADER}
uniform vec2 size;
uniform sampler2D pages[${TEXTURE_UNITS}];
flat in vec4 fromPixels, place, color, source, style;
out vec4 result;
vec4 read(sampler2D page, ivec4 at, vec2 share) {
  vec4 first = texelFetch(page, at.xy, 0);
  if (share == vec2(0)) return first;
  return mix(mix(first, texelFetch(page, at.zy, 0), share.x),
    mix(texelFetch(page, at.xw, 0), texelFetch(page, at.zw, 0), share.x), share.y);
}
vec4 texels(vec2 point, vec2 count) {
  vec2 first = floor(point);
  ivec4 at = ivec4(clamp(vec4(first, first + 1.), vec4(0), count.xyxy - 1.) + source.xyxy);
  ${READ_FROM_UNIT}
  return vec4(0);
}
float coverage(float depth) {
  return clamp(depth + .5, 0., 1.);
}
float box(vec2 point, float inset) {
  float radius = max(style.z - inset, 0.);
  vec2 reach = place.zw / 2. - inset, past = abs(point - place.zw / 2.) - reach + radius;
  if (min(reach.x, reach.y) <= 0.) return 0.;
  return coverage(radius - length(max(past, 0.)) - min(max(past.x, past.y), 0.));
}
float arc(vec2 point) {
  float fromCenter = length(point), turns = style.y;
  float start = coverage(dot(point, source.xy)), end = coverage(dot(point, source.zw));
  float ring = coverage(style.z - fromCenter) - (style.w < style.z ? coverage(style.z - style.w - fromCenter) : 0.);
  if (turns < .25) return ring * max(start + end - 1., 0.);
  if (turns < .5) return ring * min(start, end);
  if (turns < .75) return ring * max(start, end);
  return turns < 1. ? ring * min(start + end, 1.) : ring;
}
void paint(float kind, vec2 pixel) {
  vec2 point = mat2(fromPixels) * (pixel - place.xy), count = place.zw;
  result = color;
  if (kind == ${ARC}.) result *= arc(point - count / 2.);
  else if (kind == ${BOX}.) result *= box(point, 0.) - (style.w > 0. ? box(point, style.w) : 0.);
  else if (kind == ${PICTURE}. && (min(point.x, point.y) < 0. || point.x > count.x || point.y > count.y)) result = vec4(0);
  if (kind >= ${TEXELS}. && result.a > 0.) result *= texels(kind == ${TEXELS}. ? floor(point - .001) : point - .5, count);
}`;

/** Draws quads that have no steps. Software WebGL is slower with every line of a shader, whether a fragment needs it or not. */
export const PLAIN_SHADERS: Shaders = {
  vertex: QUAD_VERTEX,
  fragment: `${QUAD_FRAGMENT}
void main() {
  paint(style.x, vec2(gl_FragCoord.x, size.y - gl_FragCoord.y));
}`,
};

/** How many vectors the steps of one draw call may have. WebGL 2 promises 224 uniforms, and a lost context names no limit. */
export function stepCapacityOf(gl: WebGL2RenderingContext): number {
  return Math.min(1000, (gl.getParameter(gl.MAX_FRAGMENT_UNIFORM_VECTORS) ?? 224) - 24);
}

/** Draws any quads. Above the three bits of its kind, a quad has ten for where its steps start, and ten for where they end. */
export function styledShaders(capacity: number): Shaders {
  const fragment = `${QUAD_FRAGMENT}
uniform vec4 steps[${capacity}];
${STEP_FUNCTIONS}
void main() {
  vec2 pixel = vec2(gl_FragCoord.x, size.y - gl_FragCoord.y);
  int bits = int(style.x);
  paint(float(bits & 7), pixel);
  for (int at = (bits >> 3) & 1023; at < bits >> 13 && result.a > 0.;) at = takeStep(at, pixel);
}`;
  return { vertex: QUAD_VERTEX, fragment };
}

const COVER_VERTEX = `${HEADER}
out vec2 at;
void main() {
  at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  gl_Position = vec4(at * 2. - 1., 0, 1);
}`;

/**
 * Blurs a picture along one axis. A wide blur has no detail, so it is worked out for only one texel in `stride`, and its cost
 * does not grow with its reach. The first result lies `before` strides ahead of the picture, which has nothing around it.
 * If `before` is 0, the picture is mirrored at its edges.
 */
export const BLUR_SHADERS: Shaders = {
  vertex: COVER_VERTEX,
  fragment: `${HEADER}
uniform sampler2D pages[1];
uniform vec4 steps[2];
out vec4 result;
void main() {
  vec2 axis = steps[0].xy, here = floor(gl_FragCoord.xy);
  float stride = steps[0].z, before = steps[0].w, sigma = steps[1].x, count = steps[1].y;
  float middle = (dot(here, axis) - before) * stride, reach = ceil(3. * sigma), total = 0.;
  vec4 sum = vec4(0);
  for (float offset = -reach; offset <= reach; offset++) {
    float weight = exp(-.5 * offset * offset / (sigma * sigma)), at = middle + offset + .5;
    if (before == 0.) at = count - abs(mod(at, 2. * count) - count);
    if (at > 0. && at < count) sum += weight * texelFetch(pages[0], ivec2(mix(here, vec2(at), axis)), 0);
    total += weight;
  }
  result = sum / total;
}`,
};

/**
 * Lays a premultiplied sRGB picture over the viewport, as one triangle. The matrix takes linear sRGB to linear Display P3,
 * which has the same curve.
 */
export const COPY_SHADERS: Shaders = {
  vertex: COVER_VERTEX,
  fragment: `${HEADER}
uniform sampler2D pages[1];
uniform vec4 steps[1];
in vec2 at;
out vec4 result;
const mat3 DISPLAY_P3 = mat3(.822462, .033194, .017083, .177538, .966806, .072397, 0, 0, .910520);
void main() {
  bool flipY = steps[0].x > 0., toLinear = steps[0].y > 0., toDisplayP3 = steps[0].z > 0.;
  result = texture(pages[0], vec2(at.x, flipY ? 1. - at.y : at.y));
  if (!(toLinear || toDisplayP3) || result.a == 0.) return;
  vec3 color = result.rgb / result.a;
  color = mix(color / 12.92, pow((color + .055) / 1.055, vec3(2.4)), step(.04045, color));
  if (toDisplayP3) color = DISPLAY_P3 * color;
  if (!toLinear) color = mix(color * 12.92, 1.055 * pow(color, vec3(1. / 2.4)) - .055, step(.0031308, color));
  result.rgb = color * result.a;
}`,
};

/** Compiles and links a program. It throws `MISSING_WEBGL`, with the driver's logs, if the driver refuses. */
export function linkProgram(gl: WebGL2RenderingContext, { vertex, fragment }: Shaders): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((type) => {
    const shader = gl.createShader(type);
    // A lost context makes no shader.
    if (!shader) return [];
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertex : fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost();
  const logs = linked ? [] : [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
  // An attached shader lasts as long as its program.
  for (const shader of shaders) gl.deleteShader(shader);
  if (linked) return program;
  gl.deleteProgram(program);
  // Some drivers end a log with a null character.
  const log = logs.join(' ').replaceAll('\0', '').replace(/\s+/g, ' ').trim();
  throw new BanneretError(
    'MISSING_WEBGL',
    `WebGLHost's shaders were refused by the driver (${log || 'it gave no reason'}); use BrowserHost instead.`,
  );
}

/** Throws `MISSING_WEBGL` if the driver refuses any of the shaders. It changes nothing in the context. */
export function checkShaders(gl: WebGL2RenderingContext): void {
  for (const shaders of [PLAIN_SHADERS, styledShaders(stepCapacityOf(gl)), BLUR_SHADERS, COPY_SHADERS])
    gl.deleteProgram(linkProgram(gl, shaders));
}
