import { readFileSync } from 'node:fs';
import { Events, Joystick, triggerOf } from 'banneret';
import { createDriver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { Probe } from '../../../../test/test-support/probe';
import { seeded } from '../../../../test/test-support/random';
import { codeOf, mount } from '../../../../test/test-support/screen';

const stored = readFileSync(new URL('./fixtures/version-1.json', import.meta.url), 'utf8');

function scene() {
  const log: string[] = [];
  const used = Events.LCLICK | Events.HOVER | Events.WHEEL | Events.KEYBOARD | Events.SHOW_POPUP;
  return { ui: mount(() => new Probe(log, 'a', used)).ui, log };
}

it('replays a stored recording of version 1', () => {
  const { ui, log } = scene();
  ui.replay(`\uFEFF${stored}`);
  expect(log).toEqual(
    [
      'hover true',
      'clickPressed',
      'clickReleased',
      'wheelScrolled 0,40',
      'keyPressed accept',
      'keyReleased accept',
      'keyPressed cancel',
      'keyReleased cancel',
      'hover false',
    ].map((call) => `a ${call}`),
  );
  expect(ui.engine.stage.time).toBe(69);
});

it('records version 2, and replays the exact tilt of its sticks and triggers', () => {
  const text = readFileSync(new URL('./fixtures/version-2.json', import.meta.url), 'utf8');
  const { ui, made: joystick } = mount(() => new Joystick({ deadZone: 0, shortcuts: { right: 'right' } }));
  const recorder = ui.record();
  ui.replay(text);
  expect([joystick.value, triggerOf(ui.engine, 'right')]).toEqual([{ x: 0.6, y: -0.25 }, 0.1]);
  expect(recorder.stop()).toEqual(JSON.parse(text));
});

it('replays what it recorded, timing included', () => {
  const [first, second] = [scene(), scene()];
  const recorder = first.ui.record();
  first.ui.longPress({ x: 5, y: 5 });
  first.ui.engine.deliver({ type: 'keydown', key: 'Home' });
  second.ui.replay(JSON.stringify(recorder.stop()));
  expect(second.log).toEqual([
    'a clickPressed',
    'a showPopupWindow',
    'a clickCancel',
    'a closePopupWindow',
    'a keyPressed home',
  ]);
});

it('names a newer version, and the frame that is wrong', () => {
  const { ui } = scene();
  expect(() => ui.replay(stored.replace('"version":1', '"version":3'))).toThrow(/version is 3.*upgrade/);
  expect(() => ui.replay(stored.replace('"dy":40', '"dy":"far"'))).toThrow(
    /in frame 3, an input event has "far" for dy/,
  );
});

it('either replays a damaged recording or refuses it before any of it runs', () => {
  const { int, pick } = seeded(3);
  const tokens = stored.split(/("[^"]*"|\d+)/);
  const outcomes = new Set<unknown>();
  for (let round = 0; round < 400; round++) {
    const { ui, log } = scene();
    const code = codeOf(() =>
      ui.replay(
        tokens
          .with(int(0, tokens.length - 1), pick(['null', '[]', '{}', '-1', '1e999', '"x"', '7', '', 'true']))
          .join(''),
      ),
    );
    outcomes.add(code);
    if (code) expect(log).toEqual([]);
  }
  expect(outcomes).toEqual(new Set([undefined, 'BAD_RECORDING']));
});

it('tells once that it has passed its limit, and keeps what it has', () => {
  const errors: unknown[] = [];
  const ui = createDriver({ onError: (error) => errors.push(error) });
  const recorder = ui.record();
  for (let frame = 0; frame < 1_000_000; frame++) ui.engine.frame(1);
  expect(errors).toEqual([]);
  ui.advance(100);
  const { frames, truncated } = recorder.stop();
  expect(errors).toMatchObject([{ code: 'LIMIT_EXCEEDED' }]);
  expect([frames.length, truncated]).toEqual([1_000_000, true]);
});
