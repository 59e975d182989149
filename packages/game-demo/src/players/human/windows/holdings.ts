import { Column, type Description, Label } from 'banneret';
import { type Hero, heroesOf, type Town, townsOf } from '../../../rules/game-state';
import { maxMana, maxMovement } from '../../../rules/hero';
import { figure } from '../../../rules/text';
import { portraitOf, tintOf } from '../art/heraldry';
import { ICONS } from '../art/icons';
import { drawable } from '../art/pen';
import { townArt } from '../art/structures';
import { heroFacts, objectFacts } from '../map/describe-tile';
import type { SeatContext } from '../seat-context';
import { Card } from './card';

class Group extends Column {
  override describe(): Description {
    return { role: 'group', name: this.name };
  }
}

/** Constructs the lists of the player's heroes and towns. */
export function showHoldings(context: SeatContext, onHero: (hero: Hero) => void, onTown: (town: Town) => void): void {
  const { state, content, colour, local } = context;
  const tint = tintOf(colour);
  const heroes = (): unknown =>
    heroesOf(state, colour).map((hero) => [
      hero.id,
      hero.movement,
      hero.mana,
      local.isSleeping(hero.id),
      hero === context.hero,
    ]);
  context.live(new Group({ name: 'Heroes', gap: 4 }), heroes, () => {
    new Label({ text: 'Heroes', color: 'textMuted', fontSize: 12, bold: true });
    if (!context.hero) new Label({ text: 'None. Taverns have them for hire.', fontSize: 13 });
    for (const hero of heroesOf(state, colour)) {
      const asleep = local.isSleeping(hero.id);
      const gauges = [
        [hero.movement / maxMovement(content, hero), '#7fcf5a'],
        [hero.mana / Math.max(1, maxMana(content, hero)), '#5fa8f0'],
      ] as const;
      new Card({
        text: hero.name,
        height: 52,
        icon: asleep ? drawable(ICONS.moon) : drawable(portraitOf(hero), tint),
        detail: asleep ? 'Asleep' : `${figure(hero.movement)} movement, ${figure(hero.mana)} mana`,
        ...(!asleep && { gauges }),
        selected: hero === context.hero,
        facts: () => heroFacts(state, hero),
        onClick: () => onHero(hero),
      });
    }
  });
  context.live(
    new Group({ name: 'Towns', gap: 4 }),
    () => townsOf(state, colour).map((town) => [town.id, town.builtToday]),
    () => {
      new Label({ text: 'Towns', color: 'textMuted', fontSize: 12, bold: true });
      if (townsOf(state, colour).length === 0) new Label({ text: 'None.', fontSize: 13, color: 'danger' });
      for (const town of townsOf(state, colour)) {
        new Card({
          text: town.name,
          height: 52,
          icon: drawable(townArt(town.faction), tint),
          detail: town.builtToday ? 'Has built today' : 'Can build today',
          tone: town.builtToday ? 'textMuted' : 'success',
          facts: () => objectFacts(state, { kind: 'town', town: town.id, position: town.position }),
          onClick: () => onTown(town),
        });
      }
    },
  );
}
