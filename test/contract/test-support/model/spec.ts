// The files of this folder are the contract, written as plainly as it can be: arrays, a linear walk and a full repaint.
// They share no code with the toolkit. This one holds what the model and a program agree on.

export const [LCLICK, SHOW_POPUP, HOVER, MOVE, DRAG, DRAG_POPUP, WHEEL, GESTURE] = [1, 4, 8, 16, 32, 64, 128, 256];
export const [KEY_NAME, TEXTINPUT, TIME, INPUT_MODE_CHANGE] = [1024, 2048, 4096, 8192];
export const LISTS = [
  LCLICK,
  SHOW_POPUP,
  HOVER,
  MOVE,
  DRAG,
  DRAG_POPUP,
  WHEEL,
  GESTURE,
  KEY_NAME,
  TEXTINPUT,
  TIME,
  INPUT_MODE_CHANGE,
];
export const [ACTIVATE, DEACTIVATE, UPDATE, SHOWALL, SHARE_POS] = [1, 2, 4, 8, 16];

export const THEME = { radius: 4, border: 'transparent', focusRing: 'rgba(255,200,0,0.8)' };

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface Pointer extends Point {
  pointer: 'mouse' | 'touch' | 'pen';
}

export interface Screen {
  width: number;
  height: number;
  pixelRatio: number;
  layerMemory?: number;
  /** The model then paints nothing, and the toolkit has no inertia, which the model lacks. */
  inputOnly?: boolean;
}

export interface Spec extends Rect {
  id: number;
  used: number;
  blocksPointer: boolean;
  clip: boolean;
  focusable: boolean;
  /** How it decides what hits it: its box, the left half of it, or a wider box. */
  shape: 'box' | 'half' | 'wide' | 'wideWithBounds';
  look: 'none' | 'curves' | 'brush' | 'panel' | 'animated';
  /** What its override of `showAll` does around the cascade, if it has one. */
  wrap: 'none' | 'framed' | 'faded';
  color: string;
  /** With these, it is a world layer. The program changes them between frames. */
  units?: Unit[];
  /** With these limits, it is a zoom view. */
  zooms?: { minZoom: number; maxZoom: number };
}

/** An item of a world layer. */
export interface Unit {
  /** Its widget, and then the children of that. */
  specs: Spec[];
  seenAt: (Point & { scale: number; depth: number }) | undefined;
}

/** The code of a program's widgets. */
export interface Script {
  /** Runs a handler, and says whether it passes the event on. */
  handle(id: number, handler: string, args: unknown[]): boolean;
  /** The body of `paint`, or of `show` if the look is animated. */
  draw(ctx: any, spec: Spec, width: number, height: number): void;
  /** The body of `showAll`. `cascade` is the call to `super`. */
  showAll(ctx: any, spec: Spec, pos: Rect, cascade: () => void): void;
  /** Gets the input that no widget took. */
  unhandled(event: any): void;
}

export function shapeHolds(shape: Spec['shape'], pos: Rect, point: Point) {
  const reach = shape.startsWith('wide') ? 6 : 0;
  const width = shape === 'half' ? pos.width / 2 : pos.width;
  return (
    point.x >= pos.x - reach &&
    point.x < pos.x + width + reach &&
    point.y >= pos.y - reach &&
    point.y < pos.y + pos.height + reach
  );
}
