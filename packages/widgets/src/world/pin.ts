import type { Point } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import { type NodeTransform, transformFor } from '../layers/node-transform';
import type { Pose } from '../layers/shape';
import { Actions } from '../node/actions';
import type { WidgetNode } from '../node/node';
import type { Projection } from './sighting';

/** A widget that a world layer holds on a point. Its box is where that puts it, in the layer's units. */
export class Pin implements Box {
  readonly node: WidgetNode;
  x = 0;
  y = 0;
  scale = 1;
  depth = 0;
  behind = false;
  /** Its item's place in the list, which orders those of one depth. */
  index = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The scale of its box, which at the edge is not that of its projection. */
  #shownScale = 1;
  readonly #transform: NodeTransform;
  readonly #pose: Pose;

  constructor(node: WidgetNode) {
    this.node = node;
    this.#transform = transformFor(node);
    this.#pose = this.#transform.worldPose = this.#transform.addPose();
  }

  /** Whether the program lets it be drawn. */
  get isVisible(): boolean {
    return (this.node.recActions & Actions.SHOWALL) !== 0;
  }

  follow({ x, y, scale, depth, behind }: Required<Projection>): void {
    this.x = x;
    this.y = y;
    this.scale = scale;
    this.depth = depth;
    this.behind = behind;
  }

  /** Works out the box that has `pivot` on a point. The widget's own `x` and `y` count from there. */
  standOn(x: number, y: number, scale: number, pivot: Point): void {
    const { node } = this;
    this.#shownScale = scale;
    this.left = x + (node.x - node.width * pivot.x) * scale;
    this.top = y + (node.y - node.height * pivot.y) * scale;
    this.right = this.left + node.width * scale;
    this.bottom = this.top + node.height * scale;
  }

  moveBy(dx: number, dy: number): void {
    this.left += dx;
    this.top += dy;
    this.right += dx;
    this.bottom += dy;
  }

  /** Has the widget seen in its box within `layer`. What is faded out stays where it is, so that it damages nothing. */
  show(layer: WidgetNode, opacity: number): void {
    const { node } = this;
    const scale = this.#shownScale;
    const transform = this.#transform;
    const pose = this.#pose;
    if (scale === 1 && pose.scaleX === 1 && opacity === pose.opacity) {
      const x = layer.left + this.left - node.left;
      const y = layer.top + this.top - node.top;
      if (opacity > 0 && (x !== pose.offsetX || y !== pose.offsetY)) transform.slideTo(pose, x, y);
      return;
    }
    // Every pose scales about the origin of the program's own, and the offset makes up for that.
    const offsetX = layer.left + this.left - node.left - node.width * transform.pose.originX * (1 - scale);
    const offsetY = layer.top + this.top - node.top - node.height * transform.pose.originY * (1 - scale);
    const scaled = scale !== pose.scaleX;
    const moved = scaled || offsetX !== pose.offsetX || offsetY !== pose.offsetY;
    if (opacity === pose.opacity && (opacity === 0 || !moved)) return;
    transform.beginChange();
    pose.offsetX = offsetX;
    pose.offsetY = offsetY;
    pose.scaleX = pose.scaleY = scale;
    pose.opacity = opacity;
    transform.endChange(scaled);
  }

  /** Disposes of the widget, unless the program has taken it out of `layer`. It is then left as it would be without a layer. */
  release(layer: WidgetNode): void {
    if (this.node.parent === layer) return this.node.receiver.dispose();
    this.#transform.worldPose = undefined;
    this.#transform.removePose(this.#pose);
  }
}
