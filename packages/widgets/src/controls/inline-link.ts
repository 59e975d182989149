import {
  containsPoint,
  type HandlerResult,
  type Point,
  type PointerInput,
  type Rect,
  type ShortcutInput,
} from '@banneret/dispatch';
import type { Brush } from '../drawing/brush';
import type { Description } from '../widget/description';
import { mirrorRect } from '../widget/mirror';
import { markPart, sendFeedback } from '../widget/send-feedback';
import type { Widget } from '../widget/widget';
import { Control } from './control';

/** The part of a rich label that listens for one link. The label draws it. Its box is the link's first line. */
export class InlineLink extends Control {
  readonly #words: string;
  readonly #follow: () => void;
  /** One box for each line that it is on, in the label's coordinates. */
  #boxes: readonly Rect[] | undefined;

  constructor(label: Widget, words: string, follow: () => void) {
    super({ parent: label, cursor: 'pointer', width: 0, height: 0 });
    markPart(this, label);
    this.#words = words;
    this.#follow = follow;
  }

  override get hitBounds(): Rect | undefined {
    return this.parent?.pos;
  }

  override get focusOnPress(): boolean {
    return false;
  }

  /** With no boxes, it has been cut off by an ellipsis, and can be neither seen nor focused. */
  cover(boxes: readonly Rect[]): void {
    const [first] = boxes;
    const wasCut = this.#boxes?.length === 0;
    this.#boxes = boxes;
    if (first) this.setBounds(mirrorRect(this.parent ?? this, first).x, first.y, first.width, first.height);
    if (first && wasCut) this.enable();
    else if (!first && !wasCut) this.disable();
    this.redraw();
  }

  override receiveEvent(point: Point, _kind: number): boolean {
    const { x, y } = this.parent?.pos ?? this.pos;
    return this.#boxes?.some((box) => containsPoint(box, { x: point.x - x, y: point.y - y })) === true;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#follow();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut !== 'accept' || !this.focused) return super.keyPressed(event);
    if (event.repeat) return;
    sendFeedback(this, 'click');
    this.#follow();
  }

  override redraw(part?: Rect): void {
    super.redraw(part);
    this.parent?.redraw();
  }

  override paintFocus(brush: Brush): void {
    brush.focusRing(this.theme, -3, -1, this.width + 6, this.height + 2, this.theme.radius / 2 + 1);
  }

  override describe(): Description {
    return this.describeAs({ role: 'link', name: this.#words });
  }
}
