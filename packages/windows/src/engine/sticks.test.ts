import { Dialog, stickOf, triggerOf } from 'banneret';
import { expect, it } from 'vitest';
import { codeOf, mount } from '../../../../test/test-support/screen';

function game() {
  const tilts: unknown[] = [];
  const { ui } = mount(() => {}, { scale: 2, onUnhandled: (event) => 'tilt' in event && tilts.push(event.tilt) });
  return { ui, engine: ui.engine, tilts };
}

it('gives the game the tilt of each stick and trigger, as events and when it asks', () => {
  const { ui, engine, tilts } = game();
  ui.stick('right', 0.25, -0.5);
  ui.trigger('left', 0.75);
  ui.send({ type: 'gamepadstick', side: 'right', tilt: { x: 0.2, y: 0 }, pad: 1 });
  expect(tilts).toEqual([{ x: 0.25, y: -0.5 }, 0.75, { x: 0.2, y: 0 }]);
  expect([stickOf(engine, 'right'), stickOf(engine, 'right', 1), stickOf(engine, 'left')]).toEqual([
    { x: 0.25, y: -0.5 },
    { x: 0.2, y: 0 },
    { x: 0, y: 0 },
  ]);
  expect([triggerOf(engine, 'left'), triggerOf(engine, 'right')]).toEqual([0.75, 0]);
  ui.send({ type: 'blur' });
  expect([stickOf(engine, 'right').x, triggerOf(engine, 'left')]).toEqual([0, 0]);
});

it('tells the game once that a stick is at rest when a modal dialog takes it', () => {
  const { ui, engine, tilts } = game();
  ui.stick('right', 1, 0);
  engine.windows.pushWindow(new Dialog());
  for (const x of [0.9, 0.8]) ui.stick('right', x, 0);
  expect(tilts).toEqual([
    { x: 1, y: 0 },
    { x: 0, y: 0 },
  ]);
  expect([stickOf(engine, 'right').x, engine.events.stick('right').x]).toEqual([0, 0.8]);
});

it('takes only a firm tilt for a change of device', () => {
  const { ui, engine } = game();
  expect([0.2, 0.7].map((x) => [ui.stick('right', x, 0), engine.events.inputMode][1])).toEqual(['mouse', 'gamepad']);
});

it.each([
  { type: 'gamepadstick', side: 'left', tilt: 0.5 },
  { type: 'gamepadstick', side: 'left', tilt: { x: 2, y: 0 } },
  { type: 'gamepadstick', side: 'middle', tilt: { x: 0, y: 0 } },
  { type: 'gamepadtrigger', side: 'left', tilt: -0.5 },
  { type: 'gamepadtrigger', side: 'left', tilt: 1, pad: 'first' },
])('refuses %o', (event) => {
  expect(codeOf(() => game().ui.send(event as never))).toBe('INVALID_INPUT');
});
