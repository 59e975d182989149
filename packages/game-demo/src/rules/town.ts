import type { Building, Content } from './content';
import { type Colour, type GameState, heroesOf, playerOf, type Stack, type Town, townsOf } from './game-state';
import { heroStat } from './hero';
import { entry, lookUp } from './lookup';
import type { Random } from './random';
import { type Amounts, addAmounts, timesAffordable } from './resources';

export function buildingsIn(content: Content, town: Town): Building[] {
  return town.buildings.map((id) => entry(content.buildings, id));
}

export function hasBuilding(content: Content, town: Town, kind: Building['kind']): boolean {
  return town.buildings.some((id) => entry(content.buildings, id).kind === kind);
}

export function townDefence(content: Content, town: Town): number {
  return buildingsIn(content, town).reduce((sum, building) => sum + (building.defence ?? 0), 0);
}

export function townIncome(content: Content, town: Town): Amounts {
  const income: Amounts = {};
  for (const building of buildingsIn(content, town)) addAmounts(income, building.income ?? {});
  return income;
}

/** What a player's towns, mines and heroes pay each morning. */
export function dailyIncome(state: GameState, player: Colour): Amounts {
  return entry(dailyIncomes(state, [player]), player);
}

/** `dailyIncome` for several players, in one pass over the map's objects. */
export function dailyIncomes(state: GameState, players: readonly Colour[]): Partial<Record<Colour, Amounts>> {
  const incomes: Partial<Record<Colour, Amounts>> = {};
  for (const player of players) {
    const income: Amounts = { gold: 0, wood: 0, ore: 0 };
    for (const town of townsOf(state, player)) addAmounts(income, townIncome(state.content, town));
    for (const hero of heroesOf(state, player)) addAmounts(income, { gold: heroStat(state.content, hero, 'income') });
    incomes[player] = income;
  }
  for (const object of Object.values(state.objects)) {
    if (object.kind !== 'mine' || !object.owner) continue;
    addAmounts(incomes[object.owner] ?? {}, { [object.resource]: state.content.mines[object.resource].income });
  }
  return incomes;
}

/** How many of a creature wait in a town, in its dwelling and its portal together. */
export function stockOf(town: Town, creature: string): number {
  return (lookUp(town.stock, creature) ?? 0) + (town.portal?.creature === creature ? town.portal.count : 0);
}

/** Every creature that a town sells, with how many are left, which may be none. */
export function recruitsIn(town: Town): Stack[] {
  const creatures = new Set([...Object.keys(town.stock), ...(town.portal ? [town.portal.creature] : [])]);
  return [...creatures].map((creature) => ({ creature, count: stockOf(town, creature) }));
}

/** The most of a creature that the town's owner could recruit now. */
export function maxRecruits(state: GameState, town: Town, creature: string): number {
  if (!town.owner) return 0;
  const { cost } = entry(state.content.creatures, creature);
  return Math.min(stockOf(town, creature), timesAffordable(playerOf(state, town.owner).resources, cost));
}

/** The spells that a new building teaches: none, unless it is a mage guild. */
export function rollGuildSpells(content: Content, building: string, random: Random): string[] {
  const { spells } = entry(content.buildings, building);
  if (!spells) return [];
  const ofLevel = Object.keys(content.spells).filter((id) => entry(content.spells, id).level === spells.level);
  return random.shuffled(ofLevel).slice(0, spells.count);
}

/** Adds a building in place. A new dwelling starts with a week's growth. */
export function addBuilding(content: Content, town: Town, building: string, spells: readonly string[]): void {
  const { creature } = entry(content.buildings, building);
  town.buildings.push(building);
  town.spells.push(...spells);
  if (creature) town.stock[creature] = entry(content.creatures, creature).growth;
}
