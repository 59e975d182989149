import { armyStrength, creatureStrength, slotFor, stacksOf } from '../../rules/army';
import { dateOf } from '../../rules/calendar';
import { checkBuild, checkHire } from '../../rules/checks';
import { type Building, buildingsOf } from '../../rules/content';
import { distance, samePosition } from '../../rules/game-map';
import { type Hero, playerOf, type Town } from '../../rules/game-state';
import { entry } from '../../rules/lookup';
import type { GameRequest } from '../../rules/requests';
import { addAmounts, scaleAmounts, timesAffordable } from '../../rules/resources';
import { maxRecruits, recruitsIn } from '../../rules/town';
import type { Outlook } from './outlook';

/** Lower is built sooner. */
const BUILD_ORDER: Record<Building['kind'], number> = {
  tavern: 0,
  hall: 1,
  dwelling: 2,
  fort: 3,
  mageGuild: 4,
  portal: 5,
  great: 6,
};
/** Gold that must be in hand before it goes on what gives neither income nor troops, or on a scout. */
const SPARE_GOLD = 4000;
/** An enemy this many steps from a town could be at its gate tomorrow. */
const THREAT_RANGE = 12;

/** The next thing to do in any of the player's towns, or null. */
export function planTowns(outlook: Outlook): GameRequest | null {
  for (const town of outlook.towns) {
    const visitor = outlook.heroes.find((hero) => samePosition(hero.position, town.position));
    const request = build(outlook, town) ?? hire(outlook, town) ?? muster(outlook, town, visitor);
    if (request) return request;
  }
  return null;
}

/** The strength that a hero would gain by calling at a town today. */
export function reinforcementsAt({ state, player }: Outlook, town: Town, hero: Hero): number {
  const purse = { ...playerOf(state, player).resources };
  const fits = ({ creature }: { creature: string }): boolean => slotFor(hero.army, creature) >= 0;
  let gain = armyStrength(state.content, stacksOf(town.garrison).filter(fits));
  for (const stack of recruitsIn(town).filter(fits).reverse()) {
    const creature = entry(state.content.creatures, stack.creature);
    const count = Math.min(stack.count, timesAffordable(purse, creature.cost));
    addAmounts(purse, scaleAmounts(creature.cost, -count));
    gain += count * creatureStrength(creature);
  }
  return gain;
}

function build({ state, player }: Outlook, town: Town): GameRequest | null {
  if (town.builtToday) return null;
  const { content } = state;
  const { gold } = playerOf(state, player).resources;
  const isWanted = (id: string): boolean => {
    const { kind, cost, weekType, requires } = entry(content.buildings, id);
    // It rules every week from then on and feeds rivals' towns too, so it is kept for a war that has dragged on.
    if (weekType && dateOf(state.day).month === 1) return false;
    const luxury = kind === 'portal' || kind === 'great' || (kind === 'mageGuild' && requires.length > 0);
    return !luxury || gold >= (cost.gold ?? 0) + SPARE_GOLD;
  };
  const [building] = buildingsOf(content, town.faction)
    .filter((id) => !town.buildings.includes(id) && isWanted(id) && !checkBuild(state, player, town, id))
    .sort((a, b) => BUILD_ORDER[entry(content.buildings, a).kind] - BUILD_ORDER[entry(content.buildings, b).kind]);
  return building ? { type: 'Build', town: town.id, building } : null;
}

function hire({ state, player, heroes, towns }: Outlook, town: Town): GameRequest | null {
  const { resources, tavern } = playerOf(state, player);
  const wanted = Math.min(3, 1 + towns.length);
  if (heroes.length >= wanted || (heroes.length > 0 && resources.gold < SPARE_GOLD)) return null;
  const [offer] = [...tavern].sort(
    (a, b) => armyStrength(state.content, b.hero.army) - armyStrength(state.content, a.hero.army),
  );
  if (!offer || checkHire(state, player, town, offer.hero.id)) return null;
  return { type: 'HireHero', town: town.id, hero: offer.hero.id };
}

/** Arms the champion, or mans the walls when an enemy is near and recruits could hold them. */
function muster(outlook: Outlook, town: Town, visitor: Hero | undefined): GameRequest | null {
  if (visitor && outlook.isChampion(visitor)) {
    for (const [slot, stack] of town.garrison.entries()) {
      const to = stack ? slotFor(visitor.army, stack.creature) : -1;
      if (to >= 0) return { type: 'MoveStack', from: { holder: town.id, slot }, to: { holder: visitor.id, slot: to } };
    }
    return recruit(outlook, town, visitor);
  }
  const held = armyStrength(outlook.state.content, town.garrison);
  const threatened = outlook.foes.some(
    (foe) => distance(foe.position, town.position) <= THREAT_RANGE && outlook.strengthOf(foe) > held,
  );
  return threatened ? recruit(outlook, town, undefined) : null;
}

function recruit({ state }: Outlook, town: Town, hero: Hero | undefined): GameRequest | null {
  const tierOf = (creature: string): number => entry(state.content.creatures, creature).tier;
  for (const { creature } of recruitsIn(town).sort((a, b) => tierOf(b.creature) - tierOf(a.creature))) {
    const count = maxRecruits(state, town, creature);
    if (count === 0 || slotFor(hero?.army ?? town.garrison, creature) < 0) continue;
    return { type: 'Recruit', town: town.id, creature, count, ...(hero && { hero: hero.id }) };
  }
  return null;
}
