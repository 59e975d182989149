import { PLACED } from '../../node/flags';
import type { Measurement } from '../../node/layout-state';
import type { WidgetNode } from '../../node/node';
import { measured, useRecheck } from './sizing';

/** With more answers than this, telling the parent is cheaper than checking each. */
const CHECKED_WIDTHS = 4;

/** Whether a changed node would give its parent the answers that it gave `before`. */
function answersHold(node: WidgetNode, before: readonly Measurement[]): boolean {
  if (!node.layout || node.layout.forgotten || before.length > CHECKED_WIDTHS) return false;
  // A layout that has placed it without asking relies on no answer.
  if (before.length === 0) return (node.flags & PLACED) !== 0;
  return before.every((old) => {
    const { width, height } = measured(node, old.maxWidth);
    return width === old.width && height === old.height;
  });
}

function install(): () => void {
  useRecheck(answersHold);
  return () => {};
}

/**
 * Does nothing. Loading this module spares a parent its layout when a child has changed but its size has not. A bundler
 * drops it unless code that it keeps calls this.
 */
export const keepRechecking: () => void = /* @__PURE__ */ install();
