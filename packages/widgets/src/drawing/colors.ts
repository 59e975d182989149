import { clamp } from '@banneret/dispatch/internal';

/** Red, green, blue and alpha from 0 to 1, premultiplied. */
export type Color = readonly [number, number, number, number];

const MAX_CACHED_COLORS = 1024;

/** Reads CSS colours as a canvas does. A colour that the canvas cannot read is black. */
export class Colors {
  readonly #known = new Map<string, Color>();
  readonly #makeProbe: () => CanvasRenderingContext2D;
  #probe: CanvasRenderingContext2D | undefined;

  /** `makeProbe` gives a context of one pixel that nothing else uses. */
  constructor(makeProbe: () => CanvasRenderingContext2D) {
    this.#makeProbe = makeProbe;
  }

  of(css: string): Color {
    let color = this.#known.get(css);
    if (color) return color;
    const [red = 0, green = 0, blue = 0, opacity = 255] = channelsIn(css) ?? this.#ask(css);
    const alpha = opacity / 255;
    color = [(red / 255) * alpha, (green / 255) * alpha, (blue / 255) * alpha, alpha];
    if (this.#known.size === MAX_CACHED_COLORS) this.#known.clear();
    this.#known.set(css, color);
    return color;
  }

  /** The colour that lies the share `t` of the way between two, as CSS mixes them. */
  mix(from: string, to: string, t: number): string {
    return cssOf(mixColors(this.of(from), this.of(to), t));
  }

  /** What `css` comes to when it is laid on four times, as the theme's `shadow` is meant to be. */
  deepen(css: string): string {
    const [red, green, blue, alpha] = this.of(css);
    const gain = (1 - (1 - alpha) ** 4) / alpha || 0;
    return cssOf([red * gain, green * gain, blue * gain, alpha * gain]);
  }

  #ask(css: string): Iterable<number> {
    this.#probe ??= this.#makeProbe();
    const probe = this.#probe;
    probe.fillStyle = '#000';
    probe.fillStyle = css;
    // A browser spells every sRGB colour in one of two ways. Reading a pixel is slower, and some browsers add noise to it.
    const spelled = channelsIn(String(probe.fillStyle));
    if (spelled) return spelled;
    probe.clearRect(0, 0, 1, 1);
    probe.fillRect(0, 0, 1, 1);
    return probe.getImageData(0, 0, 1, 1).data;
  }
}

function channelsIn(css: string): number[] | undefined {
  if (/^#([\da-f]{2}){3,4}$/i.test(css)) return css.match(/\w\w/g)?.map((pair) => Number.parseInt(pair, 16));
  const numbers = /^rgba\((\d+), ?(\d+), ?(\d+), ?([\d.]+)\)$/.exec(css)?.slice(1);
  return numbers?.map((number, at) => Math.min(255, Number(number) * (at === 3 ? 255 : 1)));
}

export function mixColors(from: Color, to: Color, t: number): Color {
  const at = (channel: 0 | 1 | 2 | 3): number => from[channel] + (to[channel] - from[channel]) * t;
  return [at(0), at(1), at(2), at(3)];
}

export function cssOf([red, green, blue, alpha]: Color): string {
  const channels = [red, green, blue].map((it) => Math.round(255 * clamp(it / alpha || 0, 0, 1)));
  return `rgba(${channels},${clamp(alpha, 0, 1).toFixed(4)})`;
}
