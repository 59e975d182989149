import { COLOURS, type Colour, heroesOf, playerOf, playersInGame, townsOf } from '../../rules/game-state';
import { entry } from '../../rules/lookup';
import { type Refusal, refuse } from '../../rules/requests';
import { CHEATS, type CheatAliases, type CheatCategory, type LocalCheat } from '../../rules/settings';
import type { Seats } from '../seats';
import { type Cheat, type CheatTools, HERO_CHEATS, PLAYER_CHEATS, TOWN_CHEATS } from './cheat-effects';

export interface CheatCode {
  category: CheatCategory;
  cheat: string;
}

/** Every cheat by each of its lower-case aliases. A cheat's name is always one of them. */
export function indexCheats(aliases: CheatAliases): Map<string, CheatCode> {
  const index = new Map<string, CheatCode>();
  for (const category of Object.keys(CHEATS) as CheatCategory[]) {
    const listed: Partial<Record<string, string[]>> = aliases[category];
    for (const cheat of CHEATS[category]) {
      for (const alias of [cheat, ...(listed[cheat] ?? [])]) index.set(alias.toLowerCase(), { category, cheat });
    }
  }
  return index;
}

export function isLocalCheat(cheat: string): cheat is LocalCheat {
  return CHEATS.localCheats.some((local) => local === cheat);
}

function isSelector(word: string): boolean {
  return word === 'all' || word === 'ai' || COLOURS.some((colour) => colour === word);
}

/** Whether the words after a cheat's `alias` make a sentence of the line, as in "fly over here". */
export function isSentence({ cheat }: CheatCode, alias: string, words: readonly string[]): boolean {
  const prose = words.filter((word) => !isSelector(word) && !/^[-+]?\d[\d.,e]*$/.test(word));
  // An army takes the name of a creature, and one wrong word after "giveMana" is a slip that deserves its hint.
  const takesWord = cheat === 'giveArmy' || (cheat.startsWith('give') && alias === cheat.toLowerCase());
  return prose.length > (takesWord ? 1 : 0);
}

/** Works out whom a cheat is aimed at, and carries it out unless something is amiss. `words` are in lower case. */
export function useCheat(
  tools: CheatTools,
  seats: Seats,
  { category, cheat }: CheatCode,
  { player, words, target }: { player: Colour; words: string[]; target: string | undefined },
): Refusal | null {
  const { game } = tools;
  const { state } = game;
  if (playerOf(state, player).out) return refuse('NOT_AVAILABLE', 'A player who is out cannot cheat.');
  const selectors = words.filter(isSelector);
  const isAimedAt = (colour: Colour): boolean =>
    selectors.length === 0
      ? colour === player
      : selectors.some((word) => word === colour || word === 'all' || (word === 'ai' && !seats.isHuman(colour)));
  const players = playersInGame(state)
    .map(({ colour }) => colour)
    .filter(isAimedAt);

  const run = <Subject>(
    cheats: Record<string, Cheat<Subject>>,
    noun: string,
    of: (player: Colour) => Subject | undefined,
  ): Refusal | null => {
    const targets = players.filter((colour) => of(colour) !== undefined);
    if (targets.length === 0) return refuse('BAD_TARGET', `There is no ${noun} to use ${cheat} on.`);
    const subjects = targets.flatMap((colour) => of(colour) ?? []) as Subject[];
    const effect = entry(cheats, cheat)(
      tools,
      subjects,
      words.filter((word) => !selectors.includes(word)),
    );
    if (typeof effect !== 'function') return effect;
    game.sendAndApply({ type: 'CheatUsed', player, cheat, targets });
    effect();
    return null;
  };
  const chosen = <Owned extends { id: string }>(owned: Owned[]): Owned | undefined =>
    owned.find(({ id }) => id === target) ?? owned[0];

  if (category === 'heroTargetedCheats') return run(HERO_CHEATS, 'hero', (colour) => chosen(heroesOf(state, colour)));
  if (category === 'townTargetedCheats') return run(TOWN_CHEATS, 'town', (colour) => chosen(townsOf(state, colour)));
  return run(PLAYER_CHEATS, 'such player', (colour) => colour);
}
