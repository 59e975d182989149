import type { Rect } from '@banneret/dispatch';
import { type Box, rectOf } from '@banneret/dispatch/internal';
import { type Brush, everyFrame, Widget } from '@banneret/widgets';
import { followScene, nodeOf } from '@banneret/widgets/internal';

const FLASH_MS = 250;
const MAX_FLASHES = 200;

interface Flash {
  readonly area: Rect;
  left: number;
}

/** Tints what was damaged for a moment, and outlines one widget. */
export class DamageFlash extends Widget {
  readonly #ignored: Widget | undefined;
  #fresh: Rect[] = [];
  #flashes: Flash[] = [];
  #outline: Rect | undefined;
  /** Its own repaints must not flash, or they would never end. */
  #redrawing = false;

  constructor(overlay: Widget, ignored: Widget | undefined, isOn: () => boolean) {
    super({ parent: overlay, anchor: 'fill' });
    this.#ignored = ignored;
    followScene(nodeOf(this), ({ damage }) => {
      damage.watcher = (box) => isOn() && this.#notice(box, damage.scale);
      return () => (damage.watcher = undefined);
    });
    everyFrame(this, (ms) => this.#fade(ms));
  }

  outline(area: Rect | undefined): void {
    if (JSON.stringify(area) === JSON.stringify(this.#outline)) return;
    this.#repaint(this.#outline);
    this.#outline = area;
    this.#repaint(area);
  }

  override paintWith(brush: Brush): void {
    for (const { area } of this.#flashes) brush.box(area.x, area.y, area.width, area.height, 0, 'rgba(255,0,140,0.22)');
    const area = this.#outline;
    if (area) brush.box(area.x, area.y, area.width, area.height, 0, undefined, '#2ef0ff', 2);
  }

  #notice(pixels: Box, scale: number): void {
    if (this.#redrawing || this.#fresh.length >= MAX_FLASHES) return;
    const { x, y, width, height } = rectOf(pixels);
    const area = { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
    const ignored = this.#ignored?.pos;
    if (!ignored || area.x < ignored.x - 1 || area.y < ignored.y - 1) this.#fresh.push(area);
  }

  #fade(ms: number): void {
    for (const flash of this.#flashes) flash.left -= ms;
    const all = [...this.#flashes, ...this.#fresh.map((area) => ({ area, left: FLASH_MS }))];
    this.#flashes = all.filter((flash) => flash.left > 0).slice(-MAX_FLASHES);
    for (const flash of all)
      if (!this.#flashes.includes(flash) || this.#fresh.includes(flash.area)) this.#repaint(flash.area);
    this.#fresh = [];
  }

  #repaint(area: Rect | undefined): void {
    this.#redrawing = true;
    if (area) this.redraw(area);
    this.#redrawing = false;
  }
}
