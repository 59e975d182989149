import { signal } from '@preact/signals-core';
import {
  Button,
  bind,
  Column,
  each,
  glide,
  Label,
  Row,
  screenBounds,
  Tabs,
  TextInput,
  Transitions,
  Widget,
  when,
} from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

const textsIn = ({ children }: Widget) => children.map((child) => (child as Label).text);
const label = (text: string) => new Label({ text });

describe('each', () => {
  it('keeps the widget of a key, with its focus and caret, as the list is reordered in place', () => {
    const names = ['a', 'b', 'c'];
    const { ui, made } = mount(() => each(new Column(), () => names, { create: (value) => new TextInput({ value }) }));
    const [a, b, c] = made.children as TextInput[];
    a!.focus();
    ui.press('Home');
    names.reverse();
    ui.advance(0);
    ui.type('x');
    expect(made.children).toEqual([c, b, a]);
    expect([a!.value, a!.focused, a!.y]).toEqual(['xa', true, 64]);
  });

  it('keeps its place among other children and other lists, even while it is empty', () => {
    const first = new Set<string>();
    const second = signal<string[]>([]);
    const { ui, made } = mount(() =>
      new Row().build((row) => {
        label('head');
        each(row, () => first, { create: label });
        each(row, second, { create: label });
        label('foot');
      }),
    );
    second.value = ['2'];
    ui.advance(0);
    first.add('1a').add('1b');
    ui.advance(0);
    expect(textsIn(made)).toEqual(['head', '1a', '1b', '2', 'foot']);
  });

  it('gives bindings the latest item and index, and never reads those of an item that has gone', () => {
    let units = [
      { id: 1, hp: 9 },
      { id: 2, hp: 8 },
    ];
    const { ui, made } = mount(() =>
      each(new Row(), () => units, {
        key: ({ id }) => id,
        create: (_, entry) =>
          bind(new Label(), { text: () => `${entry.index}:${entry.item.hp}:${units[entry.index]!.id}` }),
      }),
    );
    units = [{ id: 2, hp: 3 }];
    ui.engine.frame(16);
    expect(textsIn(made)).toEqual(['0:3:2']);
  });

  it('names a repeated key, and leaves the screen as it was', () => {
    const names = ['a', 'b'];
    const { ui, made } = mount(() => each(new Row({ name: 'hand' }), () => names, { create: label }));
    names.push('c', 'b');
    expect(() => ui.engine.frame(16)).toThrow('The list of Row "hand" has the key "b" twice, at 1 and 3');
    expect(textsIn(made)).toEqual(['a', 'b']);
    names.pop();
    ui.engine.frame(16);
    expect(textsIn(made)).toEqual(['a', 'b', 'c']);
  });

  it('shows the other items when one cannot be made, and nothing of that one', () => {
    const onError = vi.fn();
    const create = (text: string) => [label(text), text === 'bad' && new Widget({ x: NaN })];
    const { made } = mount(() => each(new Row(), () => ['a', 'bad', 'c'], { create }), { onError });
    expect(textsIn(made)).toEqual(['a', 'c']);
    expect(onError.mock.calls).toEqual([[expect.objectContaining({ code: 'INVALID_NUMBER' })]]);
  });

  it('leaves a click to what is painted over a new item', () => {
    const items: string[] = [];
    const clicks: string[] = [];
    const button = (text: string) => new Button({ text, width: 50, onClick: () => clicks.push(text) });
    const { ui } = mount(() => {
      each(new Widget(), () => items, { create: button });
      button('over');
    });
    items.push('under');
    ui.advance(0);
    ui.click({ x: 5, y: 5 });
    expect(clicks).toEqual(['over']);
  });

  it('makes the pages of tabs', () => {
    const pages = ['a'];
    const { ui, made } = mount(() => each(new Tabs({ options: ['1', '2'] }), () => pages, { create: label }));
    pages.unshift('b');
    ui.advance(0);
    expect(made.pages.map((page) => [(page as Label).text, page.active])).toEqual([
      ['b', true],
      ['a', false],
    ]);
  });

  it('fades an item out where it stood, within its clip, while the others glide up', () => {
    const colors = ['red', 'blue'];
    const create = (control: string) => new Button({ width: 100, height: 40, theme: { control } });
    const { ui, made } = mount(() => {
      const row = each(new Row({ x: 10, clip: true, maxWidth: 60 }), () => colors, {
        create,
        transition: Transitions.fade,
      });
      glide(row, { duration: 200 });
      return row;
    });
    const [red, blue] = made.children;
    expect(pixelAt(ui, 30, 20)).toEqual([255, 0, 0, 255]);
    colors.shift();
    ui.engine.frame(0);
    expect([red!.disposed, blue!.x, screenBounds(blue!).x]).toEqual([true, 0, 110]);
    expect([pixelAt(ui, 30, 20), pixelAt(ui, 90, 20)[3]]).toEqual([[255, 0, 0, 255], 0]);
    expectEqualsFullRepaint(ui);
    ui.advance(400);
    expect(pixelAt(ui, 30, 20)).toEqual([0, 0, 255, 255]);
    expect([made.children, ui.engine.stage.timerCount]).toEqual([[blue], 0]);
  });

  it('asks for each key once, and makes nothing again, when ten thousand are reversed', () => {
    const items = Array.from({ length: 10_000 }, (_, at) => at);
    const calls = { key: 0, create: 0 };
    const key = (item: number) => ++calls.key && item;
    const create = (item: number) => ++calls.create && new Widget({ name: `${item}` });
    const { ui, made } = mount(() => each(new Widget(), () => items, { key, create }));
    items.reverse();
    ui.advance(50);
    expect([calls, made.children[0]!.name]).toEqual([{ key: 20_000, create: 10_000 }, '9999']);
  });
});

describe('when', () => {
  it('has its children while the value is truthy, anew for another value, and not for a change within one', () => {
    const state: { hero?: { name: string } | false } = {};
    const { ui, made } = mount(() =>
      new Row().build((row) => {
        when(row, () => state.hero, { create: ({ name }) => label(name), otherwise: () => label('nobody') });
        label('foot');
      }),
    );
    const after = (change: () => void) => {
      change();
      ui.advance(0);
      return textsIn(made).join();
    };
    const ada = { name: 'Ada' };
    const [nobody] = made.children;
    expect(after(() => (state.hero = false))).toBe('nobody,foot');
    expect(made.children[0]).toBe(nobody);
    expect(after(() => (state.hero = ada))).toBe('Ada,foot');
    expect(after(() => (ada.name = 'Eve'))).toBe('Ada,foot');
    expect(after(() => (state.hero = { name: 'Bo' }))).toBe('Bo,foot');
    expect(after(() => (state.hero = undefined))).toBe('nobody,foot');
  });

  it('follows a signal', () => {
    const open = signal(false);
    const { ui, made } = mount(() => when(new Row(), open, { create: () => label('open') }));
    expect(textsIn(made)).toEqual([]);
    open.value = true;
    ui.advance(0);
    expect(textsIn(made)).toEqual(['open']);
  });
});
