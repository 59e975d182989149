import { bind, Column, type Description, each, Label, when } from 'banneret';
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

const HAS_BUILT: CardStatus = { detail: 'Has built today' };
const CAN_BUILD: CardStatus = { detail: 'Can build today', tone: 'success' };

class Group extends Column {
  override describe(): Description {
    return { role: 'group', name: this.name };
  }
}

/** Constructs the lists of the player's heroes and towns. */
export function showHoldings(context: SeatContext, onHero: (hero: Hero) => void, onTown: (town: Town) => void): void {
  const { state, colour } = context;
  const list = <T>(name: string, none: string, read: () => T[], create: (item: T) => Card): void => {
    const items = context.derived(read);
    const group = new Group({ name, gap: 4 });
    new Label({ parent: group, text: name, color: 'textMuted', fontSize: 12, bold: true });
    when(group, () => items().length === 0, {
      create: () => new Label({ text: none, fontSize: 13, color: 'warning' }),
    });
    each(group, items, { create });
  };
  list(
    'Heroes',
    'None. Taverns have them for hire.',
    () => heroesOf(state, colour),
    (hero) => heroCard(context, hero, () => onHero(hero)),
  );
  list(
    'Towns',
    'None.',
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
  return bind(new Card({ text: hero.name, height: 52, facts: () => heroFacts(state, hero), onClick }), {
    icon: () => (local.isSleeping(hero.id) ? asleep : awake),
    status: context.derived(status),
  });
}

function townCard({ state, colour }: SeatContext, town: Town, onClick: () => void): Card {
  const icon = drawable(townArt(town.faction), tintOf(colour));
  const facts = (): Facts => objectFacts(state, { kind: 'town', town: town.id, position: town.position });
  return bind(new Card({ text: town.name, height: 52, icon, facts, onClick }), {
    status: () => (town.builtToday ? HAS_BUILT : CAN_BUILD),
  });
}
