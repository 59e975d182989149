import { armyStrength, stacksOf } from './army';
import type { Force } from './combat';
import type { Content } from './content';
import type { Position } from './game-map';
import {
  areAllies,
  type Colour,
  type GameState,
  type Hero,
  heroAt,
  type Monster,
  objectAt,
  townAt,
} from './game-state';
import { heroStat } from './hero';
import { entry } from './lookup';
import { townDefence } from './town';

const LEADERLESS = { hero: null, town: null, attack: 0, defence: 0, luck: 0, morale: 0, archery: 0, retreatBelow: 0 };

export function heroForce(content: Content, hero: Hero): Force {
  return {
    name: hero.name,
    owner: hero.owner,
    hero: hero.id,
    town: null,
    army: hero.army,
    attack: heroStat(content, hero, 'attack'),
    defence: heroStat(content, hero, 'defence'),
    luck: heroStat(content, hero, 'luck'),
    morale: heroStat(content, hero, 'morale'),
    archery: heroStat(content, hero, 'archery'),
    retreatBelow: hero.retreatBelow,
  };
}

export function monsterForce(content: Content, { creature, count }: Monster): Force {
  return { ...LEADERLESS, name: entry(content.creatures, creature).name, owner: null, army: [{ creature, count }] };
}

/** Whom a player must beat to stand on a tile, not counting monsters beside it. Nobody retreats from a town. */
export function defendersAt(state: GameState, player: Colour, position: Position): Force | undefined {
  const { content } = state;
  const hero = heroAt(state, position);
  const town = townAt(state, position);
  if (hero && !areAllies(state, player, hero.owner)) {
    const force = heroForce(content, hero);
    if (!town || !areAllies(state, hero.owner, town.owner)) return force;
    const defence = force.defence + townDefence(content, town);
    return { ...force, town: town.id, army: [...hero.army, ...town.garrison], defence, retreatBelow: 0 };
  }
  if (town && !areAllies(state, player, town.owner) && stacksOf(town.garrison).length > 0) {
    const defence = townDefence(content, town);
    return { ...LEADERLESS, name: town.name, owner: town.owner, town: town.id, army: town.garrison, defence };
  }
  const object = objectAt(state, position);
  return object?.kind === 'monster' ? monsterForce(content, object) : undefined;
}

/** An estimate for comparing two forces: the greater one usually wins. */
export function forceStrength(content: Content, force: Force): number {
  const leadership = (1 + force.attack / 22) * (1 + force.defence / 22) * (1 + (force.luck + force.morale) / 12);
  return armyStrength(content, force.army) * Math.sqrt(leadership);
}
