import type { Point } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import { type NodeTransform, transformFor } from '../layers/node-transform';
import { Slide } from '../layers/slide';
import type { Slides } from '../layers/slides';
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
  readonly #slide: Slide;

  constructor(node: WidgetNode, layer: WidgetNode) {
    this.node = node;
    this.#transform = transformFor(node);
    this.#slide = new Slide(node, layer);
    this.#transform.addSlide(this.#slide);
  }

  /** Whether its widget is still in the layer. The program may dispose of it, or take it elsewhere. */
  get isInLayer(): boolean {
    const slide = this.#slide;
    return slide.drawn !== undefined || this.node.parent === slide.parent;
  }

  /** The widget's own box, from its slide if that has it. */
  get #own(): Slide | WidgetNode {
    return this.#slide.drawn ? this.#slide : this.node;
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
    const own = this.#own;
    this.#shownScale = scale;
    this.left = x + (own.x - own.width * pivot.x) * scale;
    this.top = y + (own.y - own.height * pivot.y) * scale;
    this.right = this.left + own.width * scale;
    this.bottom = this.top + own.height * scale;
  }

  moveBy(dx: number, dy: number): void {
    this.left += dx;
    this.top += dy;
    this.right += dx;
    this.bottom += dy;
  }

  /** Has the widget seen in its box. What is faded out stays where it is, so that it damages nothing. */
  show(slides: Slides, opacity: number): void {
    const slide = this.#slide;
    if (this.#shownScale !== 1 || slide.scaleX !== 1 || opacity !== slide.opacity) return this.#showAltered(opacity);
    const own = this.#own;
    const x = slide.parent.left + this.left - own.left;
    const y = slide.parent.top + this.top - own.top;
    if (opacity > 0 && (x !== slide.offsetX || y !== slide.offsetY)) slides.move(slide, x, y);
  }

  /** Disposes of the widget, unless the program has taken it out of the layer. It is then left as it would be without a layer. */
  release(): void {
    if (this.isInLayer) this.node.receiver.dispose();
    else this.#transform.removePose(this.#slide);
  }

  #showAltered(opacity: number): void {
    const { node } = this;
    const scale = this.#shownScale;
    const transform = this.#transform;
    const pose = this.#slide;
    const layer = pose.parent;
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
}
