import { type Box, containsPoint, type Point, setBox } from './geometry';
import type { Receiver } from './receiver';

/** The key under which a widget keeps its own {@link Listener}, which saves a lookup and an object for each. */
export const LISTENER: unique symbol = Symbol('listener');

/** How a listener is hit: by its box, by asking within its `hitBounds`, or by asking about every point. */
export const HitTest = { BOX: 0, BOUNDED: 1, ANYWHERE: 2 } as const;

/**
 * The coordinates of listeners that are not seen where their boxes say, because they are moved, turned or scaled. The
 * lists know no more of transforms than this.
 */
export interface Space {
  /** False while nothing in it can be seen. */
  readonly isSeen: boolean;
  fromScreen(point: Point): Point;
  /** Changes `box` into the upright box around where it is seen. */
  boxOnScreen(box: Box): Box;
  /** The same for where it takes the pointer, which may be more. */
  reachOnScreen(box: Box): Box;
  /** The arguments of a handler, with any pointer event among them mapped into this space. */
  localize(handler: string, args: unknown[]): unknown[];
}

/** What a listener needs from the lists that it is on. */
export interface ListOwner {
  leave(listener: Listener, mask: number): void;
  release(listener: Listener, mask: number): void;
  moved(listener: Listener): void;
}

/** What the lists know about one receiver. Whoever owns the receiver keeps the geometry up to date. */
export class Listener<R extends Receiver = Receiver> {
  readonly receiver: R;
  owner: ListOwner | null = null;
  /** The lists that it is on. */
  mask = 0;
  /** When it joined. A higher stamp stands further to the front. */
  stamp = 0;
  /** A stamp for each list, kept only if it joined them at different times. */
  stamps: number[] | null = null;
  /** Its place in the hit index, or -1. */
  indexSlot = -1;
  hitTest: number = HitTest.BOX;
  greyed = false;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** The nearest listener that hides whatever lies outside its viewport. */
  clipper: Listener | null = null;
  /** The coordinates that its box is in, unless those are the screen's. */
  space: Space | null = null;
  /** While it is greyed: who is offered, in its place, the events that stop at it. That is how it still shows a tooltip. */
  standIn?(): Listener | undefined;
  /** The world layer that it lies in. It then blocks only clicks and the hover, and a drag that it has no use for goes behind that layer. */
  worldAround?(): Listener | undefined;
  /** Whether a point in its space lies in a corner of its box that is rounded off. */
  roundsOff?(point: Point): boolean;

  constructor(receiver: R) {
    this.receiver = receiver;
  }

  stampIn(list: number): number {
    return this.stamps?.[31 - Math.clz32(list)] ?? this.stamp;
  }

  /** Whether its handlers for `list` may be called. */
  hears(list: number): boolean {
    return (this.mask & list) !== 0 && !this.greyed;
  }

  /** Decided each time it joins a list. Nothing tells the lists when a plain object moves, so it is always asked. */
  chooseHitTest(): number {
    return HitTest.ANYWHERE;
  }

  /** The part of its space in which it shows the listeners that it clips. */
  viewport(out: Box): Box {
    return setBox(out, this.left, this.top, this.left + this.width, this.top + this.height);
  }

  /** Where a point on the screen lies in its space. */
  fromScreen(point: Point): Point {
    return this.space ? this.space.fromScreen(point) : point;
  }

  boxHolds(point: Point): boolean {
    const { left, top } = this;
    return point.x >= left && point.y >= top && point.x < left + this.width && point.y < top + this.height;
  }

  /** Whether a clipper hides a point on the screen from it. */
  isClippedAt(point: Point): boolean {
    for (let clipper = this.clipper; clipper; clipper = clipper.clipper) {
      const local = clipper.fromScreen(point);
      const { x, y } = local;
      const { left, top, right, bottom } = clipper.viewport(scratch);
      if (x < left || y < top || x >= right || y >= bottom || clipper.roundsOff?.(local)) return true;
    }
    return false;
  }

  /** Whether it wants an event at a point on the screen. This may run the receiver's own code. */
  accepts(onScreen: Point, list: number): boolean {
    if (this.space?.isSeen === false || this.isClippedAt(onScreen)) return false;
    const point = this.fromScreen(onScreen);
    if (this.hitTest === HitTest.BOX) return this.boxHolds(point);
    const { receiver } = this;
    if (!receiver.receiveEvent) return receiver.pos !== undefined && containsPoint(receiver.pos, point);
    const bounds = receiver.hitBounds;
    return (!bounds || containsPoint(bounds, point)) && receiver.receiveEvent(point, list);
  }
}

const scratch: Box = { left: 0, top: 0, right: 0, bottom: 0 };
