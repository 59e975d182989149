import type { Rect } from '@banneret/dispatch';
import { type Box, emptyBox, encloses, intersect, isEmpty, overlaps, setBox, unite } from '@banneret/dispatch/internal';
import { snap } from '../geometry/snap';
import { Actions } from '../node/actions';
import { extentOf, outdateExtent, ownExtentOf } from '../node/children';
import { CLIPS, type WidgetNode } from '../node/node';

/** More areas than this cost more to keep apart than to repaint as one. */
const MAX_AREAS = 24;

/** Damage to more than this share of the screen is repaired by painting all of it. */
const MOST = 0.7;

const area = emptyBox();
const viewport = emptyBox();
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
  #areas: Box[] = [];
  #merged = false;

  get isEmpty(): boolean {
    return !this.all && this.#areas.length === 0;
  }

  addAll(): void {
    this.all = true;
    this.watcher?.(this.screen);
  }

  /** Adds a box in screen coordinates. */
  add({ left, top, right, bottom }: Box): void {
    const { scale } = this;
    const areas = this.#areas;
    setBox(
      pixels,
      Math.floor(left * scale),
      Math.floor(top * scale),
      Math.ceil(right * scale),
      Math.ceil(bottom * scale),
    );
    if (isEmpty(intersect(pixels, this.screen))) return;
    this.watcher?.(pixels);
    const last = areas[areas.length - 1];
    if (last && (this.#merged || encloses(last, pixels) || encloses(pixels, last))) {
      unite(last, pixels);
      this.all ||= this.#isMostOfScreen(sizeOf(last));
    } else if (areas.push({ ...pixels }) > MAX_AREAS) {
      this.#areas = [areas.reduce(unite)];
      this.#merged = true;
    }
  }

  /** Hands over the damage as boxes that do not overlap, or `null` for the whole screen, and starts afresh. */
  take(): Box[] | null {
    const separate: Box[] = [];
    for (const box of this.#areas) {
      for (let at = 0; at < separate.length; at++) {
        const other = separate[at];
        if (!other || !overlaps(box, other)) continue;
        unite(box, other);
        separate.splice(at, 1);
        at = -1;
      }
      separate.push(box);
    }
    const all =
      this.all || this.#isMostOfScreen(separate.reduce((sum: number, box: Box): number => sum + sizeOf(box), 0));
    this.#areas = [];
    this.all = this.#merged = false;
    return all ? null : separate;
  }

  #isMostOfScreen(size: number): boolean {
    return size > MOST * sizeOf(this.screen);
  }
}

const sizeOf = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);

/** Cuts `box` down to what the ancestors of `node` let through. It is empty if one of them does not forward `action`. */
export function visiblePart(node: WidgetNode, box: Box, action: number): Box {
  for (let child = node; child.parent; child = child.parent) {
    if (!(child.recActions & action)) return setBox(box, 0, 0, 0, 0);
    if (!(child.parent.flags & CLIPS)) continue;
    // A clip is rounded to whole pixels, so it may let a little more through than its viewport says.
    const { left, top, right, bottom } = child.parent.viewport(viewport);
    const scale = node.stage?.damage.scale ?? 1;
    intersect(box, setBox(viewport, snap(left, scale), snap(top, scale), snap(right, scale), snap(bottom, scale)));
  }
  return box;
}

function damage(node: WidgetNode, box: Box): void {
  if (!isEmpty(visiblePart(node, box, Actions.SHOWALL))) node.stage?.damage.add(box);
}

/** Damages what `node` itself paints, or a part of that in its own coordinates. */
export function damageOwn(node: WidgetNode, part?: Rect): void {
  if (!node.stage || node.stage.damage.all) return;
  const { left, top } = node;
  if (!part) damage(node, ownExtentOf(node, left, top, area));
  else
    damage(
      node,
      setBox(area, left + part.x - 1, top + part.y - 1, left + part.x + part.width + 1, top + part.y + part.height + 1),
    );
}

/** Damages what `node` and its descendants paint. */
export function damageTree(node: WidgetNode): void {
  if (node.stage && !node.stage.damage.all) damage(node, extentOf(node, node.left, node.top, area));
}

/** Makes a change to how far `node` paints. */
export function changeAppearance(node: WidgetNode, change: () => void): void {
  damageOwn(node);
  change();
  outdateExtent(node);
  damageOwn(node);
}
