import {
  type Box,
  emptyBox,
  encloses,
  grow,
  intersect,
  isEmpty,
  overlaps,
  setBox,
  unite,
} from '@banneret/dispatch/internal';
import { overshootAt } from './overshoot';
import { toUnits } from './target';

/** More areas than this cost more to keep apart than to repaint as one. */
const MAX_AREAS = 24;

/** Damage to more than this share of the screen is repaired by painting all of it. */
const MOST = 0.7;

const pixels = emptyBox();

/** The device pixels that the next frame must paint again. */
export class Damage {
  /** Device pixels for each unit of screen coordinates. */
  scale = 1;
  readonly screen: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Whether it is the whole screen. */
  all = true;
  /** Told of each box as it is added, for the inspector. */
  watcher: ((box: Box) => void) | undefined;
  /** How often everything was damaged at once, which outdates every kept picture too. */
  resets = 0;
  /** Gives the boxes, in screen coordinates, that can only be painted whole. */
  wholes: (() => readonly Box[]) | undefined;
  areas: Box[] = [];
  merged = false;

  get isEmpty(): boolean {
    return !this.all && this.areas.length === 0;
  }

  addAll(): void {
    this.all = true;
    this.resets++;
    this.watcher?.(this.screen);
  }

  /** Adds a box in screen coordinates. */
  add(box: Box): void {
    const areas = this.areas;
    if (isEmpty(this.#toPixels(box, overshootAt(this.scale), pixels))) return;
    this.watcher?.(pixels);
    const last = areas[areas.length - 1];
    if (last && (this.merged || encloses(last, pixels) || encloses(pixels, last))) {
      unite(last, pixels);
      this.all ||= this.#isMostOfScreen(sizeOf(last));
    } else if (areas.push({ ...pixels }) > MAX_AREAS) {
      this.areas = [areas.reduce(unite)];
      this.merged = true;
    }
  }

  /** Hands over the damage as boxes that do not overlap, or `null` for the whole screen, and starts afresh. */
  take(): Box[] | null {
    const separate: Box[] = [];
    const wholes = new Set(this.wholes?.().map((box) => this.#toPixels(box, 1, emptyBox())));
    for (const box of this.areas) {
      for (let at = 0; at < separate.length; at++) {
        const other = separate[at];
        if (!other || !overlaps(box, other)) continue;
        unite(box, other);
        separate.splice(at, 1);
        at = -1;
      }
      separate.push(box);
      for (const whole of wholes) if (overlaps(box, whole) && wholes.delete(whole)) this.areas.push(whole);
    }
    const all =
      this.all || this.#isMostOfScreen(separate.reduce((sum: number, box: Box): number => sum + sizeOf(box), 0));
    this.areas = [];
    this.all = this.merged = false;
    return all ? null : separate;
  }

  /** Some device pixels in screen coordinates. */
  toUnits(box: Box): Box {
    return toUnits(box, this);
  }

  #toPixels({ left, top, right, bottom }: Box, margin: number, out: Box): Box {
    const { scale } = this;
    const { floor, ceil } = Math;
    setBox(out, floor(left * scale), floor(top * scale), ceil(right * scale), ceil(bottom * scale));
    return intersect(grow(out, margin), this.screen);
  }

  #isMostOfScreen(size: number): boolean {
    return size > MOST * sizeOf(this.screen);
  }
}

export const sizeOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);

/** Makes `to` the same as `from`. */
export function copyDamage({ scale, screen, all, areas, merged }: Damage, to: Damage): void {
  Object.assign(to, { scale, all, merged, areas: areas.map((box) => ({ ...box })) });
  Object.assign(to.screen, screen);
}
