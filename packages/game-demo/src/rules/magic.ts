import { slotFor } from './army';
import { isOpenGround } from './board';
import { isExplored } from './fog';
import { distance, type Position } from './game-map';
import { type GameState, type Hero, heroAt, type Town, townsOf } from './game-state';
import { entry } from './lookup';
import { type Refusal, refuse } from './requests';
import { figure } from './text';

/** Where a recall would take a hero: the nearest of their owner's towns with nobody at its gate. */
export function recallTown(state: GameState, hero: Hero): Town | undefined {
  const remoteness = ({ position }: Town): number =>
    distance(hero.position, { ...position, z: hero.position.z }) + (position.z === hero.position.z ? 0 : 1000);
  return townsOf(state, hero.owner)
    .filter((town) => !heroAt(state, town.position))
    .sort((a, b) => remoteness(a) - remoteness(b))[0];
}

export function canBlinkTo(state: GameState, hero: Hero, target: Position, range: number): boolean {
  return (
    distance(hero.position, target) <= range && isOpenGround(state, target) && isExplored(state, hero.owner, target)
  );
}

export function checkCast(state: GameState, hero: Hero, spell: string, target?: Position): Refusal | null {
  if (!hero.spells.includes(spell)) return refuse('NOT_AVAILABLE', `${hero.name} does not know that spell.`);
  const { name, mana, effect } = entry(state.content.spells, spell);
  if (hero.spellsCastToday.includes(spell)) return refuse('ALREADY_CAST', `${name} can be cast only once a day.`);
  if (hero.mana < mana)
    return refuse('NO_MANA', `${name} takes ${figure(mana)} mana, and ${hero.name} has ${figure(hero.mana)}.`);
  switch (effect.kind) {
    case 'summon':
      return slotFor(hero.army, effect.creature) < 0 ? refuse('NO_ROOM', `${hero.name}'s army is full.`) : null;
    case 'recall':
      return recallTown(state, hero) ? null : refuse('BAD_TARGET', 'None of your towns has a free gate.');
    case 'blink':
      if (target && canBlinkTo(state, hero, target, effect.range)) return null;
      return refuse('BAD_TARGET', `${name} needs an explored, empty and unguarded tile within ${effect.range} steps.`);
    default:
      return null;
  }
}
