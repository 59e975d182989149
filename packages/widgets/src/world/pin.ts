import type { Point } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import { type NodeTransform, transformFor } from '../layers/node-transform';
import { Slide } from '../layers/slide';
import { FROM_POINT, OFFSET, POINT, type Slides } from '../layers/slides';
import { Actions } from '../node/actions';
import type { WidgetNode } from '../node/node';
import type { Moves } from './moves';
import type { Projection } from './sighting';

/** A widget that a world layer holds on a point. Its box is where {@link standOn} has put it, in the layer's units. */
export class Pin implements Box {
  readonly #slides: Slides;
  readonly #moves: Moves;
  readonly #row: number;
  scale = 1;
  depth = 0;
  behind = false;
  /** Its item's place in the list, which orders those of one depth. */
  index = 0;
  readonly node: WidgetNode;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The scale of its box, which at the edge is not that of its projection. */
  #shownScale = 1;
  readonly #transform: NodeTransform;
  readonly #slide: Slide;

  constructor(node: WidgetNode, moves: Moves) {
    const { slides } = moves;
    this.#moves = moves;
    this.node = node;
    this.#slides = slides;
    this.#slide = new Slide(slides, node);
    this.#row = this.#slide.row;
    this.#transform = transformFor(node);
    this.#transform.addSlide(this.#slide);
  }

  get x(): number {
    return this.#slides.read(this.#row, POINT);
  }

  get y(): number {
    return this.#slides.read(this.#row, POINT + 1);
  }

  /** Whether its widget is still in the layer. The program may dispose of it, or take it elsewhere. */
  get isInLayer(): boolean {
    return this.#slides.hasPicture(this.#row) || this.node.parent === this.#slides.layer;
  }

  /** Whether the program lets it be drawn. */
  get isVisible(): boolean {
    return (this.node.recActions & Actions.SHOWALL) !== 0;
  }

  follow({ x, y, scale, depth, behind }: Required<Projection>): void {
    this.#slides.write(this.#row, POINT, x, y);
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

  /** Has the widget seen with `pivot` on its point, for a layer that moves nothing aside. */
  showOnPoint(pivot: Point): void {
    const slides = this.#slides;
    if ((this.scale === 1 && this.#moves.followPoint(this.#row)) || !this.isInLayer) return;
    const { x, y, scale } = this;
    this.standOn(x, y, scale, pivot);
    this.show(1);
    if (scale === 1) slides.write(this.#row, FROM_POINT, this.#slide.offsetX - x, this.#slide.offsetY - y);
    else slides.reset(this.#row);
  }

  /** Has the widget seen in its box. What is faded out stays where it is, so that it damages nothing. */
  show(opacity: number): void {
    const { node } = this;
    const { layer } = this.#slides;
    const scale = this.#shownScale;
    const transform = this.#transform;
    const slide = this.#slide;
    const x = layer.left + this.left - node.left;
    const y = layer.top + this.top - node.top;
    if (opacity === 0 && slide.opacity === 0) return;
    if (scale === 1 && slide.scaleX === 1 && opacity === slide.opacity) return this.#moves.move(this.#row, x, y);
    // Every pose scales about the origin of the program's own, and the offset makes up for that.
    const offsetX = x - node.width * transform.pose.originX * (1 - scale);
    const offsetY = y - node.height * transform.pose.originY * (1 - scale);
    const scaled = scale !== slide.scaleX;
    if (opacity === slide.opacity && !scaled && offsetX === slide.offsetX && offsetY === slide.offsetY) return;
    transform.beginChange();
    this.#slides.write(this.#row, OFFSET, offsetX, offsetY);
    slide.scaleX = slide.scaleY = scale;
    slide.opacity = opacity;
    transform.endChange(scaled);
  }

  /** Disposes of the widget, unless the program has taken it out of the layer. It is then left as it would be without a layer. */
  release(): void {
    const letGo = (): void => {
      this.#transform.removePose(this.#slide);
      this.#slides.remove(this.#row);
    };
    if (!this.isInLayer) return letGo();
    const extras = this.node.needExtras();
    // An override of `dispose` may put that off, and the widget stays where it is meanwhile.
    extras.cleanups = (extras.cleanups ?? new Set()).add(letGo);
    this.node.receiver.dispose();
  }
}
