import { Button, Dialog, Joystick, type JoystickOptions } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

/** Its knob can go 28 from the middle, which is at 50, 50. */
function hud(options: JoystickOptions = {}) {
  const log: unknown[] = [];
  const round = (at: number) => Math.round(at * 100) / 100 + 0;
  const { ui, made } = mount(
    () => ({
      stick: new Joystick({
        width: 100,
        height: 100,
        onChange: ({ x, y }) => log.push([round(x), round(y)]),
        ...options,
      }),
      fire: new Button({ x: 300, onClick: () => log.push('fire') }),
    }),
    { keys: { north: 'W', east: 'D' } },
  );
  return { ui, log, ...made };
}

describe('Joystick', () => {
  it('follows one finger, even off its base, while another presses a button and a third lands on it', () => {
    const { ui, log, fire } = hud({ deadZone: 0.25 });
    const thumb = { pointer: 'touch', id: 1 } as const;
    ui.pointerDown({ x: 55, y: 50 }, thumb);
    ui.hover({ x: 64, y: 50 }, thumb);
    ui.advance(700);
    ui.click(fire, { pointer: 'touch', id: 2 });
    ui.drag({ x: 20, y: 50 }, { x: 10, y: 60 }, { pointer: 'touch', id: 3 });
    ui.hover({ x: 50, y: 250 }, thumb);
    ui.pointerUp({ x: 50, y: 250 }, thumb);
    expect(log).toEqual([[0.33, 0], 'fire', [0, 1], [0, 0]]);
  });

  it('keeps to its axis, with the whole of its reach', () => {
    const { ui, log } = hud({ orientation: 'horizontal', deadZone: 0, shortcuts: { up: 'north', right: 'east' } });
    ui.drag({ x: 36, y: 90 }, { x: 22, y: 300 });
    expect([log[0], ...log.slice(-2)]).toEqual([
      [-0.5, 0],
      [-1, 0],
      [0, 0],
    ]);
    log.length = 0;
    ui.keyDown('w');
    ui.keyDown('d');
    expect(log).toEqual([[1, 0]]);
  });

  it('adds up its shortcuts without the focus, and says where it points', () => {
    const { ui, log, stick } = hud({ shortcuts: { up: 'north', right: 'east' } });
    ui.keyDown('w');
    ui.keyDown('d');
    expect(stick.describe()).toMatchObject({ role: 'slider', value: 100, valueText: 'up right, 100%' });
    ui.keyUp('w');
    ui.keyUp('d');
    ui.press('ArrowUp');
    expect(log).toEqual([
      [0, -1],
      [0.71, -0.71],
      [1, 0],
      [0, 0],
    ]);
  });

  it('takes the directions while it has the focus, until accept lends them back', () => {
    const { ui, log, stick, fire } = hud();
    stick.focus();
    for (const button of ['Right', 'A', 'Right'] as const) ui.gamepad(button);
    expect([log, fire.focused]).toEqual([
      [
        [1, 0],
        [0, 0],
      ],
      true,
    ]);
  });

  it('follows the exact tilt of a real stick', () => {
    const { ui, log } = hud({ deadZone: 0, shortcuts: { right: 'right' } });
    for (const [x, y] of [
      [0.6, 0.2],
      [0.4, -0.3],
      [0, 0],
    ] as const)
      ui.stick('left', x, y);
    expect([log[0], log[1], log.at(-1)]).toEqual([
      [0.6, 0.2],
      [0.4, -0.3],
      [0, 0],
    ]);
  });

  describe.each(['a key', 'the mouse'])('held by %s', (by) => {
    it.each(['covered', 'greyed out', 'left by the page'])('springs back when it is %s', (how) => {
      const { ui, log, stick } = hud({ shortcuts: { up: 'north' } });
      if (by === 'a key') ui.keyDown('w');
      else ui.pointerDown({ x: 50, y: 10 });
      if (how === 'covered') ui.engine.windows.pushWindow(new Dialog());
      else if (how === 'greyed out') stick.setInputEnabled(false);
      else ui.send({ type: 'blur' });
      ui.advance(0);
      expect([log, ui.engine.stage.timerCount]).toEqual([
        [
          [0, -1],
          [0, 0],
        ],
        0,
      ]);
    });
  });
});
