import { type Position, tileOf } from '../../rules/game-map';
import { areAllies, type Colour, type GameState, ownerOf } from '../../rules/game-state';
import { listOf } from '../../rules/text';
import { objectFacts } from './map/describe-tile';

const MOST_NAMED = 4;
const WORTH_A_WORD = ['town', 'gate', 'mine', 'artifact'];

/** A line on what has come out of the fog, enemy heroes first, if any of it is worth one. */
export function sightingsIn(state: GameState, player: Colour, revealed: readonly Position[]): string | undefined {
  const tiles = new Set(revealed.map((position) => tileOf(state.map, position)));
  const heroes = Object.values(state.heroes)
    .filter(({ position, owner }) => tiles.has(tileOf(state.map, position)) && !areAllies(state, player, owner))
    .map(({ name, owner }) => `${name} (${owner})`);
  const objects = [...tiles].flatMap((tile) => state.objects[tile] ?? []);
  const places = WORTH_A_WORD.flatMap((kind) => objects.filter((object) => object.kind === kind)).map((object) => {
    const owner = ownerOf(state, object);
    return objectFacts(state, object).title + (owner ? ` (${owner})` : '');
  });
  const all = [...heroes, ...places];
  const more = all.length > MOST_NAMED ? [`${all.length - MOST_NAMED} more`] : [];
  return all.length > 0 ? `Sighted: ${listOf([...all.slice(0, MOST_NAMED), ...more])}.` : undefined;
}
