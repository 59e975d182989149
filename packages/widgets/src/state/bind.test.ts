import { batch, computed, signal } from '@preact/signals-core';
import { Button, bind, Column, Label, NumberInput, onDispose, Panel, TextInput, Widget, WindowBase } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { codeOf, mount } from '../../../../test/test-support/screen';

class Probe extends Widget {
  readonly given: unknown[] = [];
  set thing(thing: unknown) {
    this.given.push(thing);
  }
}

function withErrors<T>(create: () => T) {
  const errors: string[] = [];
  return { errors, ...mount(create, { onError: (error) => errors.push((error as Error).message) }) };
}

describe('bind to a function', () => {
  it('repaints a widget of its own whose public field is bound, and only when that changes', () => {
    const painted: number[] = [];
    class Dial extends Widget {
      speed = 0;
      override paintWith() {
        painted.push(this.speed);
      }
    }
    const car = { speed: 10 };
    const { ui } = mount(() => bind(new Dial({ width: 20, height: 20 }), { speed: () => car.speed }));
    ui.advance(50);
    car.speed = 30;
    ui.advance(50);
    expect(painted).toEqual([10, 30]);
  });

  it('gives the value at once, and shows a click in the frame that handles it', () => {
    const state = { gold: 5 };
    expect(bind(new Label(), { text: () => `${state.gold} gold` }).text).toBe('5 gold');
    const { ui, made } = mount(() => {
      new Button({ width: 40, height: 40, onClick: () => (state.gold = 123456) });
      return bind(new Label({ y: 50 }), { text: () => `${state.gold} gold` });
    });
    const narrow = made.width;
    for (const type of ['pointerdown', 'pointerup'] as const) ui.engine.input.push({ type, x: 5, y: 5 });
    ui.engine.frame(16);
    expect(made.text).toBe('123456 gold');
    expect(made.width).toBeGreaterThan(narrow + 20);
  });

  it('reads once a frame, however many events it has, and paints nothing at rest', () => {
    const read = vi.fn(() => 'a');
    const { ui } = mount(() => {
      bind(new Label(), { text: read });
      bind(new Panel({ y: 40 }), { padding: () => ({ left: 9 }), theme: () => ({ surface: 'red' }) });
    });
    read.mockClear();
    for (let x = 0; x < 5; x++) ui.engine.input.push({ type: 'pointermove', x, y: 0 });
    expect([ui.engine.frame(16), ui.engine.frame(16)]).toEqual([false, false]);
    expect(read).toHaveBeenCalledTimes(2);
  });

  it('notices an array or a plain object that is changed in place, and tells equal objects apart', () => {
    const list = [1];
    let item = { count: 1 };
    const { ui, made } = mount(() => [
      bind(new Probe(), { thing: () => list }),
      bind(new Probe(), { thing: () => item }),
    ]);
    ui.engine.frame(16);
    expect(made.map(({ given }) => given.length)).toEqual([1, 1]);
    list.push(2);
    item.count++;
    ui.engine.frame(16);
    item = { ...item };
    ui.engine.frame(16);
    expect(made.map(({ given }) => given.length)).toEqual([2, 3]);
    expect(made[0]!.given[1]).toEqual([1, 2]);
    expect(made[1]!.given[2]).toBe(item);
  });

  it('goes on while its widget is hidden or covered, waits outside the tree, and ends with it', () => {
    const state = { text: 'a', shown: false };
    const read = vi.fn(() => state.text);
    const { ui, window, made } = mount(() => bind(new Label(), { text: read, visible: () => state.shown }));
    ui.engine.windows.pushWindow(new WindowBase());
    state.text = 'covered';
    ui.engine.frame(16);
    expect(made.text).toBe('covered');
    window.removeChild(made);
    state.text = 'back';
    ui.engine.frame(16);
    expect(made.text).toBe('covered');
    window.addChild(made);
    ui.engine.frame(16);
    expect(made.text).toBe('back');
    made.dispose();
    read.mockClear();
    ui.engine.frame(16);
    expect(read).not.toHaveBeenCalled();
  });

  it('leaves a click to what is painted over a widget that is shown again', () => {
    const state = { shown: false };
    const clicks: string[] = [];
    const button = (text: string) => new Button({ width: 50, onClick: () => clicks.push(text) });
    const { ui } = mount(() => [bind(button('under'), { visible: () => state.shown }), button('over')]);
    state.shown = true;
    ui.advance(0);
    ui.click({ x: 5, y: 5 });
    expect(clicks).toEqual(['over']);
  });

  it('lets a later source replace an earlier one, and undefined end it', () => {
    const state = { a: 'a', b: 'b' };
    const { ui, made } = mount(() => bind(bind(new Label(), { text: () => state.a }), { text: () => state.b }));
    state.a = 'A';
    ui.engine.frame(16);
    expect(made.text).toBe('b');
    bind(made, { text: undefined });
    state.b = 'B';
    ui.engine.frame(16);
    expect(made.text).toBe('b');
  });

  it('reports one that throws once, even before it has an engine, and lets it and the others go on', () => {
    const state: { hero?: { name: string }; color: string } = { color: 'red' };
    const name = () => state.hero?.name ?? fail();
    const fail = (): never => {
      throw new Error('no hero');
    };
    const { ui, made, errors } = withErrors(() => bind(new Label(), { text: name, color: () => state.color }));
    state.color = 'blue';
    ui.advance(100);
    expect([errors, made.color]).toEqual([['no hero'], 'blue']);
    state.hero = { name: 'Ada' };
    ui.engine.frame(16);
    expect(made.text).toBe('Ada');
  });

  it('applies the other values of a frame when one is refused', () => {
    const state = { width: 10, text: 'a' };
    const { ui, made, errors } = withErrors(() =>
      bind(new Label(), { width: () => state.width, text: () => state.text }),
    );
    Object.assign(state, { width: NaN, text: 'b' });
    ui.advance(100);
    expect([made.width, made.text]).toEqual([10, 'b']);
    expect(errors).toEqual([expect.stringContaining('NaN for width')]);
  });

  it('refuses what is no source and what is no option at the call', () => {
    expect(() => bind(new Label(), { text: 'a' as never })).toThrow('"a" for text; give a function');
    expect(codeOf(() => bind(new Label(), { txet: () => 'a' } as never))).toBe('INVALID_OPTION');
  });
});

describe('bind to something with subscribe', () => {
  it('follows a signal, with one touch a frame, until it is disposed', () => {
    const gold = signal(1);
    const doubled = vi.fn(() => gold.value * 2);
    const { ui, window, made } = mount(() => bind(new Probe(), { thing: computed(doubled) }));
    gold.value = 2;
    batch(() => (gold.value = 3));
    ui.engine.frame(16);
    expect(made.given).toEqual([2, 6]);
    window.dispose();
    doubled.mockClear();
    gold.value = 4;
    expect(doubled).not.toHaveBeenCalled();
  });

  it('follows a store that says nothing until it changes', () => {
    const store = createStore(() => 'first');
    const { ui, made } = mount(() => bind(new Label(), { text: store }));
    expect(made.text).toBe('first');
    store.setState('second', true);
    ui.engine.frame(16);
    expect(made.text).toBe('second');
  });

  it('asks a store whose listeners get no value, and ends a subscription that is an object', () => {
    let listener = () => {};
    let value = 'a';
    const unsubscribe = vi.fn();
    const subscribe = (given: () => void) => {
      listener = given;
      return { unsubscribe };
    };
    const { ui, made } = mount(() => bind(new Label(), { text: { getState: () => value, subscribe } }));
    value = 'b';
    listener();
    ui.engine.frame(16);
    expect(made.text).toBe('b');
    made.dispose();
    expect(unsubscribe).toHaveBeenCalledTimes(1);
  });
});

describe('a bound field', () => {
  it.each([0, 1, 3])('is not disturbed by an echo that comes %i edits late', (lag) => {
    const sent = ['ad'];
    let latest = false;
    const value = () => sent[latest ? sent.length - 1 : Math.max(0, sent.length - 1 - lag)];
    const { ui, made } = mount(() => bind(new TextInput({ onChange: (text) => sent.push(text) }), { value }));
    made.focus();
    ui.press('End');
    ui.press('ArrowLeft');
    for (const letter of 'bcxyz') ui.type(letter);
    latest = true;
    ui.advance(50);
    ui.type('!');
    expect(made.value).toBe('abcxyz!d');
    sent.push('');
    ui.advance(50);
    expect(made.value).toBe('');
  });

  it('keeps a half-typed number', () => {
    const state = { count: 0 };
    const { ui, made } = mount(() =>
      bind(new NumberInput({ step: 0.1, onChange: (count) => (state.count = count) }), { value: () => state.count }),
    );
    made.focus();
    ui.press('Ctrl+A');
    for (const key of '1.5') ui.type(key);
    ui.press('Enter');
    expect(state.count).toBe(1.5);
  });
});

describe('onDispose', () => {
  it('is called once, with an ancestor too, unless it was cancelled, and at once if it is late', () => {
    const calls: string[] = [];
    const child = new Widget();
    const parent = new Column();
    parent.addChild(child);
    onDispose(child, () => calls.push('child'));
    onDispose(child, () => calls.push('cancelled'))();
    parent.dispose();
    child.dispose();
    onDispose(child, () => calls.push('late'));
    expect(calls).toEqual(['child', 'late']);
  });

  it('lets the rest go when one throws: to onError, or without an engine from dispose', () => {
    const calls: string[] = [];
    const create = () =>
      new Widget().build((widget) => {
        onDispose(widget, () => JSON.parse('{'));
        onDispose(widget, () => calls.push('second'));
        onDispose(new Widget(), () => calls.push('child'));
      });
    const { ui, window, errors } = withErrors(create);
    window.close();
    ui.engine.frame(16);
    expect(errors).toEqual([expect.stringContaining('JSON')]);
    expect(() => create().dispose()).toThrow(SyntaxError);
    expect(calls).toEqual(['second', 'child', 'second', 'child']);
  });
});
