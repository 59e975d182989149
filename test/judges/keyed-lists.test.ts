// Random edits to keyed lists must end in the screen that plain construction gives, and leave nothing alive.
import * as B from 'banneret';
import * as R from 'banneret/react';
import { createElement as h, StrictMode } from 'react';
import { describe, expect, it } from 'vitest';
import { type Random, seeded } from '../test-support/random';
import { firstDifference, mount, pixelsOf } from '../test-support/screen';

interface Card {
  readonly id: number;
  readonly text: string;
}

interface Table {
  cards: Card[];
  notice: boolean;
  readonly clicks: string[];
}

const RUNS = 8 * Number(process.env.PROGRAMS ?? 1);
const SCREEN = { width: 260, height: 150 };

/** The cards overlap, and a button lies over them, so that the order of the lists shows. */
const cardOptions = ({ id, text }: Card, { clicks }: Table) => ({
  text,
  x: (id % 7) * 25,
  width: 70,
  onClick: () => clicks.push(`${id}`),
});
const coverOptions = ({ clicks }: Table) => ({ text: 'cover', x: 90, y: 12, onClick: () => clicks.push('cover') });

function buildFresh(table: Table): void {
  new B.Widget().build(() => table.cards.map((card) => new B.Button(cardOptions(card, table))));
  new B.Button(coverOptions(table));
  new B.Grid({ y: 50, columns: 5, gap: 2 }).build(() => {
    if (table.notice) new B.Label({ text: 'notice' });
    for (const { text } of table.cards) new B.Label({ text });
    new B.Label({ text: 'end' });
  });
}

/** Each way sets a screen up, and returns what it must do after an edit. */
const WAYS: Record<string, (table: Table, window: B.Widget) => () => void> = {
  each: (table) => {
    const key = ({ id }: Card) => id;
    const follow = (widget: B.Button | B.Label, entry: B.EachEntry<Card>) =>
      B.bind(widget, { text: () => entry.item.text });
    B.each(new B.Widget(), () => table.cards, {
      key,
      create: (card, entry) => follow(new B.Button(cardOptions(card, table)), entry),
      transition: B.Transitions.pop,
    });
    new B.Button(coverOptions(table));
    new B.Grid({ y: 50, columns: 5, gap: 2 }).build((grid) => {
      B.glide(grid);
      B.when(grid, () => table.notice, {
        create: () => new B.Label({ text: 'notice' }),
        transition: B.Transitions.fade,
      });
      B.each(grid, () => table.cards, { key, create: (_, entry) => follow(new B.Label(), entry) });
      new B.Label({ text: 'end' });
    });
    return () => {};
  },
  React: (table, window) => {
    const root = R.createRoot(window);
    return () =>
      root.render(
        h(
          StrictMode,
          null,
          h(
            R.Widget,
            null,
            table.cards.map((card) => h(R.Button, { key: card.id, ...cardOptions(card, table) })),
          ),
          h(R.Button, coverOptions(table)),
          h(
            R.Grid,
            { y: 50, columns: 5, gap: 2 },
            table.notice && h(R.Label, null, 'notice'),
            table.cards.map(({ id, text }) => h(R.Label, { key: id, text })),
            h(R.Label, null, 'end'),
          ),
        ),
      );
  },
};

function edit(table: Table, random: Random): void {
  const { cards } = table;
  const at = () => random.int(0, cards.length);
  const id = random.int(0, 14);
  random.pick([
    () => cards.some((card) => card.id === id) || cards.splice(at(), 0, { id, text: `c${id}` }),
    () => cards.some((card) => card.id === id) || cards.push({ id, text: `d${id}` }),
    () => cards.splice(at(), random.int(1, 2)),
    () => cards.splice(at(), 0, ...cards.splice(at(), 1)),
    () => cards.reverse(),
    () => (table.cards = cards.map((card) => (random.chance(0.5) ? { ...card, text: `e${id}` } : card))),
    () => (table.notice = !table.notice),
  ])();
}

const descendants = (widget: B.Widget): B.Widget[] =>
  widget.children.flatMap((child) => [child, ...descendants(child)]);

describe.each(Object.keys(WAYS))('a list through %s', (way) => {
  it.each(Array.from({ length: RUNS }, (_, seed) => seed))('ends as a fresh build does, with seed %i', (seed) => {
    const random = seeded(seed);
    const table: Table = { cards: [], notice: false, clicks: [] };
    const { ui, window, made: render } = mount((window) => WAYS[way]!(table, window), SCREEN);
    const seen = new Set<B.Widget>();
    for (let step = 0; step < 60; step++) {
      edit(table, random);
      if (random.chance(0.8)) render();
      if (random.chance(0.7)) ui.engine.frame(random.int(0, 60));
      for (const widget of descendants(window)) seen.add(widget);
    }
    render();
    ui.advance(600);
    for (const widget of descendants(window)) seen.add(widget);

    const fresh = mount(() => buildFresh(table), SCREEN);
    expect(firstDifference(pixelsOf(ui), pixelsOf(fresh.ui), SCREEN.width)).toBeUndefined();
    expect(ui.outline()).toBe(fresh.ui.outline());
    const [clicks, freshClicks] = [ui, fresh.ui].map((driver) => {
      for (let x = 5; x < SCREEN.width; x += 25) driver.click({ x, y: 20 });
      return table.clicks.splice(0);
    });
    expect(clicks).toEqual(freshClicks);
    expect([...seen].filter((widget) => !widget.disposed).length).toBe(descendants(fresh.window).length);
    window.dispose();
    expect([...seen].filter((widget) => !widget.disposed)).toEqual([]);
    expect(ui.engine.stage.timerCount).toBe(0);
  });
});
