// What goes wrong after the call has returned: a rejection, an observer that throws, a callback that ends its own work.
import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../test-support/screen';

const failure = new Error('The game failed.');
const reject = () => Promise.reject(failure);
const turnOfTheLoop = () => new Promise(setImmediate);
const look = () => ({ text: 'gem' });

function scene() {
  const errors: unknown[] = [];
  return { errors, ...mount(() => {}, { onError: (error) => errors.push(error) }) };
}
type Scene = ReturnType<typeof scene>;

function dragBetweenSlots({ ui, window: parent }: Scene, options: Partial<B.SlotOptions<number>>) {
  const from = new B.Slot({ parent, item: 1, look });
  ui.advance(0);
  ui.drag(from, new B.Slot<number>({ parent, x: 100, look, ...options }));
}

describe.each<[string, (scene: Scene) => unknown]>([
  ['a posted function', ({ ui }) => ui.engine.post(reject)],
  ['a timer', ({ window }) => B.startTimer(window, 10, reject)],
  ['a step of everyFrame', ({ window }) => B.startTimer(window, 0, B.everyFrame(window, reject))],
  ["a tween's onUpdate", ({ window }) => B.tween(window, { duration: 0, onUpdate: reject })],
  ["a tween's onDone", ({ window }) => B.tween(window, { duration: 0, onUpdate: () => {}, onDone: reject })],
  ['an observer', ({ ui }) => ui.engine.observe({ onAnnounce: reject }) && ui.engine.stage.announce('Dawn')],
  ["a slot's onDrop", (it) => dragBetweenSlots(it, { onDrop: reject })],
  ["a slot's onChange", (it) => dragBetweenSlots(it, { onChange: reject })],
  ["a picture's onError", ({ window }) => new B.Picture({ parent: window, image: reject(), onError: reject })],
  [
    'a handler of your own',
    ({ ui, window }) => ui.click(Object.assign(new B.Button({ parent: window }), { clickReleased: reject })),
  ],
  [
    "a menu item's onClick",
    ({ ui, window }) => {
      new B.Menu({ owner: window, target: { x: 10, y: 10 }, items: [{ text: 'Sell', onClick: reject }] });
      ui.click(ui.getByRole('menuitem'));
    },
  ],
])('%s', (_, start) => {
  it('sends its rejection to onError', async () => {
    const it = scene();
    start(it);
    await turnOfTheLoop();
    it.ui.advance(50);
    await turnOfTheLoop();
    expect(it.errors).toEqual([failure]);
  });
});

it.each(['onInput', 'onFrame', 'onAnnounce', 'onDispose'])('goes on when the %s of an observer throws', (method) => {
  const { ui, window, errors } = scene();
  const log: string[] = [];
  const button = new B.Button({ parent: window, onClick: () => log.push('click') });
  ui.engine.observe({
    [method]: () => {
      throw failure;
    },
  });
  ui.engine.observe({ [method]: () => log.push('heard') });
  ui.click(button);
  ui.engine.stage.announce('Dawn');
  ui.engine.dispose();
  expect(new Set(log)).toEqual(new Set(['click', 'heard']));
  expect(errors).toEqual(log.filter((entry) => entry === 'heard').map(() => failure));
});

it('settles a question that is asked of a disposed engine as if it were cancelled', async () => {
  const { engine } = scene().ui;
  engine.dispose();
  const answers = [B.alert(engine, 'Bye'), B.confirm(engine, 'Sure?'), B.prompt(engine, 'Name?')];
  expect([await Promise.all(answers), engine.windows.count]).toEqual([[undefined, false, undefined], 0]);
});

it.each(['cancelled', 'disposed'])('calls nothing more of a tween that is %s in its last onUpdate', (how) => {
  const { ui, window } = scene();
  const log: unknown[] = [];
  const label = new B.Label({ parent: window });
  const cancel = B.tween(label, {
    duration: 10,
    onUpdate: (value) => log.push(value) && (how === 'cancelled' ? cancel() : label.dispose()),
    onDone: () => log.push('done'),
  });
  ui.engine.frame(10);
  expect(log).toEqual([1]);
});

it('has the base classes as values', () => {
  const list = new B.TreeView({ items: [] });
  expect(new B.Switch()).toBeInstanceOf(B.Toggle);
  expect(new B.TextArea()).toBeInstanceOf(B.TextBox);
  for (const base of [B.VirtualList, B.Scroller]) expect(list).toBeInstanceOf(base);
});
