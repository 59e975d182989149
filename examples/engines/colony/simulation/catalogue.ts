import { type Good, JOBS, type Job } from './island';

export interface Ability {
  readonly id: 'volley' | 'mend' | 'rally' | 'feast' | 'beacon';
  readonly name: string;
  readonly about: string;
  readonly good: Good;
  readonly cost: number;
  /** In seconds. */
  readonly cooldown: number;
}

export interface Item {
  readonly id: 'sword' | 'axe' | 'lantern' | 'steel' | 'flask' | 'gem' | 'food' | 'lore';
  readonly name: string;
  readonly rarity: 'common' | 'rare' | 'fabled';
  /** What it adds to the skill of whoever carries it. */
  readonly bonus: number;
  readonly count?: number;
}

export interface Tech {
  readonly name: string;
  readonly job: Job;
  readonly tier: number;
  readonly row: number;
  readonly cost: number;
  readonly needs: readonly Tech[];
}

export const ABILITIES: readonly Ability[] = [
  { id: 'volley', name: 'Volley', about: 'Arrows fall on every raider ashore.', good: 'wood', cost: 40, cooldown: 6 },
  { id: 'mend', name: 'Mend', about: 'Heals the wounded by 40.', good: 'food', cost: 60, cooldown: 10 },
  { id: 'rally', name: 'Rally', about: 'Guards hit twice as hard for a while.', good: 'stone', cost: 50, cooldown: 16 },
  { id: 'feast', name: 'Feast', about: 'All work goes faster for a while.', good: 'food', cost: 200, cooldown: 24 },
  {
    id: 'beacon',
    name: 'Beacon',
    about: 'Sears the raiders, and delays the ship.',
    good: 'lore',
    cost: 150,
    cooldown: 40,
  },
];

export const ITEMS: readonly Item[] = [
  { id: 'lantern', name: 'Last Ember', rarity: 'fabled', bonus: 9 },
  { id: 'sword', name: 'Tidecutter', rarity: 'rare', bonus: 5 },
  { id: 'axe', name: 'Birch Axe', rarity: 'common', bonus: 2 },
  { id: 'flask', name: 'Kelp Tonic', rarity: 'common', bonus: 1, count: 6 },
  { id: 'steel', name: 'Driftwood Shield', rarity: 'common', bonus: 2 },
  { id: 'gem', name: 'Sea Glass', rarity: 'rare', bonus: 4, count: 3 },
  { id: 'food', name: 'Seed Barley', rarity: 'common', bonus: 1, count: 24 },
  { id: 'lore', name: 'Tide Tables', rarity: 'rare', bonus: 4 },
];

const words = (text: string): string[] => text.split(' ');
const STARTS = words('Ar Bel Cor Dun El Fen Gal Hal Is Jor Kes Lor Mar Ned Os Per Ros Sil Tam Wen');
const ENDS = words('a wick ric da o wen is ley mund et');
const GRADES = words('Crude Oak Flint Copper Bronze Iron Tempered Gilded Tidal Storm Runic Amber Star Dawn Fabled');
const TOOLS = words('Ploughs Mills Saws Sledges Chisels Cranes Quills Lenses Bows Shields');

/** Two hundred names, no two alike. */
export const NAMES: readonly string[] = ENDS.flatMap((_, round) =>
  STARTS.map((start, at) => start + ENDS[(round + at * 3) % ENDS.length]),
);

/** Two lines of tools for each job, which now and then need each other. */
export const TECHS: readonly Tech[] = GRADES.reduce((techs: Tech[], grade, tier) => {
  const before = techs.slice(-TOOLS.length);
  const next = TOOLS.map((tool, row): Tech => {
    const crosses = (tier * 2 + row) % 3 === 0;
    const needs = before.filter((tech) => tech.row === row || (crosses && tech.row === (row ^ 1)));
    return { name: `${grade} ${tool}`, job: JOBS[row >> 1] as Job, tier, row, cost: 40 + 45 * tier + 5 * row, needs };
  });
  return techs.concat(next);
}, []);
