import { bind, Column, each, escapeMarkup, RichLabel, Row, ScrollView, Select, Slot, Table, TextInput } from 'banneret';
import type { Item } from '../simulation/catalogue';
import { skillOf, type Unit } from '../simulation/colony';
import { JOBS, type Job } from '../simulation/island';
import { type Game, select } from './game';
import { ICONS } from './icons';
import { label, meter, portrait } from './pieces';

/** Shows one place in a list of items, which may become another list. */
function slot({ colony }: Game, ariaLabel: string, items: () => (Item | undefined)[], at: number): void {
  const look = ({ id, name, count }: Item) => ({ text: name, icon: ICONS[id], count });
  bind(new Slot<Item>({ ariaLabel, look, tapToPick: true, onChange: (item) => colony.put(item, items(), at) }), {
    item: () => items()[at],
    style: () => items()[at]?.rarity,
    tooltip: () => items()[at] && `${items()[at]?.name}: +${items()[at]?.bonus} skill`,
  });
}

/** A phone shows one pane at a time, so the bag has the colonist's gear too. */
function gear(game: Game): void {
  using _ = new Row({ gap: 6, align: 'center' }).construction();
  label(['caps', { grow: 1 }], () => `${game.selected.name.toUpperCase()} CARRIES`);
  for (const at of [0, 1]) slot(game, `Gear ${at + 1}`, () => game.selected.gear, at);
}

export function bag(game: Game): void {
  using _ = new Column({ width: '100%', gap: 10 }).construction();
  new Row({ gap: 6, wrap: true }).build(() => {
    for (const at of game.colony.bag.keys()) slot(game, `Bag ${at + 1}`, () => game.colony.bag, at);
  });
  gear(game);
}

export function colonist(game: Game): void {
  const { colony } = game;
  using _ = new Column({ width: '100%', gap: 7 }).construction();
  new Row({ gap: 14, align: 'center' }).build(() => {
    portrait(game);
    using _ = new Column({ grow: 1, gap: 6 }).construction();
    label('title', () => game.selected.name);
    const onChange = (job: Job): void => colony.assign(game.selected, job);
    bind(new Select({ ariaLabel: 'Job', options: JOBS, onChange }), { value: () => game.selected.job });
  });
  const stat = (name: string, color: string, most: number, value: () => number): void => {
    new Row({ justify: 'between' }).build(() => [label('note', name), label('body', () => `${value()}`)]);
    meter(name, color, () => value() / most);
  };
  stat('Health', 'success', 100, () => Math.round(game.selected.health));
  stat('Skill', 'accent', 26, () => skillOf(game.selected));
  stat('Bonus from research, %', 'lore', 150, () => colony.bonusOf(game.selected.job));
  gear(game);
}

export function chat(game: Game): void {
  using _ = new Column({ anchor: 'fill', gap: 8 }).construction();
  const lines = new Column({
    parent: new ScrollView({ grow: 1, basis: 0, stickToEnd: true, ariaLabel: 'Messages' }),
    gap: 3,
  });
  each(lines, () => game.colony.log, {
    create: ({ from, text }) => {
      const speaker = `[b][color=${from === 'You' ? 'accent' : 'steel'}]${escapeMarkup(from)}[/color][/b]`;
      return new RichLabel({ style: 'body', wrap: true, text: `${speaker}  ${escapeMarkup(text)}` });
    },
  });
  const field = new TextInput({ ariaLabel: 'Message', placeholder: 'Say something…', maxLength: 200 });
  field.onSubmit = (text) => {
    game.colony.chat(text, game.selected);
    field.value = '';
  };
}

export function work(game: Game): void {
  const { colony } = game;
  const createCell = () => new Select({ options: JOBS });
  const bindCell = (cell: Select<Job>, unit: Unit): void => {
    Object.assign(cell, { ariaLabel: `Job of ${unit.name}`, value: unit.job });
    cell.onChange = (job) => colony.assign(unit, job);
  };
  const table = new Table<Unit>({
    anchor: 'fill',
    ariaLabel: 'Work',
    rowHeight: 38,
    rows: colony.people,
    columns: [
      { text: 'Name', cell: (unit) => unit.name },
      { text: 'Job', cell: (unit) => unit.job, width: 116, createCell, bindCell },
      { text: 'Skill', cell: skillOf, width: 66, align: 'right' },
    ],
    onChange: (at) => select(game, colony.people[Number(at)]),
  });
  colony.onWork = () => table.refresh();
}
