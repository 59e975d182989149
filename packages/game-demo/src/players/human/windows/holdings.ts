import { bind, Column, Container, configure, type Description, each, Label, Row, when } from 'banneret';
import { type Hero, heroesOf, type Town, townsOf } from '../../../rules/game-state';
import { maxMana, maxMovement } from '../../../rules/hero';
import { figure } from '../../../rules/text';
import { portraitOf, tintOf } from '../art/heraldry';
import { ICONS } from '../art/icons';
import { drawable } from '../art/pen';
import { townArt } from '../art/structures';
import { type Facts, heroFacts, objectFacts } from '../map/describe-tile';
import type { SeatContext } from '../seat-context';
import { Card, type CardStatus } from './card';
import type { Shape } from './screen-shape';

const HAS_BUILT: CardStatus = { detail: 'Has built today' };
const CAN_BUILD: CardStatus = { detail: 'Can build today', tone: 'success' };

/** It has a name that screen readers say, whichever way its cards run. */
class Group extends Container {
  override describe(): Description {
    return { role: 'group', name: this.name };
  }
}

/** Constructs the lists of the player's heroes and towns. */
export function showHoldings(
  context: SeatContext,
  shape: Shape,
  onHero: (hero: Hero) => void,
  onTown: (town: Town) => void,
): void {
  const { state, colour } = context;
  const Line = shape === 'upright' ? Row : Column;
  const size =
    shape === 'roomy' ? {} : { minWidth: 148, height: shape === 'upright' ? 52 : 44, theme: { fontSize: 13 } };
  const lists = new Line({ gap: shape === 'roomy' ? 8 : 4 });
  const list = <T>(name: string, none: string, read: () => T[], create: (item: T) => Card): void => {
    const items = context.derived(read);
    const line = new Line({ parent: new Group({ parent: lists, name }), anchor: 'fill', gap: 4 });
    if (shape === 'roomy') new Label({ parent: line, text: name, color: 'textMuted', fontSize: 12, bold: true });
    when(line, () => items().length === 0, {
      create: () => new Label({ text: none, fontSize: 13, color: 'warning', wrap: true, verticalAlign: 'middle' }),
    });
    each(line, items, { create: (item) => configure(create(item), size) });
  };
  list(
    'Heroes',
    'No heroes. Taverns hire them out.',
    () => heroesOf(state, colour),
    (hero) => heroCard(context, hero, () => onHero(hero)),
  );
  list(
    'Towns',
    'No towns.',
    () => townsOf(state, colour),
    (town) => townCard(context, town, () => onTown(town)),
  );
}

function heroCard(context: SeatContext, hero: Hero, onClick: () => void): Card {
  const { state, content, colour, local } = context;
  const [awake, asleep] = [drawable(portraitOf(hero), tintOf(colour)), drawable(ICONS.moon)];
  const status = (): CardStatus => {
    const selected = hero === context.hero;
    if (local.isSleeping(hero.id)) return { selected, detail: 'Asleep' };
    const gauges = [
      [hero.movement / maxMovement(content, hero), '#7fcf5a'],
      [hero.mana / Math.max(1, maxMana(content, hero)), '#5fa8f0'],
    ] as const;
    return { selected, gauges, detail: `${figure(hero.movement)} movement, ${figure(hero.mana)} mana` };
  };
  const card = bind(new Card({ text: hero.name, height: 52, facts: () => heroFacts(state, hero), onClick }), {
    icon: () => (local.isSleeping(hero.id) ? asleep : awake),
    status: context.derived(status),
  });
  // A phone shows a card or two, and the selected hero's should be one of them.
  return when(card, () => hero === context.hero, { create: () => card.scrollIntoView() });
}

function townCard({ state, colour }: SeatContext, town: Town, onClick: () => void): Card {
  const icon = drawable(townArt(town.faction), tintOf(colour));
  const facts = (): Facts => objectFacts(state, { kind: 'town', town: town.id, position: town.position });
  return bind(new Card({ text: town.name, height: 52, icon, facts, onClick }), {
    status: () => (town.builtToday ? HAS_BUILT : CAN_BUILD),
  });
}
