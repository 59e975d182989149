import type { Content, Creature } from './content';
import type { Army, Stack } from './game-state';
import { entry } from './lookup';
import { figure } from './text';

export const ARMY_SLOTS = 7;

export function armyOf(stacks: readonly Stack[]): Army {
  return Array.from({ length: ARMY_SLOTS }, (_, slot) => {
    const stack = stacks[slot];
    return stack ? { ...stack } : null;
  });
}

export function stacksOf(army: Army): Stack[] {
  return army.filter((stack) => stack !== null);
}

/** The slot that a creature would join: one of its own kind, else an empty one, else -1. */
export function slotFor(army: Army, creature: string): number {
  const own = army.findIndex((stack) => stack?.creature === creature);
  return own >= 0 ? own : army.indexOf(null);
}

/** A copy of the army with the stack added, or with nothing added if there is no room. */
export function withStack(army: Army, { creature, count }: Stack): Army {
  const slot = slotFor(army, creature);
  return army.map((stack, index) => (index === slot ? { creature, count: count + (stack?.count ?? 0) } : stack));
}

/** A rough worth in battle, which adds up over an army. */
export function creatureStrength({ damage, health, attack, defence, ranged }: Creature): number {
  const offence = ((damage[0] + damage[1]) / 2) * (1 + attack / 20) * (ranged ? 1.4 : 1);
  return Math.sqrt(offence * health * (1 + defence / 20));
}

export function armyStrength(content: Content, army: Army): number {
  let total = 0;
  for (const stack of army)
    if (stack) total += stack.count * creatureStrength(entry(content.creatures, stack.creature));
  return total;
}

/** Such as "12 × Pikehand, 3 × Slinger". */
export function describeArmy(content: Content, army: Army): string {
  const parts = stacksOf(army).map(
    ({ creature, count }) => `${figure(count)} × ${entry(content.creatures, creature).name}`,
  );
  return parts.join(', ') || 'nobody';
}
