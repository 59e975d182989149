import * as B from 'banneret';
import type { Driver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

function screen() {
  const log: string[] = [];
  const button = (text: string, x: number) =>
    new B.Button({ text, x, y: 20, width: 80, height: 30, shortcut: text, onClick: () => log.push(text) });
  const { ui, window, made } = mount(() => [button('build', 20), button('raze', 200)] as const, {
    background: 'white',
    keys: { build: 'b', raze: ['r', 'GamepadX'] },
    onUnhandled: ({ type }) => !/leave|up$/.test(type) && log.push(`game ${type}`),
  });
  return { ui, window, log, build: made[0], raze: made[1] };
}
const isDim = (ui: Driver, x: number, y: number) => pixelAt(ui, x, y)[0]! < 200;
const outcome = (result: Promise<boolean>) => Promise.race([result, new Promise((go) => setImmediate(go, 'pending'))]);

it('dims and blocks all else for every device, and leaves nothing behind', async () => {
  const { ui, log, build, raze } = screen();
  raze.focus();
  const abort = new AbortController();
  const result = B.spotlight(build, { text: 'Build something.', signal: abort.signal });
  ui.click({ x: 220, y: 30 });
  ui.tap({ x: 300, y: 250 });
  ui.wheel({ x: 300, y: 250 }, 50);
  for (const key of ['r', 'Tab', 'ArrowRight', 'Escape', 'w']) ui.press(key);
  for (const button of ['X', 'Right'] as const) ui.gamepad(button);
  ui.stick('right', 1, 0);
  expect([log, build.focused, await outcome(result), ui.audit()]).toEqual([[], true, 'pending', []]);
  expect([isDim(ui, 300, 250), isDim(ui, 60, 54)]).toEqual([true, false]);
  ui.click({ x: 300, y: 250 });
  expectEqualsFullRepaint(ui);
  abort.abort();
  ui.advance(0);
  ui.press('r');
  const left = [ui.engine.windows.overlay.children, ui.engine.stage.timerCount, isDim(ui, 300, 250)];
  expect([await result, log, raze.focused, left]).toEqual([false, ['raze'], true, [[], 0, false]]);
});

it.each<[string, (ui: Driver, target: B.Widget) => void]>([
  ['the mouse', (ui, target) => ui.click(target)],
  ['a finger', (ui, target) => ui.tap(target)],
  ['Enter', (ui) => ui.press('Enter')],
  ['a gamepad', (ui) => ui.gamepad('A')],
])('ends when %s clicks a button, or a widget that is no control', async (_, click) => {
  const { ui, window, log, build } = screen();
  for (const target of [build, new B.Panel({ parent: window, y: 200, width: 50, height: 50 })]) {
    const result = B.spotlight(target);
    click(ui, target);
    expect([await outcome(result), log]).toEqual([true, ['build']]);
  }
});

it('lets its widget keep its shortcut, and the screen stay dim between two steps', async () => {
  const { ui, log, build, raze } = screen();
  const first = B.spotlight(build);
  ui.keyDown('b');
  const dimmed = pixelAt(ui, 300, 250);
  expect([await first, log, isDim(ui, 300, 250)]).toEqual([true, ['build'], true]);
  const second = B.spotlight(raze);
  ui.advance(16);
  expect(pixelAt(ui, 300, 250)).toEqual(dimmed);
  void B.spotlight(build);
  expect(await second).toBe(false);
});

it('says its text, and lets the focus go to its content', async () => {
  const { ui, log, build } = screen();
  const said: string[] = [];
  ui.engine.observe({ onAnnounce: (text) => said.push(text) });
  const content = (end: (done: boolean) => void) => new B.Button({ text: 'Skip', onClick: () => end(false) });
  const result = B.spotlight(build, { text: 'Build.', content });
  ui.gamepad('Down');
  expect([ui.getByRole('dialog', { name: 'Hint' }).pos.y, said, ui.audit()]).toEqual([66, ['Build.\nSkip'], []]);
  ui.gamepad('A');
  expect([await result, log]).toEqual([false, []]);
});

it('follows its widget, and waits while that is hidden or covered', async () => {
  const { ui, log, build, raze } = screen();
  const result = B.spotlight(build);
  B.transformOf(build).offsetY = 100;
  ui.advance(0);
  expect([isDim(ui, 60, 54), isDim(ui, 60, 154)]).toEqual([true, false]);
  build.visible = false;
  ui.click(raze);
  build.visible = true;
  const answer = B.confirm(ui.engine, { text: 'Sure?' });
  ui.press('Enter');
  ui.press('r');
  expect([await answer, log, await outcome(result)]).toEqual([true, ['raze'], 'pending']);
  build.dispose();
  expect(await result).toBe(false);
});

it('brings the pane of its widget before another', () => {
  const { ui, window } = screen();
  const [behind, front] = ['red', 'blue'].map(
    (background) => new B.Pane({ parent: window, width: 99, height: 99, background }),
  );
  void B.spotlight(new B.Widget({ parent: behind, anchor: 'fill' }));
  ui.advance(0);
  expect([pixelAt(ui, 200, 150), front!.isOpen]).toEqual([[255, 0, 0, 255], true]);
});

it('waits for a condition or a promise in place of a click, and passes their failure on', async () => {
  const { ui, log, build } = screen();
  const twice = B.spotlight(build, { until: () => log.length === 2 });
  ui.click(build);
  expect(await outcome(twice)).toBe('pending');
  ui.click(build);
  ui.advance(0);
  expect([await twice, await B.spotlight(build, { until: Promise.resolve() })]).toEqual([true, true]);
  await expect(B.spotlight(build, { until: Promise.reject(new Error('lost')) })).rejects.toThrow('lost');
  const closable = B.spotlight(build, { closable: true });
  ui.gamepad('B');
  expect(await closable).toBe(false);
});

it('refuses bad arguments at the call, and leaves the screen as it was', () => {
  const { ui, build } = screen();
  const calls = [
    () => B.spotlight(new B.Button()),
    () => B.spotlight(build, { until: 5 as never }),
    () => B.spotlight(build, { padding: -1 }),
    () => B.spotlight(build, { content: () => new B.Label({ width: -1 }) }),
  ];
  expect(calls.map(codeOf)).toEqual(['INVALID_OPTION', 'INVALID_OPTION', 'INVALID_NUMBER', 'INVALID_NUMBER']);
  expect(ui.engine.windows.overlay.children).toEqual([]);
});
