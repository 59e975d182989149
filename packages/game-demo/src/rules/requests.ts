import type { ArtifactSlot } from './content';
import type { Position } from './game-map';
import type { HistoryBookmark } from './history';

export const MAX_CHAT_LENGTH = 500;
export const MAX_PATH_LENGTH = 256;

/** `holder` is the id of a hero, or of a town for its garrison. */
export interface ArmyPlace {
  holder: string;
  slot: number;
}

/** A slot's name, or an index into the backpack. As a destination, any index past the end means the end. */
export interface ArtifactPlace {
  hero: string;
  slot: ArtifactSlot | number;
}

/** All that a player can ask of the server. */
export type GameRequest =
  | { type: 'EndTurn'; day: number }
  /** `path` leaves out the tile that the hero stands on. A guard on the way ends the walk early. */
  | { type: 'MoveHero'; hero: string; path: Position[] }
  | { type: 'Build'; town: string; building: string }
  /** Recruits join the garrison, or `hero` if that hero is in the town. */
  | { type: 'Recruit'; town: string; creature: string; count: number; hero?: string }
  | { type: 'HireHero'; town: string; hero: string }
  /** Moves, merges or swaps a whole stack; with `count`, splits that many off it. */
  | { type: 'MoveStack'; from: ArmyPlace; to: ArmyPlace; count?: number }
  | { type: 'MoveArtifact'; from: ArtifactPlace; to: ArtifactPlace }
  | { type: 'CastSpell'; hero: string; spell: string; target?: Position }
  | { type: 'SetRetreat'; hero: string; below: number }
  | { type: 'Answer'; query: number; choice: number }
  /** Chat, a command or a cheat. Unlike the rest, it is heard out of turn and while a query is open. */
  | { type: 'Say'; text: string; target?: string }
  /** The player has read their history up to this entry. It is heard at any time. */
  | { type: 'Read'; bookmark: HistoryBookmark; id: number }
  /** Whether the player is at a screen that they share. Their clock waits while they are not. It is heard at any time. */
  | { type: 'Sit'; seated: boolean };

export type RequestOf<T extends GameRequest['type']> = Extract<GameRequest, { type: T }>;

export type RefusalCode =
  | 'MALFORMED'
  | 'NOT_YOUR_SEAT'
  | 'NOT_RUNNING'
  | 'DISCONNECTED'
  | 'NOT_YOUR_TURN'
  | 'WRONG_DAY'
  | 'QUERY_OPEN'
  | 'NO_SUCH_QUERY'
  | 'BAD_CHOICE'
  | 'NOT_YOURS'
  | 'BAD_PATH'
  | 'NO_MOVEMENT'
  | 'TILE_OCCUPIED'
  | 'CONTACT_BLOCKED'
  | 'CANNOT_AFFORD'
  | 'NOT_AVAILABLE'
  | 'ALREADY_BUILT'
  | 'BUILT_TODAY'
  | 'MISSING_BUILDING'
  | 'TOO_MANY_HEROES'
  | 'GATE_OCCUPIED'
  | 'TOO_FAR'
  | 'NO_ROOM'
  | 'EMPTY_SLOT'
  | 'WRONG_SLOT'
  | 'LAST_STACK'
  | 'NO_MANA'
  | 'ALREADY_CAST'
  | 'BAD_TARGET'
  | 'BAD_TEXT'
  | 'BAD_ARGUMENT'
  | 'HOST_ONLY'
  | 'VOTE_OPEN'
  | 'NO_VOTE';

/** Why a request was turned down: a code that stays the same, and a sentence for the player. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}

export function isRefusal(value: object): value is Refusal {
  return 'code' in value;
}
