import * as B from 'banneret';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { WIDGETS, workbench } from '../../../../../test/judges/test-support/every-widget';
import { seeded } from '../../../../../test/test-support/random';
import { firstDifference, mount, pixelAt, pixelsOf } from '../../../../../test/test-support/screen';
import { SOURCE_EDITOR, type SourceEdit, type SourceEditor } from '../source-editor';
import { Design, THIS_WIDGET } from './design';
import { History } from './history';
import { captionOf } from './layers';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const SIZE = { width: 60, height: 30 };

function designing<T extends B.Widget>(create: () => T, styles?: Record<string, B.Style>) {
  const { ui, made, window } = mount(create, { theme: styles && B.createTheme({ styles }), reducedMotion: true });
  const design = new Design(ui.engine, made);
  const history = new History();
  return {
    ui,
    made,
    window,
    design,
    history,
    edit(changes: Record<string, unknown>) {
      history.preview(design, changes);
      history.commit();
      ui.engine.frame(0);
    },
    shown: (name: string) => [...design.read()].find(([field]) => field.name === name)![1],
  };
}

describe('an edit', () => {
  it('is on the screen in the next frame, and a whole drag is one step', () => {
    const { ui, design, history } = designing(() => new B.Button({ ...SIZE }));
    const before = pixelsOf(ui);
    for (const [background, pixel] of [
      ['red', RED],
      ['blue', BLUE],
    ] as const) {
      history.preview(design, { background });
      ui.engine.frame(0);
      expect(pixelAt(ui, 10, 10)).toEqual(pixel);
    }
    history.commit();
    history.undo();
    ui.engine.frame(0);
    expect([pixelsOf(ui).equals(before), history.canUndo]).toEqual([true, false]);
    history.redo();
    ui.engine.frame(0);
    expect(pixelAt(ui, 10, 10)).toEqual(BLUE);
  });

  it('under a condition forces that, and moves an option that would hide it into the style', () => {
    const { ui, made, design, history, edit } = designing(
      () => new B.Button({ ...SIZE, background: 'red', style: 'a' }),
      { a: {} },
    );
    design.states = ['hover'];
    edit({ background: 'blue' });
    expect([made.background, made.style]).toEqual([
      undefined,
      ['a', { background: 'red', ':hover': { background: 'blue' } }],
    ]);
    expect([pixelAt(ui, 10, 10), made.controlState]).toEqual([BLUE, 'normal']);
    design.dispose();
    ui.engine.frame(0);
    expect(pixelAt(ui, 10, 10)).toEqual(RED);
    history.undo();
    expect([made.background, made.style]).toEqual(['red', 'a']);
  });

  it('goes to the entry of a style that is seen, and under a key that says the same', () => {
    const style = { radius: 1, '@width<500': { radius: 2 }, ':checked': { ':hover, :focused': { radius: 3 } } };
    const { design, edit } = designing(() => new B.Button({ style }));
    edit({ radius: 20 });
    design.states = ['hover', 'checked'];
    edit({ radius: 30 });
    expect(style).toEqual({
      radius: 1,
      '@width<500': { radius: 20 },
      ':checked': { ':hover, :focused': { radius: 30 } },
    });
  });

  it('that removes a value leaves no empty condition, and undo puts that back in its place', () => {
    const style = { ':hover': { radius: 2 }, ':pressed': { radius: 3 } };
    const { design, history, edit } = designing(() => new B.Button({ style }));
    design.states = ['hover'];
    edit({ radius: undefined });
    expect(Object.keys(style)).toEqual([':pressed']);
    history.undo();
    expect(Object.keys(style)).toEqual([':hover', ':pressed']);
  });

  const shared = { background: 'red' };
  it.each<[string, B.StyleChoice, string]>([
    ['a shared object', [shared], 'Its style[0]'],
    ['a named style', 'card', 'Style "card"'],
    ['a part that has no style yet', undefined, 'Style "button"'],
  ])('of %s changes all of its widgets, and counts them', (_, style, caption) => {
    const three = () => [0, 70, 140].map((x) => new B.Button({ ...SIZE, x, style }))[0]!;
    const { ui, design, history, edit } = designing(three, style ? { card: { background: 'red' } } : undefined);
    const [before, theme] = [pixelsOf(ui), { ...ui.engine.theme }];
    design.scope = { caption };
    expect(design.reach()).toBe(3);
    edit({ background: 'blue' });
    edit({ radius: 0 });
    expect([0, 70, 140].map((x) => pixelAt(ui, x, 0))).toEqual([BLUE, BLUE, BLUE]);
    expect(history.notice?.text).toBe('Changed radius of 3 widgets.');
    history.undo();
    history.undo();
    ui.engine.frame(0);
    expect([pixelsOf(ui).equals(before), ui.engine.theme]).toEqual([true, theme]);
  });

  it.each<[Record<string, unknown>, string]>([
    [{ width: -1 }, 'for width'],
    [{ background: 'linear-gradient(red, acent)' }, 'did you mean accent?'],
    [{ color: 'color-mix(in srgb, red 10%, blu)' }, 'no colour "blu"'],
    [{ boxShadow: '2px' }, 'x, y'],
    [{ opacity: 2 }, 'for opacity'],
    [{ style: 'cart' }, 'did you mean "card"?'],
    [{ radius: 9, minWidth: 9, maxWidth: 3 }, 'minWidth 9 above maxWidth 3'],
  ])('to %j is refused by its cause, and the last good one stays', (changes, cause) => {
    const { ui, made, design, history } = designing(() => new B.Button({ ...SIZE }), { card: {} });
    history.preview(design, { background: 'red' });
    expect(() => history.preview(design, changes)).toThrow(cause);
    ui.engine.frame(0);
    expect([pixelAt(ui, 10, 10), made.radius, made.style]).toEqual([RED, undefined, undefined]);
  });

  it("of a value from one of the toolkit's own styles goes to the widget", () => {
    const { ui, made, edit, shown } = designing(() => new B.Button());
    ui.engine.theme = B.modernTheme;
    ui.engine.frame(0);
    expect(shown('background').origin?.source).toBe('named');
    edit({ background: 'red' });
    expect(made.background).toBe('red');
  });

  it('of a style and of its widget at once is copied as code for each', () => {
    const { ui, history, edit } = designing(() => new B.Panel({ style: 'card' }), { card: { height: 20 } });
    edit({ height: 30, x: 4 });
    expect(history.code(ui.engine)).toBe("// In the theme's styles\ncard: { height: 30 },\n\n// Panel\n{ x: 4 }");
  });

  it('is copied as code that gives the same picture', () => {
    const names = {
      background: ['red', 'accent', undefined],
      radius: [2, '50%'],
      padding: [3, { left: 9 }],
      opacity: [0.5],
      text: ["it's\n\\"],
    };
    for (let seed = 0; seed < 8; seed++) {
      const random = seeded(seed);
      const given = () => ({ text: 'Go', radius: 5, style: ['a', { ':hover': { scale: 2 } }] });
      const { ui, design, history, edit } = designing(() => new B.Button(given()), { a: { background: 'navy' } });
      for (let step = 0; step < 8; step++) {
        const [name, values] = random.pick<[string, unknown[]]>(Object.entries(names));
        design.states = random.pick([[], ['hover']]);
        design.screen = random.pick(['', '', '@landscape']);
        design.scope = THIS_WIDGET;
        edit({ [name]: random.pick(values) });
      }
      design.dispose();
      const copied = new Function(`return (${history.code(ui.engine)})`)();
      const again = designing(() => new B.Button({ ...given(), ...copied }), { a: { background: 'navy' } });
      for (const point of [
        { x: 300, y: 200 },
        { x: 12, y: 15 },
      ]) {
        for (const driver of [ui, again.ui]) {
          driver.hover(point);
          driver.engine.windows.totalRedraw();
          driver.advance(500);
        }
        expect(firstDifference(pixelsOf(ui), pixelsOf(again.ui), 400), `seed ${seed}`).toBeUndefined();
      }
    }
  });
});

describe('what is shown', () => {
  it('names the style that the engine took each value from', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seeded(seed);
      const givers = new Map<unknown, string>();
      const value = (giver: string) =>
        random.chance(0.3) ? givers.set(givers.size + 101, giver).size + 100 : undefined;
      const style = (name: string): B.Style => ({
        width: value(name),
        ':hover': { width: value(`${name} :hover`), '@portrait': { width: value('no layer') } },
        '@width<500': { width: value(`${name} @width<500`) },
      });
      const styles = { button: style('button'), base: style('base'), card: { ...style('card'), style: 'base' } };
      const list = random.pick([() => [style('style[0]'), 'card'], () => ['card', style('style[1]')], () => []])();
      const { ui, made, design, shown } = designing(
        () => new B.Button({ style: list, width: value('option') }),
        styles,
      );
      design.states = random.pick([[], ['hover']]);
      ui.engine.frame(0);
      const { origin } = shown('width');
      expect(origin && captionOf(origin), `seed ${seed}`).toBe(givers.get(made.width));
    }
  });

  it('says when a value of a style is overridden', () => {
    const { design, shown } = designing(() => new B.Button({ style: 'a', radius: 2 }), { a: { radius: 9 } });
    design.scope = { caption: 'Style "a"' };
    expect(shown('radius')).toMatchObject({ value: 9, isSet: true, isOverridden: true });
  });

  it('is every option of every stock widget', () => {
    const { ui, make } = workbench();
    for (const name of Object.keys(WIDGETS)) {
      const widget = make(name, {});
      const shown = [...new Design(ui.engine, widget).read().keys()].map((field) => field.name);
      expect(shown, name).toEqual(
        expect.arrayContaining(Object.keys(B.optionsOf(widget.constructor as typeof B.Widget))),
      );
      widget.dispose();
    }
  });

  it('is never a password', () => {
    const { design } = designing(() => new B.TextInput({ password: true, value: 'mellon' }));
    expect([...design.read().values()].map(({ value }) => value)).not.toContain('mellon');
  });
});

describe('with a source', () => {
  afterEach(() => void vi.unstubAllGlobals());

  /** A source in which `width` is computed, and one line has made every button. */
  function withSource(fails: { write?: string; undo?: string } = {}) {
    const parts = designing(() => [0, 70].map((x) => new B.Button({ ...SIZE, x }))[0]!);
    const written: unknown[] = [];
    const step = async (what: unknown, failure?: string) => {
      if (failure) throw new Error(failure);
      written.push(what);
    };
    const editor: SourceEditor = {
      placeOf: (target, [name]) =>
        !(target instanceof B.Widget)
          ? undefined
          : {
              ...(name === 'width' ? { state: 'locked', reason: 'It is computed.' } : { state: 'absent' }),
              file: 'hud.ts',
              line: 7,
              widgets: () => [...parts.window.children],
              copies: () => [],
              open() {},
            },
      async write(edits: readonly SourceEdit[]) {
        await step(
          edits.map(({ path, value }) => [path, value]),
          fails.write,
        );
        return { undo: () => step('undo', fails.undo), redo: () => step('redo') };
      },
      refusal: () => undefined,
      onSwap: () => () => {},
    };
    vi.stubGlobal(SOURCE_EDITOR, editor);
    return { ...parts, written };
  }

  it('shows an edit in a loop on all of its widgets, and writes it once', async () => {
    const { ui, design, history, written } = withSource();
    design.states = ['hover'];
    for (const radius of [1, 2]) history.preview(design, { radius, background: 'red' });
    ui.hover({ x: 80, y: 10 });
    expect([pixelAt(ui, 80, 10), written]).toEqual([RED, []]);
    history.commit();
    await history.written;
    expect(history.notice?.text).toBe('Saved radius, background of 2 widgets to hud.ts:7.');
    history.undo();
    history.redo();
    await history.written;
    expect(written).toEqual([[[['style'], { ':hover': { radius: 2, background: 'red' } }]], 'undo', 'redo']);
  });

  it('writes a named style through the widget whose theme holds it', async () => {
    const { ui, window, design, history, edit, written } = withSource();
    // The engine takes these for the same theme as the first.
    for (const tokens of [{ styles: { button: {} } }, undefined, { styles: { button: {} } }])
      B.configure(window, { theme: tokens });
    ui.engine.frame(0);
    design.scope = { caption: 'Style "button"' };
    edit({ background: 'red' });
    await history.written;
    expect([written, pixelAt(ui, 80, 10)]).toEqual([[[[['theme', 'styles', 'button', 'background'], 'red']]], RED]);
  });

  it('locks what is computed, and what the program has assigned', () => {
    const { made, shown, edit } = withSource();
    made.text = 'Bound';
    expect([shown('width').lock, shown('text').lock]).toEqual([
      'It is computed.',
      'The program sets it while it runs.',
    ]);
    expect(() => edit({ width: 9 })).toThrow('width is locked at hud.ts:7. It is computed.');
  });

  it('keeps the game as the file is when a write or an undo is refused', async () => {
    const refusal = { text: 'hud.ts has changed.', isRefusal: true };
    const first = withSource({ write: refusal.text });
    first.edit({ radius: 9 });
    await first.history.written;
    expect([first.made.radius, first.history.canUndo, first.history.notice]).toEqual([undefined, false, refusal]);
    const second = withSource({ undo: refusal.text });
    second.edit({ radius: 9 });
    second.history.undo();
    await second.history.written;
    expect([second.made.radius, second.history.canUndo, second.history.canRedo]).toEqual([9, false, false]);
  });
});
