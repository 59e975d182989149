import { Button, Pane, Panel, TextInput } from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

/** The sheet lies over the lower right of the bag. */
function desk() {
  const log: string[] = [];
  const button = (text: string, options = {}) => new Button({ text, onClick: () => log.push(text), ...options });
  const pane = (title: string, at: number) =>
    new Pane({ title, x: at, y: at, width: 200, height: 160, onClose: () => log.push(`${title} closed`) }).build(() =>
      button(`In ${title}`, { width: 160, height: 80 }),
    );
  const { ui, made } = mount(() => ({ bag: pane('Bag', 0), sheet: pane('Sheet', 50), hud: button('HUD', { x: 320 }) }));
  const focused = () => (ui.engine.events.focused as Button | undefined)?.describe().name;
  return { ui, log, button, focused, ...made };
}
const OVERLAP = { x: 150, y: 125 };

describe('Pane', () => {
  it('listens along with the rest of its window, and a press on anything in it brings it to the front', () => {
    const { ui, log, bag, hud } = desk();
    ui.click(OVERLAP);
    ui.click(hud);
    ui.tap({ x: 30, y: 80 });
    ui.click(OVERLAP);
    ui.click({ x: 240, y: 200 }, { button: 'right' });
    ui.click(OVERLAP);
    new Panel({ parent: bag, width: 20, height: 20 });
    ui.click({ x: 20, y: 70 });
    ui.click(OVERLAP);
    expect(log).toEqual(['In Sheet', 'HUD', 'In Bag', 'In Bag', 'In Sheet', 'In Bag']);
    expectEqualsFullRepaint(ui);
  });

  it('covers what is added later to a pane behind it', () => {
    const { ui, log, bag, button } = desk();
    button('Late', { parent: bag, anchor: 'fill' });
    ui.click(OVERLAP);
    expect(log).toEqual(['In Sheet']);
  });

  it('is dragged within the screen, stays on a smaller one, and goes back on a larger', () => {
    const { ui, sheet } = desk();
    const boxes: number[][] = [];
    ui.drag({ x: 80, y: 70 }, { x: 900, y: 100 }, { pointer: 'touch' });
    for (const [width, height] of [
      [400, 300],
      [300, 200],
      [150, 100],
      [400, 300],
    ] as const) {
      ui.host.resize(width, height);
      ui.advance(0);
      boxes.push(Object.values(sheet.pos));
    }
    expect(boxes).toEqual([
      [200, 80, 200, 160],
      [100, 40, 200, 160],
      [0, 0, 150, 100],
      [200, 80, 200, 160],
    ]);
  });

  it('keeps the order of Tab as the focus brings panes forward', () => {
    const { ui, log, focused } = desk();
    const names = Array.from({ length: 7 }, () => {
      ui.press('Shift+Tab');
      return focused();
    });
    expect(names).toEqual(['HUD', 'In Sheet', 'Close', 'Move Sheet', 'In Bag', 'Close', 'Move Bag']);
    ui.click(OVERLAP);
    expect(log).toEqual(['In Bag']);
  });

  it('is moved, closed from the front, and opened again by a gamepad', () => {
    const { ui, log, bag, sheet, focused } = desk();
    ui.getByRole('button', { name: 'Move Bag' }).focus();
    for (const button of ['A', 'Right', 'Right', 'Down', 'B', 'B'] as const) ui.gamepad(button);
    expect([log, bag.isOpen, sheet.isOpen]).toEqual([['Bag closed'], false, true]);
    bag.open();
    ui.advance(0);
    expect([bag.x, bag.y, focused()]).toEqual([32, 16, 'In Bag']);
  });

  it('closes by its cross, and keeps its content as it was', () => {
    const { ui, made } = mount(() => new Pane({ title: 'Notes' }).build(() => new TextInput()));
    ui.click(ui.getByRole('textbox'));
    ui.type('Ford');
    ui.click(ui.getByRole('button', { name: 'Close' }));
    expect(ui.queryByRole('dialog')).toBeUndefined();
    made.open();
    expect(ui.getByRole<TextInput>('textbox').value).toBe('Ford');
  });
});
