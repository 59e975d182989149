// What the shader does to a quad's colour for a style. The numbers go to it as uniforms, so a style uploads no texture.
import type { Matrix, RoundBox, Shading } from '@banneret/widgets/internal';

/** Steps one after another. Each is some vectors of four numbers, and its first number says what it does. Lengths are pixels. */
export type Steps = readonly number[];

export const NO_STEPS: Steps = [];

const SHAPE = 0;
const RECOLOR = 1;
const TRANSFORM = 2;
const GRADIENTS: Readonly<Record<Shading['kind'], number>> = { linear: 3, radial: 4, conic: 5 };

/** Stops that are nearer than this make a hard edge. */
const LEAST_SPAN = 1e-6;

/** Keeps what lies inside a shape, or `outside` it. The edge is blurred by the standard deviation `sigma`. */
export function shapeStep({ x, y, width, height, radii }: RoundBox, scale: number, outside = false, sigma = 0): Steps {
  const step = [
    SHAPE,
    Number(outside),
    sigma * scale,
    0,
    x * scale,
    y * scale,
    (x + width) * scale,
    (y + height) * scale,
  ];
  for (let axis = 0; axis < 2; axis++) for (let at = axis; at < 8; at += 2) step.push((radii[at] ?? 0) * scale);
  return step;
}

/** Multiplies by a gradient. */
export function gradientStep({ kind, x, y, dx, dy, angle, stops, repeats }: Shading, scale: number): Steps {
  const first = stops[0]?.at ?? 0;
  const period = repeats ? (stops.at(-1)?.at ?? 0) - first : 0;
  const step = [GRADIENTS[kind], stops.length, first, period > LEAST_SPAN ? period : 0, x * scale, y * scale];
  step.push(kind === 'conic' ? angle : dx * scale, dy * scale);
  for (const [index, { at, color }] of stops.entries()) {
    const from = stops[index - 1]?.at ?? at;
    step.push(...color, from, 1 / Math.max(LEAST_SPAN, at - from), 0, 0);
  }
  return step;
}

/** Changes the colour, not premultiplied, by three rows of factors for red, green, blue and 1, and multiplies its opacity. */
export function recolorStep(rows: readonly number[], opacity: number): Steps {
  return [RECOLOR, opacity, 0, 0, ...rows];
}

/** Has the later steps count in the coordinates that `matrix` maps to the present ones. */
export function transformStep({ a, b, c, d, e, f }: Matrix): Steps {
  return [TRANSFORM, 0, e, f, a, b, c, d];
}

/**
 * A blurred shape is a blurred rectangle, which has a closed form, less what its round corners cut off. Such a corner is summed
 * in eight slices, which are laid across its edge where the edge is nearest.
 */
export const STEP_FUNCTIONS = `
float sharpShape(vec4 inward, vec4 across, vec4 down) {
  vec4 held = clamp(inward + .5, 0., 1.);
  float covered = max(held.x + held.z - 1., 0.) * max(held.y + held.w - 1., 0.);
  vec4 x = across - inward.xzzx, y = down - inward.yyww, isNear = step(.001, min(min(x, y), min(across, down)));
  if (isNear == vec4(0)) return covered;
  across = max(across, .001);
  down = max(down, .001);
  x = max(x, .001) / across;
  y = max(y, .001) / down;
  vec4 reach = sqrt(x * x + y * y), slope = sqrt(x * x / (across * across) + y * y / (down * down));
  vec4 corners = max(clamp(reach * (1. - reach) / slope + .5, 0., 1.), 1. - isNear);
  return min(covered, min(min(corners.x, corners.y), min(corners.z, corners.w)));
}
vec4 shareBelow(vec4 deviations) {
  vec4 x = clamp(deviations, -5., 5.);
  return 1. / (1. + exp(-x * (1.5976 + .070566 * x * x)));
}
float cutOff(vec2 point, vec2 radii) {
  vec2 rest = radii - point;
  if (min(radii.x, radii.y) <= 0. || min(rest.x, rest.y) < -3.) return 0.;
  if (rest.x * radii.y * radii.y < rest.y * radii.x * radii.x) {
    point = point.yx;
    radii = radii.yx;
  }
  float first = clamp(point.y - 3., 0., radii.y), slice = (clamp(point.y + 3., 0., radii.y) - first) / 8., sum = 0.;
  for (float done = 0.; done < 8.; done += 4.) {
    vec4 top = first + slice * (done + vec4(0, 1, 2, 3)), rise = 1. - (top + slice / 2.) / radii.y;
    vec4 width = radii.x * (1. - sqrt(max(1. - rise * rise, 0.)));
    vec4 rows = shareBelow(top + slice - point.y) - shareBelow(top - point.y);
    sum += dot(rows, shareBelow(width - point.x) - shareBelow(vec4(-point.x)));
  }
  return sum;
}
float blurredShape(vec4 inward, vec4 across, vec4 down) {
  vec4 held = shareBelow(inward), x = inward.xzzx, y = inward.yyww;
  float covered = (held.x + held.z - 1.) * (held.y + held.w - 1.);
  for (int corner = 0; corner < 4; corner++) {
    covered -= cutOff(vec2(x.x, y.x), vec2(across.x, down.x));
    x = x.yzwx;
    y = y.yzwx;
    across = across.yzwx;
    down = down.yzwx;
  }
  return clamp(covered, 0., 1.);
}
vec4 gradient(int at, vec4 head, vec4 line, vec2 pixel) {
  vec2 way = pixel - line.xy;
  float share = head.x == ${GRADIENTS.linear}. ? dot(way, line.zw) / dot(line.zw, line.zw)
    : head.x == ${GRADIENTS.radial}. ? length(way / line.zw) : fract(atan(way.x, 1e-6 - way.y) / 6.2831853 - line.z);
  if (head.w > 0.) share = head.z + mod(share - head.z, head.w);
  vec4 mixed = steps[at + 2];
  for (int stop = 2; stop <= int(head.y); stop++) {
    vec4 span = steps[at + 2 * stop + 1];
    if (share < span.x) break;
    mixed = mix(mixed, steps[at + 2 * stop], min((share - span.x) * span.y, 1.));
  }
  return mixed;
}
int takeStep(int at, inout vec2 pixel) {
  vec4 head = steps[at], second = steps[at + 1];
  if (head.x == ${TRANSFORM}.) {
    pixel = inverse(mat2(second)) * (pixel - head.zw);
    return at + 2;
  }
  if (head.x > ${TRANSFORM}.) {
    result *= gradient(at, head, second, pixel);
    return at + 2 + 2 * int(head.y);
  }
  vec4 third = steps[at + 2], fourth = steps[at + 3];
  if (head.x == ${RECOLOR}.) {
    vec3 changed = vec4(result.rgb / result.a, 1) * mat3x4(second, third, fourth);
    result = vec4(clamp(changed, 0., 1.), 1) * result.a * head.y;
  } else {
    vec4 inward = vec4(pixel - second.xy, second.zw - pixel);
    float covered;
    if (head.z > 0.) covered = blurredShape(inward / head.z, third / head.z, fourth / head.z);
    else covered = sharpShape(inward, third, fourth);
    result *= abs(head.y - covered);
  }
  return at + 4;
}`;
