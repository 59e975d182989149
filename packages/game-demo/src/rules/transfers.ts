import { ARMY_SLOTS, stacksOf } from './army';
import { distance, type Position } from './game-map';
import type { Army, Colour, GameState } from './game-state';
import type { Belongings } from './hero';
import { entry, lookUp } from './lookup';
import { type ArtifactPlace, type Refusal, type RequestOf, refuse } from './requests';
import { figure } from './text';

interface Holder {
  name: string;
  isHero: boolean;
  position: Position;
  army: Army;
}

function ownHolder(state: GameState, player: Colour, id: string): Holder | undefined {
  const hero = lookUp(state.heroes, id);
  if (hero?.owner === player) return { name: hero.name, isHero: true, position: hero.position, army: hero.army };
  const town = lookUp(state.towns, id);
  if (town?.owner === player) return { name: town.name, isHero: false, position: town.position, army: town.garrison };
  return undefined;
}

/** Heroes trade when they stand side by side, and a hero trades with the town that they stand in. */
function checkMeeting(a: Holder, b: Holder): Refusal | null {
  const near = distance(a.position, b.position) <= (a.isHero && b.isHero ? 1 : 0);
  return near ? null : refuse('TOO_FAR', `${a.name} and ${b.name} are too far apart.`);
}

/** The armies after a stack has moved, by holder, or why it cannot move. */
export function planStackMove(
  state: GameState,
  player: Colour,
  { from, to, count }: RequestOf<'MoveStack'>,
): Map<string, Army> | Refusal {
  const giver = ownHolder(state, player, from.holder);
  const taker = ownHolder(state, player, to.holder);
  if (!giver || !taker) return refuse('NOT_YOURS', 'Troops move only between your own heroes and towns.');
  const apart = checkMeeting(giver, taker);
  if (apart) return apart;
  const source = [...giver.army];
  const target = from.holder === to.holder ? source : [...taker.army];
  const stack = source[from.slot];
  if (!stack) return refuse('EMPTY_SLOT', 'There are no troops in that slot.');
  if (to.slot >= ARMY_SLOTS || (source === target && from.slot === to.slot)) {
    return refuse('WRONG_SLOT', 'Choose another slot for those troops.');
  }
  const moved = count ?? stack.count;
  if (moved < 1 || moved > stack.count)
    return refuse('NOT_AVAILABLE', `That stack has ${figure(stack.count)} to give.`);

  const there = target[to.slot];
  if (there && there.creature !== stack.creature) {
    if (moved < stack.count)
      return refuse('NO_ROOM', 'Part of a stack can go only to an empty slot or to its own kind.');
    source[from.slot] = there;
    target[to.slot] = stack;
  } else {
    source[from.slot] = moved < stack.count ? { creature: stack.creature, count: stack.count - moved } : null;
    target[to.slot] = { creature: stack.creature, count: moved + (there?.count ?? 0) };
  }
  if (giver.isHero && stacksOf(source).length === 0) {
    return refuse('LAST_STACK', `${giver.name} must keep at least one creature.`);
  }
  return new Map([
    [from.holder, source],
    [to.holder, target],
  ]);
}

export function artifactAt(belongings: Belongings, slot: ArtifactPlace['slot']): string | undefined {
  return typeof slot === 'number' ? belongings.backpack[slot] : belongings.equipped[slot];
}

/** What each hero holds after an artifact has moved, or why it cannot. One that is displaced takes the mover's place. */
export function planArtifactMove(
  state: GameState,
  player: Colour,
  { from, to }: RequestOf<'MoveArtifact'>,
): Map<string, Belongings> | Refusal {
  const giver = ownHolder(state, player, from.hero);
  const taker = ownHolder(state, player, to.hero);
  if (!giver?.isHero || !taker?.isHero) return refuse('NOT_YOURS', 'Artifacts move only between your own heroes.');
  const apart = checkMeeting(giver, taker);
  if (apart) return apart;
  const source = copyBelongings(entry(state.heroes, from.hero));
  const target = from.hero === to.hero ? source : copyBelongings(entry(state.heroes, to.hero));
  const artifact = artifactAt(source, from.slot);
  if (!artifact) return refuse('EMPTY_SLOT', 'There is no artifact there.');
  const { name, slot } = entry(state.content.artifacts, artifact);
  if (typeof to.slot === 'string' && to.slot !== slot) return refuse('WRONG_SLOT', `${name} goes in the ${slot} slot.`);

  if (typeof from.slot === 'number') source.backpack.splice(from.slot, 1);
  else delete source.equipped[from.slot];
  if (typeof to.slot === 'number') {
    target.backpack.splice(to.slot, 0, artifact);
  } else {
    const displaced = target.equipped[to.slot];
    target.equipped[to.slot] = artifact;
    if (displaced && typeof from.slot === 'number') source.backpack.splice(from.slot, 0, displaced);
    else if (displaced) source.equipped[slot] = displaced;
  }
  return new Map([
    [from.hero, source],
    [to.hero, target],
  ]);
}

function copyBelongings({ equipped, backpack }: Belongings): Belongings {
  return { equipped: { ...equipped }, backpack: [...backpack] };
}
