import { Actions } from '../node/actions';
import { outdateExtent } from '../node/children';
import { DISABLED, type WidgetNode } from '../node/node';
import { damageTree } from './damage';
import { notifyParent, sizeWasChanged } from './layout/invalidation';

/** Works out the screen position of `node` from its parent's. */
export function locate(node: WidgetNode): void {
  const { parent } = node;
  node.left = parent?.children ? parent.left + parent.children.originX + node.x : node.x;
  node.top = parent?.children ? parent.top + parent.children.originY + node.y : node.y;
  if (node.slot >= 0) node.owner?.moved(node);
}

/** Gives `node` a new box within its parent. Every descendant comes along. */
export function place(node: WidgetNode, x: number, y: number, width: number, height: number): void {
  const resized = width !== node.width || height !== node.height;
  const moved = x !== node.x || y !== node.y;
  if (!resized && !moved) return;
  damageTree(node);
  node.x = x;
  node.y = y;
  node.width = width;
  node.height = height;
  if (moved && node.children) node.eachInTree(locate);
  else locate(node);
  outdateExtent(node);
  damageTree(node);
  if (resized) {
    sizeWasChanged(node);
    node.receiver.sizeChanged();
  }
}

/** Moves `node` at a program's request: descendants without `SHARE_POS` stay where they are on the screen. */
export function move(node: WidgetNode, x: number, y: number): void {
  if (node.layout?.hints.anchor) node.layout.hints = { ...node.layout.hints, anchor: undefined };
  if (x === node.x && y === node.y) return;
  damageTree(node);
  const dx = x - node.x;
  const dy = y - node.y;
  node.x = x;
  node.y = y;
  carry(node, dx, dy);
  outdateExtent(node);
  damageTree(node);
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

function carry(node: WidgetNode, dx: number, dy: number): void {
  locate(node);
  if (!node.children) return;
  for (const child of node.children.nodes) {
    if (!child) continue;
    if (child.recActions & Actions.SHARE_POS || child.flags & DISABLED) {
      carry(child, dx, dy);
    } else {
      child.x -= dx;
      child.y -= dy;
      outdateExtent(child);
    }
  }
}
