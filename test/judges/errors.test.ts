// Errors arrive at the call that caused them, or else in `onError`. The options come from the types, so none is missed.
import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { seeded } from '../test-support/random';
import { declaredOptions } from './test-support/declared-options';
import { WIDGETS, workbench } from './test-support/every-widget';

const THOROUGH = Number(process.env.PROGRAMS ?? 1) > 1;
const JUNK: unknown[] = [-1, Number.NaN, 'junk', true, null, { junk: 1 }, [7], async () => {}];
if (THOROUGH) JUNK.push(250, [null], () => 7);
const DECLARED = declaredOptions();
const turnOfTheLoop = () => new Promise(setImmediate);

/**
 * Each name with each junk. What a widget inherits from `Control` is tried in full there, and elsewhere by a sample. The setter of an
 * option shares its check with the constructor, so it gets a sample too.
 */
function trials(name: string, kind: 'options' | 'setters'): [string, unknown][] {
  const { pick, chance } = seeded(Object.keys(WIDGETS).indexOf(name) * 2 + kind.length);
  const junkFor = (key: string): unknown[] => {
    if (THOROUGH || name === 'Control') return JUNK;
    if (DECLARED.get('Control')![kind].includes(key)) return chance(0.15) ? [pick(JUNK)] : [];
    return kind === 'setters' && DECLARED.get(name)!.options.includes(key) ? [pick(JUNK), pick(JUNK)] : JUNK;
  };
  return DECLARED.get(name)![kind].flatMap((key) => junkFor(key).map((junk): [string, unknown] => [key, junk]));
}

const helps = (error: unknown, name: string) =>
  error instanceof B.BanneretError && error.message.includes(name) && /; \w/.test(error.message);
const show = (junk: unknown) =>
  typeof junk === 'function' ? `${junk}` : Number.isNaN(junk) ? 'NaN' : JSON.stringify(junk);

/** Gives each junk in turn. It must be refused by `give`, by name and leaving nothing behind, or else cause no error at all. */
function faultsOf(
  name: string,
  cases: [string, unknown][],
  give: (bench: Bench, key: string, junk: unknown) => B.Widget,
) {
  let bench = workbench();
  return cases.flatMap(([key, junk]) => {
    let widget: B.Widget | undefined;
    try {
      widget = give(bench, key, junk);
      bench.use(widget);
      widget.dispose();
      return [];
    } catch (error) {
      const left = widget ? [] : bench.leftovers();
      if (!widget && helps(error, name) && left.length === 0) return [];
      bench = workbench();
      // What a function returns can only be known when it is called.
      if (typeof junk === 'function' && helps(error, '')) return [];
      return [`${key}: ${show(junk)}: ${widget ? 'later' : 'at once'}: ${error} ${left}`];
    }
  });
}
type Bench = ReturnType<typeof workbench>;

it('covers every widget that the toolkit exports', () => {
  const exported = Object.entries<any>(B).filter(([, it]) => it === B.Widget || it?.prototype instanceof B.Widget);
  expect(exported.map(([name]) => name).sort()).toEqual(Object.keys(WIDGETS).sort());
  expect(DECLARED.get('Button')).toMatchObject({
    options: expect.arrayContaining(['icon', 'tooltip', 'grow']),
    setters: expect.arrayContaining(['icon', 'tooltip']),
  });
});

it('exports as a value every class that the types say is one', () => {
  expect([...DECLARED.keys()].filter((name) => typeof (B as any)[name] !== 'function')).toEqual([]);
});

describe.each(Object.keys(WIDGETS))('%s', (name) => {
  it('refuses each wrong option at the call, or works with it', () => {
    expect(faultsOf(name, trials(name, 'options'), ({ make }, key, junk) => make(name, { [key]: junk }))).toEqual([]);
  });

  it('refuses each wrong value at its setter and goes on working, or works with it', () => {
    const faults = faultsOf(name, trials(name, 'setters'), ({ make }, key, junk) => {
      const widget = make(name, {});
      try {
        Object.assign(widget, { [key]: junk });
      } catch (error) {
        if (!helps(error, name)) throw error;
      }
      return widget;
    });
    expect(faults).toEqual([]);
  });
});

const PARTS: [name: string, keys: string, options: (part: object) => object][] = [
  ['Menu', 'text icon onClick items shortcut checked enabled', (part) => ({ items: [{ text: 'a', ...part }] })],
  ['ContextMenu', 'text icon onClick items', (part) => ({ items: [{ text: 'a', ...part }] })],
  ['RadialMenu', 'text icon onClick hint checked', (part) => ({ items: [{ text: 'a', ...part }] })],
  ['OnScreenKeyboard', 'text rows shifted', (part) => ({ pages: [{ text: 'a', rows: ['a b'], ...part }] })],
  ['TreeView', 'text icon children expanded', (part) => ({ items: [{ text: 'a', ...part }] })],
  [
    'Table',
    'text cell createCell bindCell sortKey width grow align',
    (part) => ({ columns: [{ text: 'a', cell: String, ...part }] }),
  ],
  ['Select', 'text value enabled', (part) => ({ options: [{ text: 'a', value: 1, ...part }] })],
  ['RadioGroup', 'text value enabled', (part) => ({ options: [{ text: 'a', value: 1, ...part }] })],
  ['Tabs', 'text value enabled', (part) => ({ options: [{ text: 'a', value: 1, ...part }] })],
  ['RichLabel', 'a', (tooltips) => ({ text: '[link=a]a link[/link]', tooltips })],
  ['RichLabel', 'fontSize color pause bold', (loud) => ({ text: '[b]a[/b]', tags: { loud } })],
  ['RichLabel', 'gem', (icons) => ({ text: '[icon=gem]', icons })],
  ['Button', 'button', (skins) => ({ theme: { skins } })],
  ['Button', Object.keys(B.darkTheme).join(' '), (theme) => ({ theme })],
  ['Label', 'left top centerX', (anchor) => ({ anchor })],
  ['Label', 'color width', (outline) => ({ outline: { color: 'red', width: 1, ...outline } })],
  ['Label', 'color x y', (shadow) => ({ shadow: { color: 'red', x: 1, y: 1, ...shadow } })],
  ['Panel', 'left top', (padding) => ({ padding })],
];

it.each(PARTS)('%s does the same for the parts of an option: %s', (name, keys, options) => {
  const cases = keys.split(' ').flatMap((key) => JUNK.map((junk): [string, unknown] => [key, junk]));
  expect(faultsOf(name, cases, ({ make }, key, junk) => make(name, options({ [key]: junk })))).toEqual([]);
});

/** The callbacks that `use` cannot set off. Each has a test of its own: beside its source, in test/controls/late-errors.test.ts or in a browser. */
const OUT_OF_REACH = ['Picture.onError', 'Slot.onDrop', 'Slot.onChange', 'Inspector.onLanguage', 'Pane.onBoundsChange'];
/** Every widget has these from one place. Each `true` is followed by a `false`, even if the widget is disposed of. */
const CROSSINGS = ['onHover', 'onFocus'];
const callbacksOf = (name: string) =>
  DECLARED.get(name)!.options.filter((key) => /^on[A-Z]/.test(key) && !CROSSINGS.includes(key));
const CALLBACKS = Object.keys(WIDGETS)
  .flatMap((name) => callbacksOf(name).map((key) => [name, key] as const))
  .filter((pair) => !OUT_OF_REACH.includes(pair.join('.')));

describe.each([...CALLBACKS, ...CROSSINGS.map((key) => ['TextInput', key] as const)])(
  'the callback %s.%s',
  (name, key) => {
    const failure = new Error('The game failed.');
    const fail = () => {
      throw failure;
    };

    it.each([
      ['throw', fail],
      ['reject', async () => fail()],
    ])('may %s, and onError gets that each time', async (_, callback) => {
      const errors: unknown[] = [];
      const { make, use } = workbench({ onError: (error) => errors.push(error) });
      const calls: unknown[] = [];
      use(make(name, { [key]: () => calls.push(failure) && callback() }));
      await turnOfTheLoop();
      expect(calls).not.toEqual([]);
      expect(errors).toEqual(calls);
    });

    if (CROSSINGS.includes(key)) return;
    it('may dispose of its control, and no callback follows', () => {
      const { make, use, leftovers } = workbench();
      const afterwards: string[] = [];
      let disposed = false;
      const others = callbacksOf(name).map((other) => [other, () => disposed && afterwards.push(other)]);
      const widget = make(name, {
        ...Object.fromEntries(others),
        [key]: () => {
          if (disposed) afterwards.push(key);
          disposed = true;
          widget.dispose();
        },
      });
      use(widget);
      expect({ disposed, afterwards, left: leftovers() }).toEqual({ disposed: true, afterwards: [], left: [] });
    });
  },
);
