import type { Filter, Paint, Shadow } from '../css/values';
import { type Look, REACH_PER_BLUR } from '../styles/look';
import type { Colors } from './colors';

/** A map of straight colour from 0 to 1: three `rows` of three weights, an `offset` for each channel, and a factor for `alpha`. */
export interface ColorMatrix {
  readonly rows: readonly number[];
  readonly offset: number;
  readonly alpha: number;
}

/** Colours are clamped after each matrix. `sigma` is the standard deviation of a blur. */
export type EffectStep = { readonly colors: ColorMatrix[] } | { readonly sigma: number } | { readonly shadow: Shadow };

/** What is done to the picture of a widget and its descendants: the steps in order, and then the mask. Lengths are units. */
export interface Effects {
  readonly steps: readonly EffectStep[];
  readonly mask: readonly Paint[];
  /** How far the steps spread what is painted. */
  readonly reach: number;
  /** Whether they leave nothing to be seen. */
  readonly hidesAll: boolean;
}

// The weights are those of the Filter Effects specification.
const IDENTITY = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const GREY = [0.213, 0.715, 0.072, 0.213, 0.715, 0.072, 0.213, 0.715, 0.072];
const SEPIA = [0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131];
const QUARTER_TURN = [-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072];

/** The sum of `keep` times the colour itself and of some other maps, each with its weight. */
function blend(keep: number, others: readonly [readonly number[], number][] = [], offset = 0, alpha = 1): ColorMatrix {
  const rows = IDENTITY.map((one, at) =>
    others.reduce((sum, [map, share]) => sum + share * (map[at] ?? 0), keep * one),
  );
  return { rows, offset, alpha };
}

function stepOf(filter: Filter): ColorMatrix | { sigma: number } | { shadow: Shadow } {
  if (filter.kind === 'drop-shadow') return { shadow: filter.shadow };
  const { kind, amount } = filter;
  const [cos, sin] = [Math.cos(2 * Math.PI * amount), Math.sin(2 * Math.PI * amount)];
  // biome-ignore format: a table
  return {
    blur: { sigma: amount },
    brightness: blend(amount),
    contrast: blend(amount, [], (1 - amount) / 2),
    grayscale: blend(1 - amount, [[GREY, amount]]),
    'hue-rotate': blend(cos, [[GREY, 1 - cos], [QUARTER_TURN, sin]]),
    invert: blend(1 - 2 * amount, [], amount),
    opacity: blend(1, [], 0, amount),
    saturate: blend(amount, [[GREY, 1 - amount]]),
    sepia: blend(1 - amount, [[SEPIA, amount]]),
  }[kind];
}

/** The effects of a look, unless they change nothing. */
export function effectsOf({ filter, tint, mask }: Look, colors: Colors): Effects | undefined {
  const [red, green, blue, alpha] = colors.of(tint ?? '#ffffff');
  const tinting = { rows: [red, 0, 0, 0, green, 0, 0, 0, blue].map((it) => it / alpha || 0), offset: 0, alpha };
  const steps: EffectStep[] = [];
  let reach = 0;
  for (const step of [...filter.map(stepOf), tinting]) {
    const last = steps.at(-1);
    if ('rows' in step) {
      if (step.alpha === 1 && step.rows.every((weight, at) => weight === IDENTITY[at])) continue;
      if (last && 'colors' in last) last.colors.push(step);
      else steps.push({ colors: [step] });
    } else if ('shadow' in step ? colors.of(step.shadow.color)[3] > 0 : step.sigma > 0) {
      const { x, y, blur } = 'shadow' in step ? step.shadow : { x: 0, y: 0, blur: 2 * step.sigma };
      reach += Math.ceil(Math.max(Math.abs(x), Math.abs(y)) + blur * REACH_PER_BLUR);
      steps.push(step);
    }
  }
  const hidesAll = steps.some((step) => 'colors' in step && step.colors.some((it) => it.alpha === 0));
  return steps.length + mask.length > 0 ? { steps, mask, reach, hidesAll } : undefined;
}
