import type { Target } from '../drawing/target';
import type { Areas, SlideLayer } from '../node/layer';
import type { WidgetNode } from '../node/node';
import { compositorOf } from './compositor';
import { KeptPicture } from './kept-picture';
import type { PicturePlan } from './layer-picture';
import { Pose } from './shape';

/**
 * The pose by which a world layer holds a widget on its point.
 *
 * A frame in which hundreds of widgets move spends most of its time fetching their objects from memory. So once a widget has been drawn
 * from a picture that its offset alone puts in place, its slide keeps all that it takes to move and draw it again, and nothing else of
 * the widget is read. Any other change ends that until it is next painted.
 */
export class Slide extends Pose implements SlideLayer {
  readonly node: WidgetNode;
  /** The world layer. */
  readonly parent: WidgetNode;
  /** What a back end has drawn it from. The fields below hold only while this is set. */
  drawn: object | undefined = undefined;
  /** The widget's own. */
  x = 0;
  y = 0;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
  /** Where the picture lies without the offset, in the coordinates of `pos`, and its pixels for each unit. */
  pictureLeft = 0;
  pictureTop = 0;
  pictureRight = 0;
  pictureBottom = 0;
  density = 0;
  /** The version of the hit index that knows that its widgets move. */
  indexedIn = -1;

  constructor(node: WidgetNode, parent: WidgetNode) {
    super();
    this.node = node;
    this.parent = parent;
  }

  keep(drawn: object, { left, top, pixels, density }: PicturePlan, indexedIn: number): void {
    const { node } = this;
    if (node.parent !== this.parent) return;
    this.drawn = drawn;
    this.x = node.x;
    this.y = node.y;
    this.left = node.left;
    this.top = node.top;
    this.width = node.width;
    this.height = node.height;
    this.pictureLeft = node.left + left;
    this.pictureTop = node.top + top;
    this.pictureRight = this.pictureLeft + (pixels.right - pixels.left) / density;
    this.pictureBottom = this.pictureTop + (pixels.bottom - pixels.top) / density;
    this.density = density;
    this.indexedIn = indexedIn;
  }

  /** Whether its kept picture suits `target`, and is sure to reach into `region`. */
  showsOn({ scale, origin }: Pick<Target, 'scale' | 'origin'>, region: Areas): boolean {
    return scale === this.density && !origin && region.holds(this.left + this.offsetX, this.top + this.offsetY);
  }

  paint(target: Target, region: Areas): boolean {
    const { drawn, density } = this;
    if (!(drawn instanceof KeptPicture && this.showsOn(target, region))) return false;
    if (drawn.paintedAt !== this.parent.scene?.damage.resets) return false;
    const x = (this.pictureLeft + this.offsetX) * density;
    compositorOf(target).drawAt(drawn, x, (this.pictureTop + this.offsetY) * density);
    drawn.usedAt = drawn.store.frame;
    return true;
  }
}
