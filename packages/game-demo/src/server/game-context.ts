import type { Colour, GameState } from '../rules/game-state';
import type { AnnouncementTopic, Pack } from '../rules/packs';
import type { Random } from '../rules/random';
import type { Settings } from '../rules/settings';

/** What every part of the server may use of `GameHandler`. */
export interface GameContext {
  readonly state: GameState;
  readonly settings: Settings;
  readonly seed: number;
  /** The stream for battles, levels and guilds. The calendar and each player's tavern have their own. */
  readonly random: Random;
  /** The only way to change `state`. */
  sendAndApply(pack: Pack): void;
}

export function announce(
  game: GameContext,
  topic: AnnouncementTopic,
  text: string,
  players: Colour[] = [],
  reason?: string,
): void {
  game.sendAndApply({ type: 'Announcement', topic, text, players, ...(reason && { reason }) });
}
