import { clamp } from '@banneret/dispatch/internal';
import { cssOf } from '@banneret/widgets/internal';
import {
  angleOf,
  type Fill,
  hexOf,
  hsvaOf,
  itemsIn,
  mixedWith,
  placesOf,
  printFill,
  readFill,
  type Stop,
  withAngle,
} from '../model/css-pieces';
import type { Palette } from '../model/palette';
import { colorPicker, paintOf } from './color-picker';
import { element, finishEdit, iconButton, onArrows, onDrag, setAttributes, shareOf } from './elements';
import { type Input, segments, sliderRow } from './inputs';

/** How bright the second colour of a new gradient is, beside the first. */
const SHADE = 0.7;
const KINDS = ['', 'linear', 'radial', 'conic'] as const;
const KIND_CAPTIONS = ['Solid', 'Linear', 'Radial', 'Conic'];

/** A background as the page's CSS, with the theme's colours filled in. */
export function previewOf(palette: Palette, value: unknown): string {
  const layers = itemsIn(value)
    .map(readFill)
    .map((fill) => {
      const stops = fill.stops.map(({ color, at }) => ({ color: cssOf(palette.read(color)), at }));
      return fill.kind ? printFill({ ...fill, stops }) : paintOf(palette, printFill(fill));
    });
  return layers.join(', ') || 'none';
}

/** Edits a colour or a gradient by eye. Of several layers, it edits one at a time. */
export class FillEditor implements Input<unknown> {
  readonly element: HTMLElement;
  readonly #label: string;
  readonly #palette: Palette;
  readonly #set: (value: string) => void;
  readonly #layers: ReturnType<typeof segments>;
  readonly #kinds: ReturnType<typeof segments>;
  readonly #bar = element('div', { class: 'stops' });
  readonly #remove: HTMLButtonElement;
  readonly #gradient: HTMLElement;
  readonly #angle: Input<number>;
  readonly #picker: Input<string>;
  #items: string[] = [];
  #layer = 0;
  #fill: Fill = readFill('transparent');
  #stop = 0;

  constructor(label: string, palette: Palette, set: (value: string) => void) {
    this.#label = label;
    this.#palette = palette;
    this.#set = set;
    this.#layers = segments(`${label} layer`, (layer) => {
      this.#layer = layer;
      this.show(this.#items);
    });
    this.#kinds = segments(`${label} kind`, (index) => this.#changeKind(KINDS[index] ?? ''));
    this.#angle = sliderRow(label, 'angle', { min: 0, max: 360, step: 1 }, (it) =>
      this.#write(withAngle(this.#fill, it)),
    );
    this.#picker = colorPicker(label, palette, (color) => {
      if (palette.knows(color))
        this.#writeStops(this.#fill.stops.map((it, at) => (at === this.#stop ? { ...it, color } : it)));
      else set(color);
    });
    const add = iconButton('add', `Add a stop to ${label}`, () => {
      const places = placesOf(this.#fill.stops);
      const first = Math.min(this.#stop, places.length - 2);
      this.#addStop(((places[first] ?? 0) + (places[first + 1] ?? 0)) / 2);
      finishEdit(add);
    });
    this.#remove = iconButton('fold', `Remove the stop from ${label}`, () => {
      this.#writeStops(this.#fill.stops.filter((_, at) => at !== this.#stop));
      finishEdit(add);
      add.focus();
    });
    onDrag(this.#bar, (press) => {
      const held = [...this.#bar.children].indexOf(press.target as Element);
      if (held < 0) this.#addStop(100 * shareOf(this.#bar, press).x);
      else this.#choose(held);
      return { move: (event) => this.#moveStop(100 * shareOf(this.#bar, event).x), end: () => finishEdit(this.#bar) };
    });
    this.#gradient = element('div', { class: 'line' }, this.#bar, add, this.#remove);
    const parts = [this.#layers.element, this.#kinds.element, this.#gradient, this.#angle.element];
    this.element = element('div', { class: 'stack' }, ...parts, this.#picker.element);
  }

  show(value: unknown): void {
    this.#items = itemsIn(value);
    this.#layer = clamp(this.#layer, 0, Math.max(0, this.#items.length - 1));
    this.#fill = readFill(this.#items[this.#layer] ?? 'transparent');
    const { kind, stops } = this.#fill;
    this.#stop = Math.min(this.#stop, stops.length - 1);
    this.#layers.show([this.#items.map((_, at) => `Layer ${at + 1}`), this.#layer]);
    this.#layers.element.hidden = this.#items.length < 2;
    this.#kinds.show([
      KIND_CAPTIONS,
      Math.max(
        0,
        KINDS.findIndex((it) => it && kind.includes(it)),
      ),
    ]);
    this.#gradient.hidden = !kind;
    this.#angle.element.hidden = !/linear|conic/.test(kind);
    this.#angle.show(angleOf(this.#fill));
    this.#remove.disabled = stops.length < 3;
    this.#picker.show(stops[this.#stop]?.color ?? 'transparent');
    if (kind) this.#showStops();
  }

  #showStops(): void {
    const { stops } = this.#fill;
    const places = placesOf(stops);
    const bar = this.#bar;
    while (bar.children.length > stops.length) bar.lastChild?.remove();
    while (bar.children.length < stops.length) bar.append(this.#handle(bar.children.length));
    for (const [at, { color }] of stops.entries()) {
      const handle = bar.children[at] as HTMLElement;
      setAttributes(handle, { 'aria-valuenow': places[at], 'aria-current': at === this.#stop });
      handle.style.left = `${clamp(places[at] ?? 0, 0, 100)}%`;
      handle.style.setProperty('--paint', paintOf(this.#palette, color));
    }
    const across = stops.map(({ color }, at) => ({ color, at: `${places[at]}%` }));
    const flat = printFill({ kind: 'linear-gradient', setup: '90deg', stops: across });
    bar.style.setProperty('--paint', previewOf(this.#palette, flat));
  }

  #handle(index: number): HTMLElement {
    const name = `${this.#label} stop ${index + 1}`;
    const handle = element('div', { class: 'swatch', role: 'slider', tabindex: 0, 'aria-label': name });
    handle.addEventListener('focus', () => this.#choose(index));
    onArrows(handle, ({ x, y }) => this.#moveStop((placesOf(this.#fill.stops)[index] ?? 0) + x - y));
    return handle;
  }

  #choose(stop: number): void {
    this.#stop = stop;
    this.show(this.#items);
  }

  #changeKind(kind: string): void {
    const { stops } = this.#fill;
    const color = stops[0]?.color ?? 'transparent';
    const hsva = hsvaOf(this.#palette.read(color));
    const shade = hexOf({ ...hsva, value: hsva.value * SHADE, alpha: hsva.alpha || 1 });
    const darker = { color: this.#palette.names().includes(color) ? mixedWith(color, SHADE, 'black') : shade, at: '' };
    const kept = stops.map((stop) => (stop.at.endsWith('%') ? stop : { ...stop, at: '' }));
    if (!kind) this.#write({ kind, setup: '', stops: [{ color, at: '' }] });
    else this.#write({ kind: `${kind}-gradient`, setup: '', stops: kept.length > 1 ? kept : [...kept, darker] });
  }

  /** The new stop has the colour that the gradient has there. */
  #addStop(place: number): void {
    const stops = [...this.#fill.stops];
    const places = placesOf(stops);
    const at = places.filter((it) => it <= place).length;
    const [before, after] = [Math.max(0, at - 1), Math.min(at, stops.length - 1)];
    const [from = 0, to = 0] = [places[before], places[after]];
    const share = from === to ? 0 : (place - from) / (to - from);
    const color = this.#palette.mix(stops[before]?.color ?? '', stops[after]?.color ?? '', share);
    stops.splice(at, 0, { color: hexOf(hsvaOf(color)), at: `${Math.round(place)}%` });
    this.#stop = at;
    this.#writeStops(stops);
  }

  /** A stop stays between its neighbours. */
  #moveStop(place: number): void {
    const { stops } = this.#fill;
    const places = placesOf(stops);
    const at = `${Math.round(clamp(place, places[this.#stop - 1] ?? 0, places[this.#stop + 1] ?? 100))}%`;
    this.#writeStops(stops.map((stop, index) => (index === this.#stop ? { ...stop, at } : stop)));
  }

  #writeStops(stops: readonly Stop[]): void {
    this.#write({ ...this.#fill, stops });
  }

  #write(fill: Fill): void {
    this.#items[this.#layer] = printFill(fill);
    this.show(this.#items);
    this.#set(this.#items.join(', '));
  }
}
