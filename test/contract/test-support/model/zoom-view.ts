import type { ModelEngine } from './engine';
import { GESTURE, HOVER, KEY_NAME, LCLICK, type Point, type Spec, TIME, WHEEL } from './spec';
import { ModelWidget } from './widget';

/** Shows its content through one transform, which the wheel, pans and pinches change. */
export class ModelZoomView extends ModelWidget {
  readonly content: ModelWidget;

  constructor(engine: ModelEngine, spec: Spec, parent: ModelWidget) {
    const used = LCLICK | HOVER | WHEEL | GESTURE | KEY_NAME | TIME;
    super(engine, { ...spec, used, blocksPointer: true, clip: true, focusable: false }, parent);
    const bare = { used: 0, blocksPointer: false, clip: false, focusable: false, zooms: undefined };
    this.content = new ModelWidget(engine, { ...spec, ...bare, x: 0, y: 0 }, this);
    Object.assign(this.content.transform, { originX: 0, originY: 0 });
  }

  override call(handler: string, event?: any) {
    if (handler === 'gesturePanning') this.pan(event.dx, event.dy);
    if (handler === 'gesturePinch') this.zoom(event.scale, event);
    if (handler === 'wheelScrolled') {
      this.pan(-event.dx, 0);
      this.zoom(Math.exp(-0.002 * event.dy), event);
    }
    return handler !== 'keyNamePressed';
  }

  /** Half of the view, or all of a smaller content, stays covered. */
  private pan(dx: number, dy: number) {
    const { transform, children } = this.content;
    const within = (offset: number, length: number, room: number) => {
      const kept = Math.min(length, room / 2);
      return Math.min(Math.max(offset, kept - length), room - kept);
    };
    const width = Math.max(...children.map((child) => child.x + child.width)) * transform.scaleX;
    const height = Math.max(...children.map((child) => child.y + child.height)) * transform.scaleX;
    transform.offsetX = within(transform.offsetX + dx, width, this.width);
    transform.offsetY = within(transform.offsetY + dy, height, this.height);
  }

  /** What is under `point` stays there. */
  private zoom(factor: number, point: Point) {
    const { transform } = this.content;
    const { minZoom, maxZoom } = this.spec.zooms!;
    const before = transform.scaleX;
    transform.scaleX = transform.scaleY = Math.min(Math.max(before * factor, minZoom), maxZoom);
    const shrinks = 1 - transform.scaleX / before;
    this.pan(
      (point.x - this.pos.x - transform.offsetX) * shrinks,
      (point.y - this.pos.y - transform.offsetY) * shrinks,
    );
  }
}
