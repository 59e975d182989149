import {
  Events,
  type HandlerResult,
  type MotionInput,
  type Point,
  type PointerInput,
  type Rect,
} from '@banneret/dispatch';
import {
  type Brush,
  type LookDescription,
  type Part,
  pointWithin,
  rtlBrush,
  transformOf,
  Widget,
} from '@banneret/widgets';
import { mirrorStep } from '@banneret/widgets/controls';
import { isMirrored, markPart } from '@banneret/widgets/kit';
import { pointAround } from './dialog-frame';

/** How far inside an edge it can be taken hold of, and how far outside by a mouse and by a finger. */
const INSIDE = 5;
const OUTSIDE = 4;
const OUTSIDE_FOR_TOUCH = 14;
/** How far along an edge its corner reaches. The corner that is marked is a square of this side. */
const CORNER = 16;

/** Its colour is that of the lines in the corner. */
const MARK: Part = { name: 'paneCorner', look: () => ({ color: 'borderStrong' }) };

/** Moves some edges of a pane's box. Along each axis, -1 in `edges` is the edge where it starts, 1 is the other, and 0 is neither. */
export type Resize = (from: Rect, edges: Point, by: Point) => void;

/** Lies over a pane and holds its grips. While it is `resizable`, a pointer resizes the pane by the band along its edges. */
export class PaneEdges extends Widget {
  readonly #pane: Widget;
  readonly #resize: Resize;
  #held: { readonly edges: Point; readonly at: Point; readonly box: Rect } | undefined;

  constructor(pane: Widget, resize: Resize) {
    super({ parent: pane, anchor: 'fill' });
    markPart(this, pane);
    // It comes first for Tab, and is painted over the content.
    transformOf(this).zIndex = 1;
    this.#pane = pane;
    this.#resize = resize;
  }

  get resizable(): boolean {
    return this.used !== 0;
  }

  set resizable(resizable: boolean) {
    this.used = resizable ? Events.LCLICK | Events.DRAG | Events.HOVER | Events.MOVE : 0;
    this.redraw();
  }

  override get hitBounds(): Rect {
    const { x, y, width, height } = this.pos;
    const reach = OUTSIDE_FOR_TOUCH;
    return { x: x - reach, y: y - reach, width: width + 2 * reach, height: height + 2 * reach };
  }

  override receiveEvent(point: Point): boolean {
    return this.#edgesAt(point) !== undefined;
  }

  override mouseMoved(event: PointerInput): HandlerResult {
    const edges = this.#held?.edges ?? this.#edgesAt(event);
    if (!edges) return;
    const falls = edges.x * edges.y > 0 !== isMirrored(this);
    this.cursor = `${edges.y === 0 ? 'ew' : edges.x === 0 ? 'ns' : falls ? 'nwse' : 'nesw'}-resize`;
  }

  override clickPressed(event: PointerInput): HandlerResult {
    const edges = this.#edgesAt(event);
    const { x, y, width, height } = this.#pane;
    this.#held = edges && { edges, at: pointAround(this.#pane, this, event), box: { x, y, width, height } };
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    if (!this.#held) return;
    const { edges, at, box } = this.#held;
    const { x, y } = pointAround(this.#pane, this, event);
    const { parent } = this.#pane;
    // A pane may run the other way than what it is placed in.
    const across = isMirrored(this) === isMirrored(parent) ? edges.x : -edges.x;
    this.#resize(box, { x: across, y: edges.y }, { x: mirrorStep(parent, x - at.x), y: y - at.y });
  }

  override clickReleased(): void {
    this.#held = undefined;
  }

  override clickCancel(): void {
    this.#held = undefined;
  }

  override describeLook(): LookDescription {
    return { parts: [MARK] };
  }

  override paintWith(given: Brush): void {
    if (!this.resizable) return;
    const brush = rtlBrush(given, this);
    const color = brush.part(MARK, this.width - CORNER, this.height - CORNER, CORNER, CORNER);
    const [x, y] = [this.width - 5, this.height - 5];
    const lines = [4, 8].map((length) => [x - length, y, x, y - length]);
    if (color) brush.line(lines, color, 1.5);
  }

  #edgesAt(point: Point): Point | undefined {
    const { x, y } = pointWithin(this, point);
    const { width, height } = this;
    const outside = this.stage?.events.inputMode === 'touch' ? OUTSIDE_FOR_TOUCH : OUTSIDE;
    const depth = Math.min(x, y, width - x, height - y);
    const onMark = x > width - CORNER && y > height - CORNER;
    if (depth < -outside || (depth > INSIDE && !onMark)) return undefined;
    const edgeAt = (at: number, length: number): number => (at > length - CORNER ? 1 : at < CORNER ? -1 : 0);
    return { x: edgeAt(x, width), y: edgeAt(y, height) };
  }
}
