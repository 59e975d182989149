import type { Point, Rect } from '@banneret/dispatch';
import { grow, intersect, isEmpty, rectOf } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { KeptPicture } from '../layers/kept-picture';
import { contentBox, effectsOn, fitsPicture, hasScrim, paintPictureOf, pixelsAround } from '../layers/layer-content';
import { transformFor } from '../layers/node-transform';
import { layersOf } from '../layers/scene-layers';
import { Shape } from '../layers/shape';
import { Actions } from '../node/actions';
import { nodeOf } from '../node/node';
import { setPaintsScrim } from '../passes/damage';
import { mirrorRect } from '../widget/mirror';
import { isVisible } from '../widget/screen-space';
import { Widget } from '../widget/widget';
import { liveTransform } from './transform';

/** Shows a kept picture. */
class Still extends Widget {
  picture: KeptPicture | undefined;

  override paintWith(brush: Brush): void {
    const image = this.picture?.image;
    if (image) brush.image(image, 0, 0, this.width, this.height);
  }
}

/** Stands where a widget stood, and shows what it showed. It hears nothing and describes nothing. */
class Afterimage extends Widget {
  readonly #scrim: string | undefined;
  readonly #parentStart: Point;

  constructor(of: Widget, parent: Widget) {
    const scrim = hasScrim(nodeOf(of));
    const { x, y, width, height } = parent === of.parent ? of : mirrorRect(parent, of.pos);
    // The anchor keeps it out of its parent's flow.
    super({ x, y, width, height, anchor: { left: x, top: y }, parent, theme: { direction: 'ltr' } });
    this.#scrim = scrim ? of.theme.scrim : undefined;
    this.#parentStart = { x: parent.x, y: parent.y };
    setPaintsScrim(nodeOf(this), scrim);
  }

  /** A centred parent moves as it shrinks, and the picture must not jump with it. */
  override constrainBounds(bounds: Rect): Rect {
    const start = this.#parentStart;
    const { x, y } = this.parent ?? start;
    return { ...bounds, x: bounds.x + start.x - x, y: bounds.y + start.y - y };
  }

  override paintWith(brush: Brush): void {
    const { stage } = this;
    const { x, y } = this.pos;
    if (stage) brush.box(-x, -y, stage.width, stage.height, 0, this.#scrim);
  }
}

/** Leaves a picture of a widget in its place, unless nothing of it is seen or the budget has no room. */
export function leaveAfterimage(widget: Widget): Widget | undefined {
  const node = nodeOf(widget);
  const { scene, parent, left, top } = node;
  const { pose, addedPoses } = transformFor(node);
  const shape = new Shape().set(pose, addedPoses, node);
  if (!scene || !parent || !(node.recActions & Actions.SHOWALL) || shape.opacity === 0 || shape.collapsed)
    return undefined;
  const { scale, screen } = scene.damage;
  const { width, height } = scene.screen;
  // What lies just off the screen may slide in as it leaves.
  const onScreen = grow({ left: -left, top: -top, right: width - left, bottom: height - top }, 64);
  const box = intersect(contentBox(node), shape.unprojectBox(onScreen, 0, 0));
  const pixels = pixelsAround(box, scale, left * scale, top * scale);
  if (isEmpty(box) || !fitsPicture(pixels, screen)) return undefined;

  const { store } = layersOf(scene);
  const picture = new KeptPicture(store);
  // Nothing can paint it again, so it is never dropped.
  picture.usedAt = Infinity;
  picture.isRead = effectsOn(node) !== undefined;
  const origin = { x: pixels.left / scale, y: pixels.top / scale };
  const outer = { services: scene.services, faults: scene.lists.faults, depth: 0 };
  const { width: across, height: down } = rectOf(pixels);
  store.paint(picture, across, down, (surface) => paintPictureOf(node, surface, { origin, scale }, outer));
  if (picture.bytes === 0) return void store.release(picture);

  const image = new Afterimage(widget, (node.treeTop === scene.overlay ? scene.overlay : parent).receiver as Widget);
  // A picture holds nothing of what lies beneath, so its frosted glass stays live.
  for (const frosted of [...scene.frosted]) {
    const backdropBlur = frosted.looks?.box.backdropBlur;
    if (!frosted.isWithin(node) || frosted.space !== node.space || !isVisible(frosted.receiver as Widget)) continue;
    const { x, y, width, height, radii } = frosted.shapeOnPixels();
    const radius = radii.filter((_, at) => at % 2 === 0).join(' ');
    new Widget({ x: x - left, y: y - top, width, height, backdropBlur, radius, parent: image });
  }
  const size = { width: across / scale, height: down / scale };
  new Still({ x: origin.x - left, y: origin.y - top, ...size, parent: image }).picture = picture;
  nodeOf(image).needExtras().cleanups = new Set([() => store.release(picture)]);
  const copy = transformFor(nodeOf(image));
  Object.assign(liveTransform(copy, copy.pose), pose);
  for (const added of addedPoses) Object.assign(liveTransform(copy, copy.addPose()), added);
  return image;
}
