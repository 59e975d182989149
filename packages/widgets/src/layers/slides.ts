import { type Box, EVERYWHERE, emptyBox, setBox } from '@banneret/dispatch/internal';
import { sizeOf } from '../drawing/damage';
import type { Target } from '../drawing/target';
import { childListOf, outdateExtent } from '../node/children';
import type { Areas, SlideList } from '../node/layer';
import type { WidgetNode } from '../node/node';
import { damageAround } from '../passes/damage';
import { compositorOf, nearestPixel } from './compositor';
import { KeptPicture } from './kept-picture';
import type { PicturePlan } from './layer-picture';
import { type NodeTransform, transformFor } from './node-transform';

/** If more widgets than this move, the damage merges their areas anyway. */
const FEW = 24;
/** A move shorter than this is the noise of arithmetic. */
const NOISE = 1e-9;

// The numbers of a row. Each is followed by the same for the other axis.
/** The widget's offset. */
export const OFFSET = 0;
/** The point of the world that it stands on. */
export const POINT = 2;
/** How far the offset is from that point, or `NaN` if that must be worked out again. */
export const FOOT = 4;
/** Where its kept picture starts and ends without the offset, in the coordinates of `pos`. */
const START = 6;
const END = 8;
const ROW = 10;

/** A widget whose kept picture has left an offset. */
interface Move {
  readonly node: WidgetNode;
  readonly row: number;
  readonly fromX: number;
  readonly fromY: number;
}

/** Draws a kept picture with its corner on a pixel, and says whether it could. */
export type DrawKept = (picture: object, x: number, y: number) => boolean;

/**
 * Where the widgets of one world layer are, and what they were last drawn from, as the rows of a table.
 *
 * A frame in which hundreds of widgets move would spend most of its time fetching their objects from memory. So once a widget has been
 * drawn from a picture that its offset alone puts in place, it is moved and drawn from its row, and nothing else of it is read. Any other
 * change to it drops that picture from the row until it is next painted.
 */
export class Slides implements SlideList<WidgetNode> {
  readonly layer: WidgetNode;
  #numbers = new Float64Array(16 * ROW);
  readonly #nodes: (WidgetNode | undefined)[] = [];
  readonly #pictures: (object | undefined)[] = [];
  /** The version of the hit index that knows that a row's widgets move. */
  readonly #indexedIn: number[] = [];
  readonly #freeRows: number[] = [];
  /** The rows, by where their widgets came in the last paint. */
  readonly #painted: number[] = [];
  /** The pixels that the pictures have for each unit. */
  #density = 0;
  /** The first few moves of kept pictures in this round, and all that any of them has left or reached. */
  readonly #moves: Move[] = [];
  readonly #swept = emptyBox();
  #indexVersion = -1;

  constructor(layer: WidgetNode) {
    this.layer = layer;
    childListOf(layer).slides = this;
  }

  /** Returns a row for `node`. */
  add(node: WidgetNode): number {
    const row = this.#freeRows.pop() ?? this.#nodes.length;
    if (row * ROW === this.#numbers.length) this.#grow();
    this.#nodes[row] = node;
    this.#indexedIn[row] = -1;
    this.write(row, OFFSET, 0, 0);
    this.reset(row);
    return row;
  }

  remove(row: number): void {
    this.#nodes[row] = this.#pictures[row] = undefined;
    this.#freeRows.push(row);
  }

  read(row: number, column: number): number {
    // The cast is in range.
    return this.#numbers[row * ROW + column] as number;
  }

  write(row: number, column: number, x: number, y: number): void {
    this.#numbers[row * ROW + column] = x;
    this.#numbers[row * ROW + column + 1] = y;
  }

  /** Notes what a back end has drawn a row's widget from. */
  keep(row: number, picture: object, { left, top, pixels, density }: PicturePlan, indexedIn: number): void {
    const node = this.#nodes[row];
    if (node?.parent !== this.layer) return;
    if (density !== this.#density) this.#pictures.fill(undefined);
    this.#density = density;
    this.#pictures[row] = picture;
    this.#indexedIn[row] = indexedIn;
    const x = node.left + left;
    const y = node.top + top;
    this.write(row, START, x, y);
    this.write(row, END, x + (pixels.right - pixels.left) / density, y + (pixels.bottom - pixels.top) / density);
  }

  hasPicture(row: number): boolean {
    return this.#pictures[row] !== undefined;
  }

  dropPicture(row: number): void {
    this.#pictures[row] = undefined;
  }

  /** Drops all that a row knows of its widget's box. */
  reset(row: number): void {
    this.dropPicture(row);
    this.write(row, FOOT, Number.NaN, Number.NaN);
  }

  resetAll(): void {
    for (let row = 0; row < this.#nodes.length; row++) this.reset(row);
  }

  /** Begins a round of moves, which {@link endMoves} must end. */
  beginMoves(): void {
    this.#indexVersion = this.layer.scene?.lists.indexVersion ?? -1;
  }

  /** Moves a row's widget to its point if the row knows enough for that, and says whether it does. */
  followPoint(row: number): boolean {
    const x = this.read(row, POINT) + this.read(row, FOOT);
    if (Number.isNaN(x) || !this.hasPicture(row)) return false;
    this.move(row, x, this.read(row, POINT + 1) + this.read(row, FOOT + 1));
    return true;
  }

  /** Gives a row's widget a new offset. If it has a picture, the damage and the extents hear of that when the round ends. */
  move(row: number, x: number, y: number): void {
    const { abs, min, max } = Math;
    const fromX = this.read(row, OFFSET);
    const fromY = this.read(row, OFFSET + 1);
    const node = this.#nodes[row];
    if (!node || abs(x - fromX) + abs(y - fromY) < NOISE) return;
    if (!this.hasPicture(row)) return this.#moveAlone(row, transformFor(node), x, y);
    const swept = this.#swept;
    swept.left = min(swept.left, this.read(row, START) + min(x, fromX));
    swept.top = min(swept.top, this.read(row, START + 1) + min(y, fromY));
    swept.right = max(swept.right, this.read(row, END) + max(x, fromX));
    swept.bottom = max(swept.bottom, this.read(row, END + 1) + max(y, fromY));
    if (this.#moves.length <= FEW) this.#moves.push({ node, row, fromX, fromY });
    this.write(row, OFFSET, x, y);
    if (this.#indexedIn[row] !== this.#indexVersion) this.#indexedIn[row] = transformFor(node).reindex();
  }

  endMoves(): void {
    const moves = this.#moves;
    const first = moves[0];
    if (!first) return;
    if (moves.length > FEW) {
      childListOf(this.layer).extents = null;
      outdateExtent(first.node);
      damageAround(first.node, this.#swept);
    } else {
      for (const { node, row, fromX, fromY } of moves) {
        outdateExtent(node);
        damageAround(node, this.#boxAt(row, fromX, fromY));
        damageAround(node, this.#boxAt(row, this.read(row, OFFSET), this.read(row, OFFSET + 1)));
      }
    }
    moves.length = 0;
    setBox(this.#swept, Infinity, Infinity, -Infinity, -Infinity);
  }

  paint(
    children: readonly (WidgetNode | null)[],
    target: Target,
    region: Areas,
    paintChild: (child: WidgetNode) => void,
  ): void {
    const resets = this.layer.scene?.damage.resets;
    const draw: DrawKept = (picture, x, y) => {
      if (!(picture instanceof KeptPicture) || picture.paintedAt !== resets) return false;
      compositorOf(target).drawAt(picture, x, y);
      picture.usedAt = picture.store.frame;
      return true;
    };
    this.paintWith(draw, children, target, region, paintChild);
  }

  /** Paints some children in order: with `draw` if their picture suits the target and lies within the region, or else with `paintChild`. */
  paintWith(
    draw: DrawKept,
    children: readonly (WidgetNode | null)[],
    { scale, origin }: Pick<Target, 'scale' | 'origin'>,
    { areas, isWhole }: Areas,
    paintChild: (child: WidgetNode) => void,
  ): void {
    const { left, top, right, bottom }: Box = isWhole ? EVERYWHERE : largestOf(areas);
    for (let at = 0; at < children.length; at++) {
      const child = children[at];
      if (!child) continue;
      const row = this.#rowOf(child, at);
      const picture = row >= 0 && scale === this.#density && !origin ? this.#pictures[row] : undefined;
      if (picture !== undefined) {
        const dx = this.read(row, OFFSET);
        const dy = this.read(row, OFFSET + 1);
        const x = this.read(row, START) + dx;
        const y = this.read(row, START + 1) + dy;
        const isInside =
          x >= left && y >= top && this.read(row, END) + dx <= right && this.read(row, END + 1) + dy <= bottom;
        if (isInside && draw(picture, nearestPixel(x * scale), nearestPixel(y * scale))) continue;
      }
      if (child.parent === this.layer) paintChild(child);
    }
  }

  /** The row of `child`, or -1. The child is not read if it came at the same place in the last paint. */
  #rowOf(child: WidgetNode, at: number): number {
    const last = this.#painted[at];
    if (last !== undefined && this.#nodes[last] === child) return last;
    // `NodeTransform` is the only implementation of a transform.
    const slide = (child.extras?.nodeTransform as NodeTransform | undefined)?.slide;
    if (slide?.slides !== this) return -1;
    this.#painted[at] = slide.row;
    return slide.row;
  }

  /** Where a row's picture lies with an offset. */
  #boxAt(row: number, x: number, y: number): Box {
    const left = this.read(row, START) + x;
    const top = this.read(row, START + 1) + y;
    return { left, top, right: this.read(row, END) + x, bottom: this.read(row, END + 1) + y };
  }

  #grow(): void {
    const old = this.#numbers;
    this.#numbers = new Float64Array(2 * old.length);
    this.#numbers.set(old);
  }

  #moveAlone(row: number, transform: NodeTransform, x: number, y: number): void {
    transform.beginChange();
    this.write(row, OFFSET, x, y);
    transform.endChange(false);
  }
}

/** Where a crowd moves, that is the area which holds it. */
function largestOf(areas: readonly Box[]): Box {
  return areas.reduce((largest, area) => (sizeOf(area) > sizeOf(largest) ? area : largest), areas[0] ?? emptyBox());
}
