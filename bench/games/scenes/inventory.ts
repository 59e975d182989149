// A styled screen of 300 widgets. Each frame closes it, and opens a new one with other contents.
import { Column, Grid, Label, type Widget, type WindowBase } from 'banneret';
import { dot, ink, type Mark, nameOf, type Player, type Scene, times } from '../scene';
import { addElement, inBanneret, inHtml } from '../stages';

const [COLUMNS, SLOTS] = [11, 99];
const SLOT = { width: 104, height: 62, gap: 8 };
const SCREEN = { x: 16, y: 12, padding: 12, titleHeight: 40, color: '#10141c' };
const CHOSEN = '#8a5a18';
const LOOK = { background: 'linear-gradient(#3c4a68, #202838)', boxShadow: '0 2px 6px #000c' };

const itemOf = (slot: number, frame: number): string => nameOf(slot + 7 * frame);
const countOf = (slot: number, frame: number): string => `× ${(slot * 7 + frame) % 100}`;
const isChosen = (slot: number, frame: number): boolean => slot === frame % SLOTS;

const styles = {
  screen: { background: SCREEN.color, radius: 12, padding: SCREEN.padding, gap: 0 },
  title: { height: SCREEN.titleHeight, fontSize: 20, bold: true, verticalAlign: 'middle' },
  slot: {
    ...LOOK,
    width: SLOT.width,
    height: SLOT.height,
    radius: 8,
    borderWidth: 1,
    borderColor: '#66759a',
    gap: 0,
    align: 'center',
    justify: 'center',
  },
  chosen: { background: CHOSEN },
} as const;

function banneret(parent: WindowBase): Player {
  let screen: Widget | undefined;
  return {
    step(frame) {
      screen?.dispose();
      screen = new Column({ parent, x: SCREEN.x, y: SCREEN.y, style: 'screen' }).build(() => {
        new Label({ text: 'Inventory', style: 'title' });
        new Grid({ columns: times(COLUMNS, () => SLOT.width), gap: SLOT.gap }).build(() => {
          for (let slot = 0; slot < SLOTS; slot++) {
            new Column({ style: isChosen(slot, frame) ? ['slot', 'chosen'] : 'slot' }).build(() => {
              new Label({ text: itemOf(slot, frame) });
              new Label({ text: countOf(slot, frame) });
            });
          }
        });
      });
    },
  };
}

const css = (willChange: string): string => `
  .screen { position: absolute; left: ${SCREEN.x}px; top: ${SCREEN.y}px; padding: ${SCREEN.padding}px; contain: content;
    border-radius: 12px; background: ${SCREEN.color}; ${willChange} }
  .title { font-size: 20px; font-weight: bold; line-height: ${SCREEN.titleHeight}px }
  .grid { display: grid; grid-template-columns: repeat(${COLUMNS}, ${SLOT.width}px); gap: ${SLOT.gap}px }
  .slot { display: flex; flex-direction: column; align-items: center; justify-content: center; contain: strict; line-height: 20px;
    width: ${SLOT.width}px; height: ${SLOT.height}px; border: 1px solid #66759a; border-radius: 8px;
    background: ${LOOK.background}; box-shadow: ${LOOK.boxShadow} }
  .chosen { background: ${CHOSEN} }`;

function html(root: HTMLElement): Player {
  return {
    step(frame) {
      const fragment = document.createDocumentFragment();
      const screen = addElement(fragment, 'screen');
      addElement(screen, 'title', 'Inventory');
      const grid = addElement(screen, 'grid');
      for (let slot = 0; slot < SLOTS; slot++) {
        const element = addElement(grid, isChosen(slot, frame) ? 'slot chosen' : 'slot');
        addElement(element, '', itemOf(slot, frame));
        addElement(element, '', countOf(slot, frame));
      }
      root.replaceChildren(fragment);
    },
  };
}

function marks(frame: number): Mark[] {
  return times(SLOTS, (slot) => {
    const x = SCREEN.x + SCREEN.padding + (slot % COLUMNS) * (SLOT.width + SLOT.gap);
    const y = SCREEN.y + SCREEN.padding + SCREEN.titleHeight + Math.floor(slot / COLUMNS) * (SLOT.height + SLOT.gap);
    const [width, height] = [SLOT.width, SLOT.height / 2];
    return [
      dot(`the top of slot ${slot}`, x + width / 2, y + 3, isChosen(slot, frame) ? CHOSEN : '#3a4865'),
      dot(`the bottom of slot ${slot}`, x + width / 2, y + SLOT.height - 4, isChosen(slot, frame) ? CHOSEN : '#222a3b'),
      ink(`the item in slot ${slot}`, { x, y, width, height }),
      ink(`the count in slot ${slot}`, { x, y: y + height, width, height }),
    ];
  }).flat();
}

export function inventory(): Scene {
  return { contenders: { ...inHtml(css, html), ...inBanneret(banneret, { styles }) }, marks };
}
