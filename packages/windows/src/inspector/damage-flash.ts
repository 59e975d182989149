import type { Rect } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import { type Brush, everyFrame, Widget } from '@banneret/widgets';
import { type Damage, nodeOf } from '@banneret/widgets/internal';

const FLASH_MS = 250;
const MAX_FLASHES = 200;

interface Flash {
  readonly area: Rect;
  left: number;
}

/** Tints what was damaged for a moment, and outlines one widget. */
export class DamageFlash extends Widget {
  watching = true;
  readonly #damage: Damage | undefined;
  readonly #ignored: Widget;
  #fresh: Rect[] = [];
  #flashes: Flash[] = [];
  #outline: Rect | undefined;
  /** Its own repaints must not flash, or they would never end. */
  #redrawing = false;

  constructor(overlay: Widget, ignored: Widget) {
    super({ parent: overlay, anchor: 'fill' });
    this.#damage = nodeOf(overlay).scene?.damage;
    this.#ignored = ignored;
    if (this.#damage) this.#damage.watcher = (box: Box): void => this.#notice(box);
    everyFrame(this, (ms) => this.#fade(ms));
  }

  outline(area: Rect | undefined): void {
    if (JSON.stringify(area) === JSON.stringify(this.#outline)) return;
    this.#repaint(this.#outline);
    this.#outline = area;
    this.#repaint(area);
  }

  override dispose(): void {
    if (this.#damage) this.#damage.watcher = undefined;
    super.dispose();
  }

  override paintWith(brush: Brush): void {
    for (const { area } of this.#flashes) brush.box(area.x, area.y, area.width, area.height, 0, 'rgba(255,0,140,0.22)');
    const area = this.#outline;
    if (area) brush.box(area.x, area.y, area.width, area.height, 0, undefined, '#2ef0ff', 2);
  }

  #notice({ left, top, right, bottom }: Box): void {
    const scale = this.#damage?.scale ?? 1;
    if (this.#redrawing || !this.watching || this.#fresh.length >= MAX_FLASHES) return;
    const { pos } = this.#ignored;
    if (left / scale >= pos.x - 1 && top / scale >= pos.y - 1) return;
    this.#fresh.push({
      x: left / scale,
      y: top / scale,
      width: (right - left) / scale,
      height: (bottom - top) / scale,
    });
  }

  #fade(ms: number): void {
    for (const flash of this.#flashes) flash.left -= ms;
    const all = [...this.#flashes, ...this.#fresh.map((area: Rect): Flash => ({ area, left: FLASH_MS }))];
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
