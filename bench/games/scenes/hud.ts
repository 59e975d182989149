// Three panes that stand still over the nameplates.
import { type Brush, Button, Label, Pane, type Widget } from 'banneret';
import { type Box, dot, FACE, ink, type Mark, nameOf, times } from '../scene';
import { addElement } from '../stages';

const SURFACE = '#252c3a';
const ROWS = 6;
const PANES: readonly Box[] = [
  { x: 20, y: 20, width: 240, height: 260 },
  { x: 1020, y: 20, width: 240, height: 260 },
  { x: 520, y: 440, width: 240, height: 260 },
];

export const HUD_MARKS: readonly Mark[] = PANES.flatMap(({ x, y }) => [
  dot('a pane', x + 4, y + 150, SURFACE),
  ink("a pane's names", { x: x + 10, y: y + 50, width: 100, height: 180 }),
  { what: "a pane's buttons", x: x + 140, y: y + 50, width: 80, height: 180, color: FACE, share: 0.5 },
]);

/** Where a pane or its shadow hides the plates. */
export const HUD_COVERS: readonly Box[] = PANES.map(({ x, y }) => ({ x: x - 30, y: y - 30, width: 300, height: 330 }));

export const HUD_CSS = `
  .pane { position: absolute; width: 240px; height: 260px; contain: strict; background: ${SURFACE}; box-shadow: 0 6px 18px #0006 }
  .title { height: 44px; margin-bottom: 16px; font-size: 16px; font-weight: bold; line-height: 44px; border-bottom: 1px solid #394357 }
  .title, .line { display: flex; justify-content: space-between; padding: 0 10px 0 16px }
  .close { width: 24px; text-align: center; font-weight: normal }
  .line { margin-bottom: 4px; line-height: 28px }
  .order { width: 90px; text-align: center; background: ${FACE} }`;

export function addHtmlHud(root: HTMLElement): void {
  for (const [at, { x, y }] of PANES.entries()) {
    const pane = addElement(root, 'pane');
    pane.style.cssText = `left: ${x}px; top: ${y}px`;
    addElement(addElement(pane, 'title', `Squad ${at + 1}`), 'close', '×');
    times(ROWS, (row) => addElement(addElement(pane, 'line', nameOf(at * ROWS + row)), 'order', 'Follow'));
  }
}

/** Returns a function that says how many times its widgets have been painted. */
export function addHud(parent: Widget): () => number {
  let paints = 0;
  class CountedPane extends Pane {
    override paintWith(brush: Brush): void {
      paints++;
      super.paintWith(brush);
    }
  }
  class CountedLabel extends Label {
    override paintWith(brush: Brush): void {
      paints++;
      super.paintWith(brush);
    }
  }
  class CountedButton extends Button {
    override paintWith(brush: Brush): void {
      paints++;
      super.paintWith(brush);
    }
  }
  for (const [at, box] of PANES.entries()) {
    new CountedPane({ ...box, parent, title: `Squad ${at + 1}`, theme: { surface: SURFACE } }).build(() => {
      for (let row = 0; row < ROWS; row++) {
        new CountedLabel({ x: 0, y: row * 32 + 4, text: nameOf(at * ROWS + row) });
        new CountedButton({ x: 124, y: row * 32, width: 90, height: 28, text: 'Follow', background: FACE });
      }
    });
  }
  return () => paints;
}
