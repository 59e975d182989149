import { Easings, everyFrame, startTimer, tween, Widget } from 'banneret';
import { expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

function running(options = {}) {
  const values: (number | string)[] = [];
  const scene = mount(() => new Widget(), options);
  tween(scene.made, {
    from: 10,
    to: 20,
    duration: 100,
    easing: Easings.linear,
    onUpdate: (value) => values.push(value),
    onDone: () => values.push('done'),
  });
  return { ...scene, values };
}

it('moves on engine time and ends exactly', () => {
  const { ui, values } = running();
  for (const ms of [25, 50, 50, 50]) ui.engine.frame(ms);
  expect([values, ui.engine.stage.timerCount]).toEqual([[12.5, 17.5, 20, 'done'], 0]);
});

it('stops with its window', () => {
  const { ui, window, values } = running();
  window.close();
  ui.advance(200);
  expect([values, ui.engine.stage.timerCount]).toEqual([[], 0]);
});

it('ends in one frame under reduced motion', () => {
  const { ui, values } = running({ reducedMotion: true });
  ui.engine.frame(1);
  expect(values).toEqual([20, 'done']);
});

it('has easings from 0 to 1', () => {
  for (const easing of Object.values(Easings))
    expect([0, 1].map((t) => Math.abs(easing(t)))).toEqual([0, expect.closeTo(1, 12)]);
  const { linear, easeIn, easeOut, easeInOut } = Easings;
  expect([linear, easeIn, easeOut, easeInOut].map((easing) => [0, 0.5, 1].map(easing))).toEqual([
    [0, 0.5, 1],
    [0, 0.125, 1],
    [0, 0.875, 1],
    [0, 0.5, 1],
  ]);
});

it('starts a timer from a constructor once its window is pushed, and drops a task that throws', () => {
  const log: unknown[] = [];
  const { ui } = mount(
    (window) => [startTimer(window, 1000, () => log.push('rang')), everyFrame(window, () => expect.unreachable())],
    { onError: () => log.push('threw') },
  );
  for (let frame = 0; frame < 59; frame++) ui.engine.frame(1000 / 60);
  expect(log).toEqual(['threw']);
  ui.engine.frame(1000 / 60);
  expect(log).toEqual(['threw', 'rang']);
});
