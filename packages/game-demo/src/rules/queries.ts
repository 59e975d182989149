import type { PrimaryStat } from './content';
import type { Colour } from './game-state';

/** A hero has gained a level. The answer is an index into `skills`. */
export interface LevelUpQuery {
  kind: 'levelUp';
  id: number;
  player: Colour;
  hero: string;
  level: number;
  /** The stat that has grown by one. */
  stat: PrimaryStat;
  skills: string[];
}

/** A message or a choice. The answer is an index into `options`. */
export interface DialogQuery {
  kind: 'dialog';
  id: number;
  player: Colour;
  topic: 'chest' | 'event';
  title: string;
  text: string;
  options: string[];
}

/** A question that a player must answer before doing anything else. */
export type Query = LevelUpQuery | DialogQuery;

/** The answer given for a player whose time runs out. */
export const DEFAULT_CHOICE = 0;
