import { dropTarget, Label, pathDrawable, Row, ScrollView, Slot, type SlotOptions, WindowBase } from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../../test/test-support/screen';

function slots(second: Partial<SlotOptions<string>> = {}, first: Partial<SlotOptions<string>> = {}) {
  const log: string[] = [];
  const slot = (item: string | undefined, more = {}) =>
    new Slot<string>({
      item,
      look: (text) => ({ text, count: 2 }),
      onChange: (held) => log.push(`holds ${held}`),
      onClick: () => log.push('click'),
      ...more,
    });
  const { ui, made } = mount(() =>
    new Row({ gap: 10 }).build(() => [slot('sword', first), slot('ring', second), slot(undefined)]),
  );
  const [a, b, c] = made.children as [Slot<string>, Slot<string>, Slot<string>];
  return {
    ui,
    a,
    b,
    c,
    log,
    items: () => [a.item, b.item, c.item],
    pictures: () => ui.engine.windows.overlay.children.length,
  };
}

it.each(['mouse', 'touch'] as const)('swaps two items by a %s drag, which is no click', (pointer) => {
  const { ui, a, b, log, items, pictures } = slots();
  ui.drag(a, b, { pointer });
  expect([items(), log, pictures()]).toEqual([['ring', 'sword', undefined], ['holds ring', 'holds sword'], 0]);
  ui.click(a, { pointer });
  expect(log.at(-1)).toBe('click');
});

it('shows a picture of itself, and whether the slot under it would accept', () => {
  const { ui, a, b, c, pictures } = slots({ accepts: () => false });
  ui.pointerDown(a);
  ui.hover(b);
  ui.advance(200);
  expect([pictures(), pixelAt(ui, b.pos.x + 1, 24)]).toEqual([1, [0xff, 0x8a, 0x80, 255]]);
  ui.hover(c);
  expect(pixelAt(ui, c.pos.x + 1, 24)).toEqual([0x76, 0xd6, 0x8f, 255]);
  expectEqualsFullRepaint(ui);
});

it.each([
  ['the target refuses', { accepts: () => false }, {}],
  ['the source refuses what would come back', {}, { accepts: (item: string) => item === 'sword' }],
  ['the target is of another group', { group: 'rings' }, {}],
  ['the target is greyed', { inputEnabled: false }, {}],
])('moves nothing if %s', (_, second, first) => {
  const { ui, a, b, log, items } = slots(second, first);
  ui.drag(a, b);
  expect([items(), log]).toEqual([['sword', 'ring', undefined], []]);
});

it('leaves the move to onDrop', () => {
  const drops: unknown[] = [];
  const { ui, a, b, items } = slots({ onDrop: (item, from) => drops.push(item, from === a) });
  ui.drag(a, b);
  expect([drops, items()]).toEqual([
    ['sword', true],
    ['sword', 'ring', undefined],
  ]);
});

it.each(['blur', 'Escape', 'window'])('puts the item back on %s', (how) => {
  const { ui, a, c, items, pictures } = slots();
  ui.pointerDown(a);
  ui.hover(c);
  if (how === 'blur') ui.send({ type: 'blur' });
  else if (how === 'Escape') ui.press('Escape');
  else ui.engine.windows.pushWindow(new WindowBase());
  ui.pointerUp(c.pos);
  ui.advance(200);
  expect([items(), pictures()]).toEqual([['sword', 'ring', undefined], 0]);
});

it('moves an item by keys, and by gamepad', () => {
  const { ui, items } = slots();
  for (const key of ['Tab', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter']) ui.press(key);
  expect(items()).toEqual([undefined, 'ring', 'sword']);
  for (const button of ['A', 'Left', 'A'] as const) ui.gamepad(button);
  expect(items()).toEqual([undefined, 'sword', 'ring']);
  expect(ui.getByRole('button', { name: 'ring' }).describe()?.value).toBe('ring × 2');
});

it('gives its sword to a drop target once, however often it is dragged there', () => {
  const { ui, a, log } = slots();
  const chest: unknown[] = [];
  const target = new Label({ parent: a.parent, text: 'Chest' });
  dropTarget(target, { onDrop: (item) => chest.push(item) });
  for (let times = 0; times < 3; times++) ui.drag(a, target);
  expect([chest, a.item, log]).toEqual([['sword'], undefined, ['holds undefined']]);
});

it('keeps what the target has left in it', () => {
  const { ui, a, c } = slots();
  dropTarget(c, { onDrop: () => (a.item = 'hilt') });
  ui.drag(a, c);
  expect(a.item).toBe('hilt');
});

it('lets a finger scroll the view around it, unless the finger rests first', () => {
  const touch = { pointer: 'touch' } as const;
  const { ui, made } = mount(() =>
    new ScrollView({ width: 100, height: 200 }).build(() => {
      for (const y of [60, 120, 400]) new Slot({ y, item: y, look: () => ({ text: '' }) });
    }),
  );
  const items = () => made.children.map((slot) => (slot as Slot<number>).item);
  ui.drag({ x: 20, y: 140 }, { x: 20, y: 100 }, touch);
  expect([made.scrollY, items()]).toEqual([40, [60, 120, 400]]);
  ui.pointerDown({ x: 20, y: 100 }, touch);
  ui.advance(350);
  ui.hover({ x: 20, y: 50 }, touch);
  ui.pointerUp({ x: 20, y: 50 }, touch);
  expect([made.scrollY, items()]).toEqual([40, [120, 60, 400]]);
});

it("keeps a style's padding around its icon", () => {
  const look = () => ({ text: 'Ruby', icon: pathDrawable('M0 0H24V24H0Z', { fill: 'red' }) });
  const { ui } = mount(() => new Slot({ item: 1, look, width: 50, height: 50, style: { padding: 15 } }));
  expect([14, 15, 34, 35].map((x) => pixelAt(ui, x, 25)[0] === 255)).toEqual([false, true, true, false]);
});
