import type { WidgetNode } from '../node/node';
import type { PicturePlan } from './layer-picture';

// The numbers of a row. Each is followed by the same for the other axis.
/** The widget's offset. */
export const OFFSET = 0;
/** The point of the world that it stands on. */
export const POINT = 2;
/** How far the offset is from that point, or `NaN` if that must be worked out again. */
export const FROM_POINT = 4;
/** Where its kept picture starts and ends without the offset, in the coordinates of `pos`. */
export const START = 6;
export const END = 8;
const ROW = 10;

/**
 * Where the widgets of one world layer are, and what they were last drawn from, as the rows of a table.
 *
 * A frame in which hundreds of widgets move would spend most of its time fetching their objects from memory. So once a widget has been
 * drawn from a picture that its offset alone puts in place, it is moved and drawn from its row, and nothing else of it is read. Any other
 * change to it drops that picture from the row until it is next painted.
 */
export class Slides {
  readonly layer: WidgetNode;
  /** The widget of each row. */
  readonly nodes: (WidgetNode | undefined)[] = [];
  /** What a back end last drew each from. */
  readonly pictures: (object | undefined)[] = [];
  /** The version of the hit index that knows that a row's widgets move. */
  readonly indexedIn: number[] = [];
  /** The pixels that the pictures have for each unit. */
  density = 0;
  #numbers = new Float64Array(16 * ROW);
  readonly #freeRows: number[] = [];

  constructor(layer: WidgetNode) {
    this.layer = layer;
  }

  /** Returns a row for `node`. */
  add(node: WidgetNode): number {
    const row = this.#freeRows.pop() ?? this.nodes.length;
    if (row * ROW === this.#numbers.length) this.#grow();
    this.nodes[row] = node;
    this.indexedIn[row] = -1;
    this.write(row, OFFSET, 0, 0);
    this.reset(row);
    return row;
  }

  remove(row: number): void {
    this.nodes[row] = this.pictures[row] = undefined;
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
    const node = this.nodes[row];
    if (node?.parent !== this.layer) return;
    if (density !== this.density) this.pictures.fill(undefined);
    this.density = density;
    this.pictures[row] = picture;
    this.indexedIn[row] = indexedIn;
    const x = node.left + left;
    const y = node.top + top;
    this.write(row, START, x, y);
    this.write(row, END, x + (pixels.right - pixels.left) / density, y + (pixels.bottom - pixels.top) / density);
  }

  hasPicture(row: number): boolean {
    return this.pictures[row] !== undefined;
  }

  dropPicture(row: number): void {
    this.pictures[row] = undefined;
  }

  /** Drops all that a row knows of its widget's box. */
  reset(row: number): void {
    this.dropPicture(row);
    this.write(row, FROM_POINT, Number.NaN, Number.NaN);
  }

  resetAll(): void {
    for (let row = 0; row < this.nodes.length; row++) this.reset(row);
  }

  #grow(): void {
    const old = this.#numbers;
    this.#numbers = new Float64Array(2 * old.length);
    this.#numbers.set(old);
  }
}
