// The property, `configure` and React give what construction gives. The options come from the types, so none is missed.
import * as B from 'banneret';
import * as R from 'banneret/react';
import { createElement } from 'react';
import { describe, expect, it } from 'vitest';
import { seeded } from '../test-support/random';
import { firstDifference, pixelsOf } from '../test-support/screen';
import { declaredOptions } from './test-support/declared-options';
import { WIDGETS, workbench } from './test-support/every-widget';
import { type Sample, type Scene, sampleFor } from './test-support/option-samples';

const THOROUGH = Number(process.env.PROGRAMS ?? 1) > 1;
const DECLARED = declaredOptions();
const FIXED = ['WindowBase', 'Dialog', 'FloatingPanel', 'Popup', 'Menu', 'RadialMenu', 'OnScreenKeyboard']
  .concat('Toast', 'Inspector')
  .map((name) => `${name}.parent`)
  .concat('OnScreenKeyboard.owner');
/** An engine has one value, a failed load cannot be waited for here, a wheel is no box, languages need a page, and a key shows only when the data changes. */
const UNSEEN = [
  'ListView.keyOf',
  'GridView.keyOf',
  'Table.keyOf',
  'TreeView.keyOf',
  'WorldLayer.key',
  'Toast.engine',
  'Inspector.engine',
  'Inspector.languages',
  'Inspector.onLanguage',
  'Picture.onError',
  'RadialMenu.background',
  'RadialMenu.padding',
];
/** The classes that hold their user's children. */
const HOLDERS =
  /^(Widget|Control|Container|Panel|SafeArea|Row|Column|Grid|Tabs|Scroller|FloatingPanel|Popup|WindowBase|Dialog)$/;
/** Where an inherited option is tried in use too. In other classes it is only looked at. */
const BASES = /^(Control|Panel|Tabs|Dialog)$/;
const STATE = [
  'pos',
  'name',
  'focusable',
  'blocksPointer',
  'paintMargin',
  'cursor',
  'inputEnabled',
  'layoutHints',
] as const;

/** Which of a sample's values an option has. */
type Choice = 0 | 1 | 'default';
interface Look {
  readonly pixels: Buffer;
  readonly facts: string;
}

/** A screen on which to try one widget after another. */
function screen() {
  const bench = workbench();
  const { ui } = bench;
  const calls: string[] = [];
  const changed = new Set<B.Widget>();
  const box = (x: number, y: number) => bench.make('Widget', { x, y, width: 100, height: 20 });
  const scene: Scene = {
    engine: ui.engine,
    others: [box(4, 6), box(12, 24)],
    spy:
      (name) =>
      (...args) =>
        void calls.push(`${name}(${JSON.stringify(args)})`),
  };
  const pick = ({ values }: Sample, choice: Choice) =>
    choice === 'default' ? undefined : (typeof values === 'function' ? values(scene) : values)[choice];

  function settle(widget: B.Widget, sample: Sample): void {
    ui.advance(0);
    sample.level?.(widget);
    calls.length = 0;
  }

  function make(name: string, options: object, filled = true): B.Widget {
    const widget = bench.make(name, options);
    if (filled && HOLDERS.test(name))
      widget.build(() => ['a', 'bb', 'c'].map((text, at) => new B.Label({ text, x: 30 * at - 4, y: 9 * at })));
    if (widget instanceof B.WindowBase) ui.engine.windows.pushWindow(widget);
    return widget;
  }

  function look(widget: B.Widget): Look {
    ui.advance(0);
    const state = widget.disposed ? [] : STATE.map((key) => `${key} ${JSON.stringify(widget[key])}`);
    return { pixels: pixelsOf(ui), facts: [ui.outline(), ...state, ...calls].join('\n') };
  }

  /** Constructs a widget with one choice, and returns what gives it another and says how it then looks. */
  function start(name: string, option: string, sample: Sample, first: Choice, inUse: boolean) {
    const spies = DECLARED.get(name)!.options.flatMap((key) => (/^on[A-Z]/.test(key) ? [[key, scene.spy(key)]] : []));
    const own = first === 'default' && sample.required ? {} : { [option]: pick(sample, first) };
    const widget = make(name, { ...Object.fromEntries(spies), ...sample.beside, ...own });
    ui.advance(0);
    return {
      widget,
      looksWith(choice: Choice): Look[] {
        sample.level?.(widget);
        calls.length = 0;
        if (choice !== first || changed.has(widget))
          changed.add(B.configure(widget, { [option]: pick(sample, choice) }));
        sample.level?.(widget);
        const looks = [look(widget)];
        if (!inUse) return looks;
        const pause = () => looks.push(look(widget));
        if (sample.use) sample.use(ui, widget);
        else bench.use(widget, pause);
        pause();
        widget.dispose();
        return [...looks, look(widget)];
      },
    };
  }
  /** Renders a widget with one choice, and returns what renders it with another. */
  function render(name: string, option: string, sample: Sample) {
    const root = R.createRoot(bench.window, { onUncaughtError: (error) => void refusals.push(error) });
    let widget!: B.Widget;
    const ref = (made: B.Widget | null) => void (widget = made ?? widget);
    const show = ({ key, ...props }: Record<string, unknown>) => {
      const own = key === undefined ? props : { ...props, keyOf: key };
      root.render(createElement(bench.componentFor(name), { ...bench.propsFor(name), ...own, ref }));
      return widget;
    };
    const withChoice = (choice: Choice) =>
      show({ ...sample.beside, ...(!(choice === 'default' && sample.required) && { [option]: pick(sample, choice) }) });
    return { show, withChoice, unmount: root.unmount };
  }
  const refusals: unknown[] = [];
  return { start, make, look, settle, pick, render, refusals };
}

function difference(live: Look[], built: Look[]): string | undefined {
  for (const [step, { pixels, facts }] of built.entries()) {
    const lines = facts.split('\n');
    const got = live[step]!.facts.split('\n');
    const only = (these: string[], those: string[]) => these.filter((line) => !those.includes(line)).join('; ');
    if (live[step]!.facts !== facts) return `step ${step}: got ${only(got, lines)}, not ${only(lines, got)}`;
    const where = firstDifference(live[step]!.pixels, pixels, 120);
    if (where) return `step ${step}: ${where}`;
  }
  return undefined;
}

describe.each(Object.keys(WIDGETS))('%s', (name) => {
  const options = DECLARED.get(name)!.options.filter((option) => !FIXED.includes(`${name}.${option}`));

  // What a class inherits from `Control` is tried in full in the bases, and elsewhere by a seeded sample.
  const { chance } = seeded(Object.keys(WIDGETS).indexOf(name));
  const tried = options.filter(
    (option) => THOROUGH || BASES.test(name) || !DECLARED.get('Control')!.options.includes(option) || chance(0.25),
  );

  it('has sample values for every option', () => {
    expect(options.filter((option) => !sampleFor(name, option))).toEqual([]);
  });

  it('describes exactly the options of its type, and has a property for each', () => {
    const widget = workbench().make(name, {});
    expect(Object.keys(B.optionsOf((B as any)[name])).sort()).toEqual([...DECLARED.get(name)!.options].sort());
    expect(
      DECLARED.get(name)!.options.filter(
        (option) => !(option in widget) || !DECLARED.get(name)!.setters.includes(option),
      ),
    ).toEqual([]);
  });

  it('is, after any property is written or React changes any prop, as if it had been constructed so', () => {
    const [builtScreen, liveScreen, reactScreen] = [screen(), screen(), screen()];
    // In React the tree of elements gives the parent.
    const faults = tried
      .filter((option) => option !== 'parent')
      .flatMap((option) => {
        const sample = sampleFor(name, option)!;
        const lookOf = (on: typeof builtScreen, widget: B.Widget) => {
          sample.level?.(widget);
          return [on.look(widget)];
        };
        const optionsWith = (on: typeof builtScreen, choice: Choice) => ({
          ...sample.beside,
          ...(choice !== 'default' && { [option]: on.pick(sample, choice) }),
        });
        const built = builtScreen.make(name, optionsWith(builtScreen, 0), false);
        builtScreen.settle(built, sample);
        const expected = lookOf(builtScreen, built);
        const live = liveScreen.make(name, optionsWith(liveScreen, 'default'), false);
        liveScreen.settle(live, sample);
        const byProperty = difference(
          lookOf(liveScreen, Object.assign(live, { [option]: liveScreen.pick(sample, 0) })),
          expected,
        );
        const root = reactScreen.render(name, option, sample);
        reactScreen.settle(root.withChoice('default'), sample);
        const byReact = difference(lookOf(reactScreen, root.withChoice(0)), expected);
        for (const end of [() => built.dispose(), () => live.dispose(), root.unmount]) end();
        return [
          byProperty && `${option} as a property: ${byProperty}`,
          byReact && `${option} in React: ${byReact}`,
        ].filter(Boolean);
      });
    expect([faults, reactScreen.refusals]).toEqual([[], []]);
  });

  it('is, after any option is configured, as if it had been constructed so', () => {
    const [liveScreen, builtScreen] = [screen(), screen()];
    const faults = tried.flatMap((option) => {
      const sample = sampleFor(name, option)!;
      const inherited = DECLARED.get('Control')!.options.includes(option);
      const inUse = !!sample.inUse && (!inherited || BASES.test(name) || THOROUGH);
      // Use leaves traces, such as the time and the pointer's place, so each use gets a new screen and a new widget.
      const start = (on: typeof liveScreen, first: Choice) =>
        (inUse ? screen() : on).start(name, option, sample, first, inUse);
      const between: Choice[] = !inherited || BASES.test(name) || THOROUGH ? [1, 0] : [];
      const path: Choice[] = sample.required ? ['default', 0, 1] : ['default', 0, ...between, 'default'];
      const built = new Map(
        [...new Set(path.slice(1))].map((choice) => {
          const { widget, looksWith } = start(builtScreen, choice);
          const looks = looksWith(choice);
          widget.dispose();
          return [choice, looks];
        }),
      );
      const alike = [...built.values()].every((looks) => !difference(looks, built.get(0)!));
      if (alike && !inherited && !UNSEEN.includes(`${name}.${option}`))
        return [`${option} has samples that all look the same`];
      let live = start(liveScreen, 'default');
      const found = path.slice(1).flatMap((to, at) => {
        if (inUse && at === 2) return [];
        if (inUse && at > 0) live = start(liveScreen, path[at]!);
        const fault = difference(live.looksWith(to), built.get(to)!);
        return fault ? [`${option}, ${path[at]} to ${to}, ${fault}`] : [];
      });
      live.widget.dispose();
      return found;
    });
    expect(faults).toEqual([]);
  });

  it('refuses what its constructor refuses, and then is as it was', () => {
    const { make, look, render, refusals } = screen();
    const refusal = (action: () => unknown) => {
      try {
        action();
        return undefined;
      } catch (error) {
        return error instanceof B.BanneretError ? 'refused' : String(error);
      }
    };
    const own = options.filter((option) => BASES.test(name) || !DECLARED.get('Control')!.options.includes(option));
    const cases = own.flatMap((option) =>
      [-1, 'junk', { junk: 1 }, null].flatMap((junk) =>
        refusal(() => make(name, { [option]: junk }).dispose()) ? [[option, junk] as const] : [],
      ),
    );
    const widget = make(name, {});
    const before = look(widget);
    const faults = cases.flatMap(([option, junk]) => {
      const outcome = refusal(() => B.configure(widget, { name: 'changed', x: 5, [option]: junk }));
      const written = refusal(() => Object.assign(widget, { [option]: junk }));
      const fault =
        outcome === 'refused' && written === 'refused'
          ? difference([look(widget)], [before])
          : `${outcome ?? 'taken'}, ${written ?? 'taken'}`;
      return fault ? [`${option}: ${JSON.stringify(junk)}: ${fault}`] : [];
    });
    widget.dispose();
    const takenByReact = cases.filter(([option, junk]) => {
      const root = render(name, option, { values: [0, 1] });
      root.show({});
      root.show({ [option]: junk });
      root.unmount();
      return option !== 'parent' && !(refusals.splice(0)[0] instanceof B.BanneretError);
    });
    expect([faults, takenByReact]).toEqual([[], []]);
  });

  it('can be hidden and greyed out, and brought back', () => {
    const { make, look } = screen();
    const widget = make(name, {});
    // What is hidden loses the focus for good.
    look(widget);
    (widget.stage?.events.focused as B.Widget | null)?.blur();
    const before = look(widget);
    B.configure(widget, { visible: false, inputEnabled: false });
    look(widget);
    expect([B.isVisible(widget), widget.active, widget.inputEnabled]).toEqual([false, false, false]);
    B.configure(widget, { visible: undefined, inputEnabled: undefined });
    expect(difference([look(widget)], [before])).toBeUndefined();
  });
});

it.each(FIXED)('says that %s cannot change, and why', (pair) => {
  const [name, option] = pair.split('.') as [string, string];
  const change = () => B.configure(workbench().make(name, {}), { [option]: new B.Widget() });
  expect(change).toThrow(new RegExp(`^${name} cannot change its ${option}, because `));
});
