import type { Rect } from '@banneret/dispatch';
import { type Box, emptyBox, grow, intersect, isEmpty, setBox } from '@banneret/dispatch/internal';
import { Actions } from '../node/actions';
import { extentOf, outdateExtent, ownExtentOf } from '../node/children';
import { CLIPS, IN_BACKDROP, PAINTS_SCRIM, TRANSFORMED } from '../node/flags';
import type { WidgetNode } from '../node/node';

const area = emptyBox();
const viewport = emptyBox();

/** Cuts `box` down to the viewport of `view`, which is rounded outward because its clip is rounded to whole pixels. */
function clipBy(view: WidgetNode, box: Box): Box {
  const { left, top, right, bottom } = view.viewport(viewport);
  const scale = view.scene?.damage.scale ?? 1;
  const { floor, ceil } = Math;
  setBox(
    viewport,
    floor(left * scale) / scale,
    floor(top * scale) / scale,
    ceil(right * scale) / scale,
    ceil(bottom * scale) / scale,
  );
  return intersect(box, viewport);
}

/**
 * Changes `box` into what the ancestors of `node` let through of it, on the screen. It is empty if one of them does not
 * forward `action`.
 */
export function visiblePart(node: WidgetNode, box: Box, action: number): Box {
  for (let child = node; child.parent && !isEmpty(box); child = child.parent) {
    if (!(child.recActions & action)) return setBox(box, 0, 0, 0, 0);
    if (child.flags & TRANSFORMED) child.space?.projectPaint(box, child.left, child.top);
    if (child.parent.flags & CLIPS) clipBy(child.parent, box);
  }
  return box;
}

/** Damages a box in the coordinates of the parent of `node`, and tells each layer on the way to the screen. */
function damageParent(node: WidgetNode, box: Box): void {
  let child = node;
  for (let parent = node.parent; parent; parent = parent.parent) {
    if (!(child.recActions & Actions.SHOWALL) || isEmpty(box)) return;
    if (child.flags & IN_BACKDROP) node.scene?.backdropDamage.add(box);
    parent.children?.layer?.outdate(box);
    // Within a transform a clip is rounded to other pixels than the screen's, and the layer is painted whole anyway.
    if (parent.flags & CLIPS && !parent.space) clipBy(parent, box);
    parent.extras?.cover?.outdate(box);
    if (parent.flags & TRANSFORMED && !parent.space?.outdate(box)) return;
    child = parent;
  }
  node.scene?.damage.add(box);
}

function damageContent(node: WidgetNode, box: Box): void {
  node.extras?.cover?.outdate(box);
  if (!(node.flags & TRANSFORMED) || node.space?.outdate(box)) damageParent(node, box);
}

/** Whether damage to `node` could tell anybody something new. Once all of the screen is damaged, only layers want more. */
function isWatched(node: WidgetNode): boolean {
  const { scene, space } = node;
  scene?.changeObserver?.treeChanged(node);
  if (!scene) return false;
  if (!scene.damage.all || !scene.backdropDamage.all || space) return true;
  for (let above: WidgetNode | null = node; above; above = above.parent)
    if (above.children?.layer || above.extras?.cover) return true;
  return false;
}

/** Damages what `node` itself paints, or a part of that in its own coordinates. */
export function damageOwn(node: WidgetNode, part?: Rect): void {
  node.scene?.changeObserver?.ownChanged(node, part);
  if (isWatched(node)) damageContent(node, grow(ownArea(node, part), part ? 1 : 0));
}

/** The same at a widget's own request, which repaints whatever lies there. */
export function redraw(node: WidgetNode, part?: Rect): void {
  if (node.children) node.scene?.layers?.redrawn(node, ownArea(node, part));
  damageOwn(node, part);
}

function ownArea(node: WidgetNode, part: Rect | undefined): Box {
  const { left, top } = node;
  if (!part) return ownExtentOf(node, left, top, area);
  return setBox(area, left + part.x, top + part.y, left + part.x + part.width, top + part.y + part.height);
}

/** Damages what `node` and its descendants paint. */
export function damageTree(node: WidgetNode): void {
  if (isWatched(node)) damageContent(node, extentOf(node, node.left, node.top, area));
}

/** Damages where `node` is seen, or else `box` among its siblings, because it comes, goes or moves. A picture that is kept of it stays good. */
export function damagePlace(node: WidgetNode, box?: Box): void {
  if (node.parent && isWatched(node.parent)) damageParent(node, box ?? extentOf(node, node.left, node.top, area));
}

/** Makes a change to how far `node` paints. */
export function changeAppearance(node: WidgetNode, change: () => void): void {
  damageOwn(node);
  change();
  outdateExtent(node);
  damageOwn(node);
}

/** Says whether `node` paints a scrim over the whole screen, which is then left out of its transform. */
export function setPaintsScrim(node: WidgetNode, paints: boolean): void {
  if (paints === ((node.flags & PAINTS_SCRIM) !== 0)) return;
  changeAppearance(node, () => node.setFlag(PAINTS_SCRIM, paints));
  resetLayers(node);
}

/** Drops the pictures that are kept of `node` or its children, for a change that an ancestor hands down. */
export function resetLayers(node: WidgetNode): void {
  node.scene?.changeObserver?.ownChanged(node);
  if (node.flags & TRANSFORMED) node.space?.reset();
  node.children?.layer?.reset();
  node.extras?.cover?.reset();
}
