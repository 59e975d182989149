import { Actions } from '../node/actions';
import { outdateExtent } from '../node/children';
import { ARRANGE_DIRTY, DISABLED, TRANSFORMED } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { damagePlace, damageTree, resetLayers } from './damage';
import { fitsParent, mark, notifyParent, sizeWasChanged } from './layout/invalidation';

/** Works out the screen position of `node` from its parent's. */
export function locate(node: WidgetNode): void {
  const { parent } = node;
  node.left = parent ? parent.left + parent.childOrigin + node.ownOffset : node.x;
  node.top = parent?.children ? parent.top + parent.children.originY + node.y : node.y;
  if (node.indexSlot >= 0) node.owner?.moved(node);
  if (node.flags & TRANSFORMED) node.space?.boxChanged();
  node.extras?.cover?.boxChanged();
}

/** Gives `node` a new box within its parent. Every descendant comes along. */
export function place(node: WidgetNode, x: number, y: number, width: number, height: number): void {
  const resized = width !== node.width || height !== node.height;
  const moved = x !== node.x || y !== node.y;
  if (!resized && !moved) return;
  const damage = resized ? damageTree : damagePlace;
  damage(node);
  node.x = x;
  node.y = y;
  node.width = width;
  node.height = height;
  // Resizing moves the descendants too if they turn about a point of it, or if it or they count from a right edge.
  if (node.children && (moved || node.flags & TRANSFORMED || node.mirrored || node.parent?.mirrored))
    node.eachInTree(locate);
  else locate(node);
  outdateExtent(node);
  damage(node);
  if (resized) {
    sizeWasChanged(node);
    node.receiver.sizeChanged();
  }
}

/** Moves `node` at a program's request: descendants without `SHARE_POS` stay where they are on the screen. */
export function move(node: WidgetNode, x: number, y: number): void {
  if (x === node.x && y === node.y) return;
  if (fitsParent(node)) mark(node, ARRANGE_DIRTY);
  damagePlace(node);
  const dx = node.parent?.mirrored ? node.x - x : x - node.x;
  const dy = y - node.y;
  node.x = x;
  node.y = y;
  const leftBehind: WidgetNode[] = [];
  carry(node, leftBehind);
  for (const child of leftBehind) stay(child, dx, dy);
  outdateExtent(node);
  damagePlace(node);
  node.scene?.layers?.moved(node);
  notifyParent(node);
}

/** Makes a change to where the children of `node` have their origin. */
export function shiftChildren(node: WidgetNode, change: () => void): void {
  damageTree(node);
  change();
  node.eachInTree(locate);
  outdateExtent(node);
  damageTree(node);
}

function carry(node: WidgetNode, leftBehind: WidgetNode[]): void {
  locate(node);
  if (!node.children) return;
  for (const child of node.children.nodes) {
    if (!child) continue;
    if (child.recActions & Actions.SHARE_POS || child.flags & DISABLED) {
      carry(child, leftBehind);
    } else {
      leftBehind.push(child);
    }
  }
}

/** Keeps `child` where it is on the screen while its parent moves, which changes any picture that holds the two. */
function stay(child: WidgetNode, dx: number, dy: number): void {
  child.x -= child.parent?.mirrored ? -dx : dx;
  child.y -= dy;
  outdateExtent(child);
  for (let above = child.parent; above; above = above.parent) resetLayers(above);
}
