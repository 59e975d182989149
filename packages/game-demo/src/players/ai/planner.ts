import type { Colour, GameState, Hero } from '../../rules/game-state';
import { playerOf } from '../../rules/game-state';
import { maxMovement } from '../../rules/hero';
import { entry } from '../../rules/lookup';
import { DEFAULT_CHOICE, type Query } from '../../rules/queries';
import type { GameRequest } from '../../rules/requests';
import type { Frontier } from './frontier';
import { planHero } from './hero-planner';
import { Outlook } from './outlook';
import { planTowns } from './town-planner';

/** A hero with less movement than this is done for the day, whatever the terrain. */
const LEAST_USEFUL_MOVEMENT = 100;
/** With this much gold in hand, a chest is better spent on experience. */
const RICH = 3000;

/**
 * What the AI would do next, which is `EndTurn` once nothing is left. It is a pure function that reads nothing
 * behind the player's fog, so a game that is loaded, or handed to the AI in mid-turn, goes on as it would have.
 * A `frontier` that is up to date saves it work, and changes no plan.
 */
export function planNextRequest(state: GameState, player: Colour, seed: number, frontier?: Frontier): GameRequest {
  const outlook = new Outlook(state, player, frontier);
  const inTown = planTowns(outlook);
  if (inTown) return inTown;

  // A hero who has set out goes on first, so that those with nothing to do are not searched again at every step.
  const freshness = (hero: Hero): number => hero.movement / maxMovement(state.content, hero);
  const ready = outlook.heroes.filter(({ movement }) => movement >= LEAST_USEFUL_MOVEMENT);
  for (const hero of ready.sort((a, b) => freshness(a) - freshness(b))) {
    const request = planHero(outlook, hero, seed);
    if (request) return request;
  }
  return { type: 'EndTurn', day: state.day };
}

/** The AI's answer to a query. It is as pure as `planNextRequest`. */
export function planAnswer(state: GameState, query: Query): number {
  if (query.kind === 'dialog') {
    return query.topic === 'chest' && playerOf(state, query.player).resources.gold >= RICH ? 1 : DEFAULT_CHOICE;
  }
  const useful = query.skills.findIndex((skill) => {
    const { attack, defence, movement, morale } = entry(state.content.skills, skill).bonus;
    return attack || defence || movement || morale;
  });
  return useful >= 0 ? useful : DEFAULT_CHOICE;
}
