import { Button, Checkbox, Column, Dialog, Label, ListView, Row, ScrollView, Slot, type Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { type Random, seeded } from '../test-support/random';
import { mount } from '../test-support/screen';

const SCREENS = 12 * Number(process.env.PROGRAMS ?? 1);
const DIRECTIONS = ['Up', 'Down', 'Left', 'Right'] as const;

/** A random screen. Controls are known by name, because a list's widgets change rows. */
class Screen {
  readonly plain: Widget[] = [];
  readonly lists = new Map<string, ListView>();
  #serial = 0;

  constructor(readonly random: Random) {}

  /** The names of the controls that a player should be able to get to. */
  get wanted(): string[] {
    const usable = (widget: Widget | null): boolean =>
      !widget || (!widget.disposed && widget.inputEnabled && widget.recActions === 31 && usable(widget.parent));
    const rows = [...this.lists].flatMap(([name, list]) =>
      usable(list)
        ? Array.from({ length: list.count }, (_, at) => at)
            .filter((at) => at % 5 < 3)
            .map((at) => `${name}:${at}`)
        : [],
    );
    return [...this.plain.filter((it) => it.stage && usable(it)).map((it) => it.name), ...rows].sort();
  }

  control(parent?: Widget) {
    const { random } = this;
    const options = { name: `c${this.#serial++}`, width: random.int(40, 110), ...(parent && { parent }) };
    this.plain.push(
      random.pick([
        () => new Button({ ...options, text: 'Go', height: random.int(24, 48) }),
        () => new Checkbox({ ...options, text: 'On' }),
        () => new Slot({ ...options, look: () => ({ text: '' }) }),
      ])(),
    );
  }

  block(depth: number) {
    const { random } = this;
    const kind = depth === 0 ? 'control' : random.pick(['control', 'row', 'column', 'view', 'list']);
    const some = (least: number, most: number, make: () => void) => {
      for (let left = random.int(least, most); left > 0; left--) make();
    };
    if (kind === 'control') this.control();
    else if (kind === 'list') this.#list();
    else if (kind === 'view')
      new ScrollView({ width: 140, height: 110, focusable: false }).build(() =>
        new Column({ gap: 8 }).build(() => some(2, 6, () => this.control())),
      );
    else
      new (kind === 'row' ? Row : Column)({ gap: random.int(0, 12) }).build(() =>
        some(2, 3, () => this.block(depth - 1)),
      );
  }

  #list() {
    const name = `l${this.#serial++}`;
    const list = new ListView({
      width: 120,
      height: 90,
      rowHeight: 30,
      count: this.random.int(1, 12),
      selectionMode: 'none',
      focusable: false,
      createRow: () => new Button({ text: 'Row' }),
      bindRow: (row, at) => {
        row.name = `${name}:${at}`;
        row.setInputEnabled(at % 5 < 3);
      },
    });
    this.lists.set(name, list);
  }
}

const focusedOf = (ui: Driver) => ui.engine.events.focused as Widget | undefined;

/** Walks with the pad alone, always towards the nearest move that it has not tried, and returns the moves that it saw. */
function explore(ui: Driver): Map<string, Map<string, string>> {
  const moves = new Map<string, Map<string, string>>();
  for (let presses = 0; presses < 3000; presses++) {
    const here = focusedOf(ui)?.name ?? 'nothing';
    const known = moves.get(here) ?? new Map<string, string>();
    moves.set(here, known);
    const way =
      DIRECTIONS.find((it) => !known.has(it)) ??
      firstSteps(moves, here).find(([to]) => (moves.get(to)?.size ?? 0) < 4)?.[1];
    if (!way) break;
    ui.engine.deliver({ type: 'gamepaddown', button: way as 'Up' });
    ui.engine.deliver({ type: 'gamepadup', button: way as 'Up' });
    known.set(way, focusedOf(ui)?.name ?? 'nothing');
  }
  return moves;
}

/** Each control that known moves lead to, nearest first, with the first move of the way there. */
function firstSteps(moves: Map<string, Map<string, string>>, from: string): [string, string][] {
  const found = new Map([[from, '']]);
  for (const [at, first] of found)
    for (const [way, to] of moves.get(at) ?? []) if (!found.has(to)) found.set(to, first || way);
  return [...found];
}

function expectAllReached(ui: Driver, screen: Screen) {
  const moves = explore(ui);
  expect([...moves.keys()].sort()).toEqual(screen.wanted);
  // Every control was reached, and the walk stopped only where no move was left to try, so none is a dead end.
  expect([...moves].filter(([, known]) => known.size < 4).map(([name]) => name)).toEqual([]);
}

it.each(Array.from({ length: SCREENS }, (_, seed) => seed))(
  'lets a gamepad reach every control and get back, while controls come and go, on screen %i',
  (seed) => {
    const random = seeded(seed);
    const screen = new Screen(random);
    const { ui, made } = mount(
      () =>
        new Column({ gap: 6 }).build(() => {
          new Label({ text: 'Camp' });
          for (let left = 3; left > 0; left--) screen.block(2);
        }),
      { width: 600, height: 600 },
    );
    ui.gamepad('Down');
    expectAllReached(ui, screen);
    for (let change = 0; change < 6; change++) {
      for (let left = random.int(0, 5); left > 0; left--) ui.gamepad(random.pick(DIRECTIONS));
      const focused = focusedOf(ui)!;
      const list = screen.lists.get(focused.name.split(':')[0]!);
      const target = list ?? (random.chance(0.3) && focused.parent !== made ? focused.parent! : focused);
      const dialog = random.chance(0.3)
        ? new Dialog({ title: 'Wait' }).build(() => new Button({ text: 'OK' }))
        : undefined;
      if (dialog) ui.engine.windows.pushWindow(dialog);
      if (list && random.chance(0.7)) list.count = random.int(0, list.count);
      else if (list) list.dispose();
      else
        random.pick([
          () => target.dispose(),
          () => target.disable(),
          () => target.setInputEnabled(false),
          () => target.parent!.removeChild(target),
          () => (target.recActions = 0),
        ])();
      screen.control(made);
      ui.advance(0);
      if (dialog) ui.gamepad('B');
      expect(screen.wanted).toContain(focusedOf(ui)?.name);
    }
    expectAllReached(ui, screen);
  },
);
