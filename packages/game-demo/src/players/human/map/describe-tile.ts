import type { Drawable } from 'banneret';
import { describeArmy } from '../../../rules/army';
import { guardsOf, terrainAt } from '../../../rules/board';
import { isExplored } from '../../../rules/fog';
import { defendersAt, forceStrength, heroForce } from '../../../rules/forces';
import { isOnMap, type Position, tileOf } from '../../../rules/game-map';
import { type Colour, type GameState, type Hero, heroAt, type MapObject, objectAt } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import { capitalise, figure } from '../../../rules/text';
import { portraitOf, tintOf } from '../art/heraldry';
import { drawable } from '../art/pen';
import { lookOf } from './map-figures';

/** What a popup says about something. */
export interface Facts {
  title: string;
  lines: string[];
  icon?: Drawable;
}

export function heroFacts({ content }: GameState, hero: Hero): Facts {
  return {
    title: hero.name,
    lines: [
      `${capitalise(hero.owner)}'s level ${hero.level} ${entry(content.classes, hero.class).name}.`,
      describeArmy(content, hero.army),
    ],
    icon: drawable(portraitOf(hero), tintOf(hero.owner)),
  };
}

/** What `player` can tell of a tile, with the odds for `hero` if there is something to fight on it. */
export function tileFacts(state: GameState, player: Colour, position: Position, hero?: Hero): Facts {
  if (!isOnMap(state.map, position) || !isExplored(state, player, position)) return { title: 'Unexplored', lines: [] };
  const [rider, object] = [heroAt(state, position), objectAt(state, position)];
  const facts = rider
    ? heroFacts(state, rider)
    : object
      ? objectFacts(state, object, hero)
      : groundFacts(state, player, position);
  const defenders = hero && defendersAt(state, player, position);
  if (!defenders) return facts;
  const odds = forceStrength(state.content, heroForce(state.content, hero)) / forceStrength(state.content, defenders);
  const verdict =
    odds > 2 ? 'An easy fight' : odds > 1.2 ? 'A fair fight' : odds > 0.85 ? 'A close fight' : 'A deadly fight';
  return { ...facts, lines: [`${verdict} for ${hero.name}.`, ...facts.lines] };
}

export function objectFacts(state: GameState, object: MapObject, visitor?: Hero): Facts {
  const { content } = state;
  const [art, tint] = lookOf(state, object);
  const facts = (title: string, ...lines: string[]): Facts => ({ title, lines, icon: drawable(art, tint) });
  const held = (owner: Colour | null): string => (owner ? `Held by ${owner}.` : 'Nobody holds it.');
  switch (object.kind) {
    case 'town': {
      const { name, owner, garrison } = entry(state.towns, object.town);
      return facts(name, held(owner), `Garrison: ${describeArmy(content, garrison)}.`);
    }
    case 'mine':
      return facts(content.mines[object.resource].name, content.mines[object.resource].description, held(object.owner));
    case 'pile':
      return facts(`${figure(object.amount)} ${object.resource}`, 'Free for the taking.');
    case 'chest':
      return facts('A buried chest', 'Gold, or experience.');
    case 'artifact': {
      const { name, description } = entry(content.artifacts, object.artifact);
      return facts(name, description);
    }
    case 'site': {
      const { name, description } = entry(content.sites, object.site);
      const visited = visitor?.visited.includes(tileOf(state.map, object.position));
      return facts(name, visited ? `${visitor?.name} has been here.` : description);
    }
    case 'monster': {
      const { name, description } = entry(content.creatures, object.creature);
      return facts(`${figure(object.count)} × ${name}`, description);
    }
    case 'gate':
      return facts('Gate', object.exit.z > 0 ? 'Leads underground.' : 'Leads to the surface.');
  }
}

function groundFacts(state: GameState, player: Colour, position: Position): Facts {
  const terrain = terrainAt(state, position)?.[1];
  if (!terrain?.cost) return { title: terrain?.name ?? '', lines: ['Nobody can walk here.'] };
  const guarded = guardsOf(state, position).some((guard) => isExplored(state, player, guard.position));
  return {
    title: terrain.name,
    lines: [guarded ? 'Guarded: a step here starts a fight.' : `${figure(terrain.cost)} movement a step.`],
  };
}
