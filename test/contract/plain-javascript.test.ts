import { Actions, Engine, EventDispatcher, Events, Widget } from 'banneret';
import { NodeHost } from 'banneret/node';
import { expect, it, vi } from 'vitest';
import { mount } from '../test-support/screen';

const junk = (value?: unknown) => value as any;
const box = { width: 50, height: 50 };

it.each<[string, (engine: Engine) => unknown]>([
  ['Widget got an object for parent; give a widget', () => new Widget({ parent: junk({}) })],
  ['Widget got undefined for child; give a widget', () => new Widget().addChild(junk())],
  ['undefined is not a child of Widget', () => new Widget().removeChild(junk())],
  ['Widget got undefined for build; give a function', () => new Widget().build(junk())],
  ['Engine needs a host', () => new Engine(junk())],
  ['NodeHost got undefined for width', () => new NodeHost(junk())],
  ['Engine got "log" for onError; give a function', ({ host }) => new Engine({ host, onError: junk('log') })],
  ['Engine got 3 for post; give a function', (engine) => engine.post(junk(3))],
  ['topWindow got "Shop" for a class', ({ windows }) => windows.topWindow(junk('Shop'))],
  ['findWindows got undefined for a class', ({ windows }) => windows.findWindows(junk())],
  ['got null for a receiver; give an object', ({ events }) => events.activateElement(junk(null), Events.TIME)],
])('refuses a wrong argument where it is given: %s', (message, misuse) => {
  const { engine } = mount(() => {}).ui;
  expect(() => misuse(engine)).toThrow(
    expect.objectContaining({ name: 'BanneretError', message: expect.stringContaining(message) }),
  );
});

it('animates a widget that was given a show and is never activated', () => {
  const show = vi.fn();
  const add = () => Object.assign(new Widget(box), { show, recActions: Actions.UPDATE });
  const { ui, window } = mount(add);
  expect(show).toHaveBeenCalledTimes(1);
  window.build(add);
  ui.advance(0);
  expect(show).toHaveBeenCalledTimes(3);
});

it('animates a live widget that is given a show and redrawn', () => {
  const { ui, made } = mount(() => new Widget(box));
  made.show = vi.fn();
  made.redraw();
  ui.advance(32);
  expect(made.show).toHaveBeenCalledTimes(2);
});

it('cancels the press of a widget that is greyed out on a dispatcher of no engine', () => {
  const events = new EventDispatcher();
  const widget = Object.assign(new Widget(box), { clickCancel: vi.fn(), clickReleased: vi.fn() });
  events.activateElement(widget, Events.LCLICK);
  events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 });
  widget.setInputEnabled(false);
  events.dispatchMouseLeftButtonReleased({ x: 5, y: 5 });
  expect([widget.clickCancel.mock.calls.length, widget.clickReleased.mock.calls.length]).toEqual([1, 0]);
});
