// Setting an option of a game control gives what constructing with it gives, and `undefined` gives the default back.
import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { firstDifference, mount, pixelsOf } from '../test-support/screen';

const icon = B.brushDrawable((brush, width, height) => brush.box(0, 0, width, height, 4, 'teal'));
const bindCell = (cell: B.Label, index: number) => Object.assign(cell, { text: `${index}` });

/** What each needs, and another value for each of its own options. */
const CASES: Record<string, [needed: object, changes: object]> = {
  GridView: [
    { count: 30, cellWidth: 40, cellHeight: 30, createCell: () => new B.Label(), bindCell },
    {
      count: 5,
      cellWidth: 55,
      cellHeight: 22,
      cellPadding: 9,
      createCell: () => new B.Label({ color: 'accent' }),
      bindCell: (cell: B.Label) => bindCell(cell, 7),
    },
  ],
  RadialProgress: [
    { value: 0.5 },
    { value: 0.2, max: 3, variant: 'sweep', icon, text: '3', color: 'danger', thickness: 2 },
  ],
  ShortcutGlyph: [{ shortcut: 'accept' }, { shortcut: 'up', device: 'gamepad' }],
  RebindButton: [{ shortcut: 'accept' }, { shortcut: 'nextTab', device: 'gamepad' }],
  RadialMenu: [
    { items: [{ text: 'a' }] },
    { items: [{ text: 'b', icon }, { text: 'c' }], radius: 60, ariaLabel: 'Orders' },
  ],
  OnScreenKeyboard: [{}, { pages: [{ text: 'a', rows: ['a b', 'c'] }], ariaLabel: 'Runes' }],
  Pane: [
    { title: 'Bag' },
    { title: 'A longer title', padding: 4, draggable: false, closable: false, ariaLabel: 'Sack' },
  ],
};

function show(name: string, options: object) {
  const { ui, made } = mount(() => new B.TextInput({ width: 20 }), { width: 220, height: 200 });
  const widget = new (B as any)[name]({ parent: made.parent, owner: made, ...options });
  if (widget instanceof B.Pane) new B.Button({ parent: widget, text: 'Inside' });
  const look = () => {
    ui.advance(0);
    return [ui.outline(), pixelsOf(ui)] as const;
  };
  return { widget, look };
}

describe.each(Object.entries(CASES))('%s', (name, [needed, changes]) => {
  it.each(Object.entries(changes))('takes %s while it is shown', (key, value) => {
    const { widget, look } = show(name, needed);
    const before = look();
    const expectLook = ([outline, pixels]: typeof before) => {
      const now = look();
      expect([now[0], firstDifference(now[1], pixels, 220)]).toEqual([outline, undefined]);
    };
    widget[key] = value;
    expectLook(show(name, { ...needed, [key]: value }).look());
    widget[key] = (needed as any)[key];
    expectLook(before);
  });
});
