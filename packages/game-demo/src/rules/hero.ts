import { armyOf } from './army';
import type { Content, Stat } from './content';
import type { Colour, Hero, Stack } from './game-state';
import { entry } from './lookup';

export const MAX_MOVEMENT = 100_000;
export const MAX_LEVEL = 60;
/** Luck and morale count up to this much, each point being one chance in ten. */
export const MAX_FORTUNE = 3;

/** A stat with all that adds to it: skills, worn artifacts, today's spells and cheats. */
export function heroStat(content: Content, hero: Hero, stat: Stat): number {
  let total = baseStat(content, hero, stat) + (hero.gifts[stat] ?? 0);
  for (const [skill, rank] of Object.entries(hero.skills))
    total += (entry(content.skills, skill).bonus[stat] ?? 0) * rank;
  for (const artifact of Object.values(hero.equipped)) total += entry(content.artifacts, artifact).bonus[stat] ?? 0;
  for (const spell of hero.spellsCastToday) {
    const { effect } = entry(content.spells, spell);
    if (effect.kind === 'boon') total += effect.bonus[stat] ?? 0;
  }
  return stat === 'luck' || stat === 'morale' ? Math.min(total, MAX_FORTUNE) : total;
}

function baseStat(content: Content, hero: Hero, stat: Stat): number {
  switch (stat) {
    case 'attack':
    case 'defence':
    case 'power':
    case 'knowledge':
      return hero.stats[stat];
    case 'movement':
      return content.rules.heroMovement;
    case 'sight':
      return content.rules.heroSight;
    case 'manaRegen':
      return 1;
    default:
      return 0;
  }
}

export function maxMovement(content: Content, hero: Hero): number {
  return Math.min(MAX_MOVEMENT, heroStat(content, hero, 'movement'));
}

export function maxMana(content: Content, hero: Hero): number {
  return heroStat(content, hero, 'knowledge') * content.rules.manaPerKnowledge;
}

/** What a hero gains from something that is worth `amount` experience. */
export function experienceGain(content: Content, hero: Hero, amount: number): number {
  return Math.floor((amount * (100 + heroStat(content, hero, 'learning'))) / 100);
}

export function experienceForLevel(content: Content, level: number): number {
  return (content.rules.experienceStep * level * (level - 1)) / 2;
}

/** A rested hero of level 1, who is not on the map yet. */
export function createHero(
  content: Content,
  identity: { id: string; name: string; class: string; owner: Colour },
  stacks: readonly Stack[],
): Hero {
  const heroClass = entry(content.classes, identity.class);
  const hero: Hero = {
    ...identity,
    position: { x: 0, y: 0, z: 0 },
    movement: 0,
    mana: 0,
    experience: 0,
    level: 1,
    stats: { ...heroClass.stats },
    skills: { [heroClass.skill]: 1 },
    spells: [...heroClass.spells],
    spellsCastToday: [],
    equipped: {},
    backpack: [],
    army: armyOf(stacks),
    retreatBelow: 0,
    visited: [],
    gifts: {},
  };
  return { ...hero, movement: maxMovement(content, hero), mana: maxMana(content, hero) };
}

export type Belongings = Pick<Hero, 'equipped' | 'backpack'>;

/** What a hero holds after finding artifacts: each is worn if its slot is free, and packed if not. */
export function withArtifacts(content: Content, hero: Belongings, artifacts: readonly string[]): Belongings {
  const equipped = { ...hero.equipped };
  const backpack = [...hero.backpack];
  for (const artifact of artifacts) {
    const { slot } = entry(content.artifacts, artifact);
    if (equipped[slot]) backpack.push(artifact);
    else equipped[slot] = artifact;
  }
  return { equipped, backpack };
}
