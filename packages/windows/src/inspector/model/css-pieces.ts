// Takes CSS values apart for their editors, and puts them together again. What an editor does not touch keeps its spelling.
import { clamp } from '@banneret/dispatch/internal';
import { type Color, callIn, isQuantity, READERS, type Shadow, split, tidy } from '@banneret/widgets/internal';
import { rounded } from './literals';

/** A colour as a picker has it. The hue is in degrees, and the others run from 0 to 1. */
export interface Hsva {
  readonly hue: number;
  readonly saturation: number;
  readonly value: number;
  readonly alpha: number;
}

export function hsvaOf([red, green, blue, alpha]: Color): Hsva {
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const sixths =
    most === red ? (green - blue) / range : most === green ? 2 + (blue - red) / range : 4 + (red - green) / range;
  return { hue: ((sixths || 0) * 60 + 360) % 360, saturation: range / most || 0, value: most / alpha || 0, alpha };
}

export function hexOf({ hue, saturation, value, alpha }: Hsva): string {
  const channel = (start: number): number => {
    const sixths = (start + hue / 60) % 6;
    return value * (1 - saturation * clamp(Math.min(sixths, 4 - sixths), 0, 1));
  };
  const bytes = [channel(5), channel(3), channel(1), alpha].map((share) => Math.round(share * 255));
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, '0'));
  return `#${digits.slice(0, bytes[3] === 255 ? 3 : 4).join('')}`;
}

/** The word that a colour is, or is a faded form of, such as the name of a token. */
export function wordIn(color: string): string | undefined {
  return /^(?:color-mix\(in srgb, )?([\w.-]+)(?: [\d.]+%, transparent\))?$/.exec(color)?.[1];
}

/** A named colour with some of another mixed in. It goes on following the theme, as its digits would not. */
export function mixedWith(name: string, share: number, other: string): string {
  return share >= 1 ? name : `color-mix(in srgb, ${name} ${Math.round(share * 100)}%, ${other})`;
}

/** The items of a list in CSS, which may also be given as an array. */
export function itemsIn(value: unknown, separator: ',' | ' ' = ','): string[] {
  const texts = [value].flat().filter((item) => typeof item === 'string');
  return texts.flatMap((text) => split(tidy(text), separator)).filter((item) => item && !/^none$/i.test(item));
}

export interface Stop {
  readonly color: string;
  /** Its position as it was written, or nothing. */
  readonly at: string;
}

/** One layer of a background. A plain colour is one stop, with no `kind`. */
export interface Fill {
  /** The name of its function, such as `linear-gradient`. */
  readonly kind: string;
  /** Its direction or its shape, or nothing. */
  readonly setup: string;
  readonly stops: readonly Stop[];
}

export function readFill(text: string): Fill {
  const [kind = '', inside = ''] = callIn(text) ?? [];
  const gradient = READERS.background(text)[0]?.gradient;
  if (!gradient) return { kind: '', setup: '', stops: [{ color: text, at: '' }] };
  const pieces = split(inside, ',');
  const hasSetup = !split(pieces[0] ?? '', ' ').includes(gradient.stops[0]?.color ?? '');
  const stops = pieces.slice(Number(hasSetup)).flatMap((piece): Stop[] => {
    const words = split(piece, ' ');
    const color = words.find((word) => !isQuantity(word)) ?? '';
    return (words.length > 1 ? words.filter(isQuantity) : ['']).map((at) => ({ color, at }));
  });
  return { kind, setup: hasSetup ? (pieces[0] ?? '') : '', stops };
}

export function printFill({ kind, setup, stops }: Fill): string {
  if (!kind) return stops[0]?.color ?? 'transparent';
  return `${kind}(${[setup, ...stops.map(({ color, at }) => `${color} ${at}`.trim())].filter(Boolean).join(', ')})`;
}

/** Where each stop lies, in percent. Those that give no percentage are spread evenly between those that do. */
export function placesOf(stops: readonly Stop[]): number[] {
  const last = stops.length - 1;
  const given = stops.map(({ at }, index) =>
    at.endsWith('%') ? Number.parseFloat(at) : index === 0 ? 0 : index === last ? 100 : undefined,
  );
  return given.map((place, index) => {
    let [before, after] = [index, index];
    while (given[before] === undefined) before--;
    while (given[after] === undefined) after++;
    const [from = 0, to = 0] = [given[before], given[after]];
    return place ?? from + ((to - from) * (index - before)) / (after - before);
  });
}

/** Where a linear gradient heads or a conic one starts, in degrees. */
export function angleOf(fill: Fill): number {
  const { angle = 0, corner } = READERS.background(printFill(fill))[0]?.gradient ?? {};
  return Math.round((corner ? Math.atan2(corner[0], -corner[1]) / (2 * Math.PI) : angle) * 360 + 720) % 360;
}

export function withAngle(fill: Fill, degrees: number): Fill {
  if (!fill.kind.includes('conic')) return { ...fill, setup: `${degrees}deg` };
  return { ...fill, setup: `from ${degrees}deg ${fill.setup.replace(/^from\s+\S+\s*/i, '')}`.trim() };
}

export function printShadow({ x, y, blur, spread, color, inset }: Shadow): string {
  const lengths = [x, y, blur, ...(spread ? [spread] : [])].map((length) => (length ? `${rounded(length)}px` : '0'));
  return [...(inset ? ['inset'] : []), ...lengths, color].join(' ');
}

/** `filters` with another argument for one function, or without that function. The others keep their order. */
export function withFilter(filters: unknown, name: string, argument: string | undefined): string {
  const items = itemsIn(filters, ' ');
  const at = items.findIndex((item) => callIn(item)?.[0] === name);
  items.splice(at < 0 ? items.length : at, 1, ...(argument === undefined ? [] : [`${name}(${argument})`]));
  return items.join(' ') || 'none';
}
