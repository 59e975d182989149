import type { WeekType } from './calendar';
import type { Amounts, Resource, Resources } from './resources';

export const PRIMARY_STATS = ['attack', 'defence', 'power', 'knowledge'] as const;
export type PrimaryStat = (typeof PRIMARY_STATS)[number];

/** `learning` and `archery` are percentages, `income` is gold a day, and any `flight` above zero means flying. */
export const STATS = [
  ...PRIMARY_STATS,
  ...(['movement', 'sight', 'luck', 'morale', 'income', 'manaRegen', 'learning', 'archery', 'flight'] as const),
] as const;
export type Stat = (typeof STATS)[number];
export type Bonus = Partial<Record<Stat, number>>;

export const ARTIFACT_SLOTS = ['head', 'neck', 'body', 'weapon', 'shield', 'feet'] as const;
export type ArtifactSlot = (typeof ARTIFACT_SLOTS)[number];

export interface Described {
  name: string;
  description: string;
}

export interface Creature extends Described {
  faction: string;
  tier: number;
  attack: number;
  defence: number;
  /** The least and the most. */
  damage: [number, number];
  health: number;
  speed: number;
  ranged: boolean;
  /** How many a dwelling gains in a week. */
  growth: number;
  cost: Amounts;
}

export interface Faction extends Described {
  /** The terrain around its towns on a generated map. */
  terrain: string;
  townNames: string[];
}

export const BUILDING_KINDS = ['hall', 'fort', 'tavern', 'dwelling', 'mageGuild', 'portal', 'great'] as const;

export interface Building extends Described {
  kind: (typeof BUILDING_KINDS)[number];
  /** Every faction can build it if this is left out. */
  faction?: string;
  cost: Amounts;
  requires: string[];
  income?: Amounts;
  /** What a dwelling houses. */
  creature?: string;
  /** Added to the defence of all who defend the town. */
  defence?: number;
  /** A mage guild teaches `count` spells of this level. */
  spells?: { level: number; count: number };
  /** While it stands, every new week is of this type. */
  weekType?: 'deityOfFire';
}

export interface HeroClass extends Described {
  faction: string;
  /** A new hero's stats, and also the odds of each one growing with a level. */
  stats: Record<PrimaryStat, number>;
  skill: string;
  spells: string[];
  /** How often it is offered to a player of each faction. */
  tavernWeights: Record<string, number>;
}

export interface Skill extends Described {
  /** What each rank adds. */
  bonus: Bonus;
}

export interface Artifact extends Described {
  slot: ArtifactSlot;
  bonus: Bonus;
}

/** A `boon` lasts until the day ends. `blink` is the one effect that needs a target tile. */
export type SpellEffect =
  | { kind: 'boon'; bonus: Bonus }
  | { kind: 'stride'; movement: number }
  | { kind: 'reveal'; radius: number }
  | { kind: 'conjure'; perPower: Amounts }
  | { kind: 'summon'; creature: string; perPower: number }
  | { kind: 'blink'; range: number }
  | { kind: 'recall' };

export interface Spell extends Described {
  school: string;
  level: number;
  mana: number;
  effect: SpellEffect;
}

export interface Terrain {
  name: string;
  /** The character that stands for it in a map's rows. */
  symbol: string;
  /** Movement points to enter the tile straight on, or null if nobody can walk there. */
  cost: number | null;
}

/** A place that rewards each hero once. */
export interface Site extends Described {
  stat?: PrimaryStat;
  experience?: number;
}

export interface Rules {
  hireCost: Amounts;
  maxHeroes: number;
  maxSkills: number;
  maxSkillRank: number;
  heroMovement: number;
  heroSight: number;
  townSight: number;
  manaPerKnowledge: number;
  /** Level n takes this × (1 + 2 + … + (n − 1)) experience. */
  experienceStep: number;
  daysWithoutTown: number;
  startingResources: Resources;
  startingBuildings: string[];
}

/** What the config files define. Each table is keyed by id, and none changes during a game. */
export interface Content {
  creatures: Record<string, Creature>;
  factions: Record<string, Faction>;
  buildings: Record<string, Building>;
  classes: Record<string, HeroClass>;
  roster: Record<string, { name: string; class: string }>;
  /** A generated hero's name is one of each. */
  spareNames: { given: string[]; epithets: string[] };
  skills: Record<string, Skill>;
  artifacts: Record<string, Artifact>;
  schools: Record<string, Described>;
  spells: Record<string, Spell>;
  terrains: Record<string, Terrain>;
  mines: Record<Resource, Described & { income: number }>;
  sites: Record<string, Site>;
  rules: Rules;
  /** In a week's description, `{creature}` stands for the favoured creature. */
  weeks: Record<WeekType, Described>;
  rumours: string[];
}

/** The ids of a faction's creatures, lowest tier first. */
export function creaturesOf(content: Content, faction: string): string[] {
  return Object.entries(content.creatures)
    .filter(([, creature]) => creature.faction === faction)
    .sort(([, a], [, b]) => a.tier - b.tier)
    .map(([id]) => id);
}

/** The ids of all that a faction's town can hold. */
export function buildingsOf(content: Content, faction: string): string[] {
  return Object.entries(content.buildings)
    .filter(([, building]) => (building.faction ?? faction) === faction)
    .map(([id]) => id);
}
