import { Button, Column, Dialog, ListView, Popup, ScrollView, transformOf, type Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

const focused = (ui: Driver) => (ui.engine.events.focused as Button | undefined)?.text;
const pad = (ui: Driver, button: 'Up' | 'Down' | 'RT', times: number) => {
  for (let at = 0; at < times; at++) ui.gamepad(button);
};
const buttons = (count: number) =>
  new Column().build(() => {
    for (let at = 1; at <= count; at++) new Button({ text: `${at}`, height: 30 });
  });

function onSixth() {
  const { ui, window, made } = mount(() => buttons(8));
  pad(ui, 'Down', 6);
  return { ui, window, column: made, sixth: made.children[5]! };
}

describe('the focused button 6 of 8', () => {
  it.each<[string, (button: Widget) => unknown]>([
    ['disposed', (button) => button.dispose()],
    ['disabled', (button) => button.disable()],
    ['greyed', (button) => button.setInputEnabled(false)],
    ['removed', (button) => button.parent?.removeChild(button)],
    ['masked', (button) => (button.recActions = 0)],
  ])('hands the focus to button 7 when it is %s', (_, change) => {
    const { ui, sixth } = onSixth();
    change(sixth);
    ui.advance(0);
    expect(focused(ui)).toBe('7');
  });

  it.each(['dialog', 'popup'])('does so when it went under a %s', (kind) => {
    const { ui, window, sixth } = onSixth();
    if (kind === 'popup') new Popup({ owner: window });
    else ui.engine.windows.pushWindow(new Dialog());
    ui.advance(0);
    sixth.dispose();
    ui.gamepad('B');
    expect(focused(ui)).toBe('7');
  });

  it('is where the pad goes on after everything was greyed for a while', () => {
    const { ui, column } = onSixth();
    column.setInputEnabled(false);
    ui.advance(0);
    column.setInputEnabled(true);
    ui.gamepad('Down');
    expect(focused(ui)).toBe('6');
  });

  it.each(['blur', 'mouse', 'not navigable'])('hands on nothing after: %s', (reason) => {
    const { ui, window, sixth } = onSixth();
    if (reason === 'blur') sixth.blur();
    else if (reason === 'mouse') ui.hover({ x: 300, y: 10 });
    else window.navigable = false;
    sixth.dispose();
    ui.advance(0);
    expect(focused(ui)).toBeUndefined();
  });
});

describe.each(['none', 'single'] as const)('a list of buttons with selectionMode %s', (selectionMode) => {
  const open = () => {
    const { ui, made } = mount(
      () =>
        new ListView({
          width: 200,
          height: 150,
          rowHeight: 30,
          count: 100,
          selectionMode,
          createRow: () => new Button(),
          bindRow: (row, at) => {
            row.text = `${at}`;
          },
        }),
    );
    ui.gamepad('Down');
    if (selectionMode === 'single') ui.gamepad('Right');
    return { ui, list: made };
  };

  it('goes down 20, up 20, and three pages of four rows on', () => {
    const { ui, list } = open();
    pad(ui, 'Down', 20);
    expect(focused(ui)).toBe('20');
    pad(ui, 'Up', 20);
    expect([focused(ui), list.scrollY]).toEqual(['0', 0]);
    pad(ui, 'RT', 3);
    expect([focused(ui), list.scrollY]).toEqual(['12', 360]);
    ui.press('Shift+Tab');
    expect(focused(ui)).toBe('11');
    ui.press('End');
    expect(focused(ui)).toBe('99');
  });

  it('keeps the focus in view when the program scrolls or shortens it', () => {
    const { ui, list } = open();
    list.scrollY = 900;
    ui.advance(0);
    expect(focused(ui)).toBe('30');
    list.count = 10;
    ui.advance(0);
    expect(focused(ui)).toBe('9');
  });
});

it('takes the focus along when a view of buttons is paged', () => {
  const { ui } = mount(() => new ScrollView({ width: 200, height: 152 }).build(() => buttons(30)));
  pad(ui, 'Down', 2);
  ui.gamepad('RT');
  expect(focused(ui)).toBe('6');
});

it.each([
  ['that overlap by more than half', 35, 0, 1],
  ['of which the focused one is enlarged', 50, 0, 1.3],
  ['in a fan', 50, 0.1, 1],
  ['in a tight fan', 30, 0.08, 1.2],
])('steps through each of seven cards %s, and down from them', (_, pitch, turn, scale) => {
  const { ui, made: cards } = mount(() => {
    new Button({ text: 'End turn', x: 150, y: 250 });
    return [...'ABCDEFG'].map((text, at) => new Button({ text, x: 10 + at * pitch, y: 40, width: 80, height: 120 }));
  });
  const step = (button: 'Left' | 'Right' | 'Down') => {
    for (const [at, card] of cards.entries())
      Object.assign(transformOf(card), {
        rotation: (at - 3) * turn,
        offsetY: (at - 3) ** 2,
        scale: card.focused ? scale : 1,
      });
    ui.gamepad(button);
    return focused(ui);
  };
  cards[0]!.focus();
  expect([...'BCDEFG'].map(() => step('Right')).join('')).toBe('BCDEFG');
  expect([step('Left'), step('Left'), step('Down')]).toEqual(['F', 'E', 'End turn']);
});
