import { creatureStrength } from './army';
import type { Content, Creature } from './content';
import type { Position } from './game-map';
import type { Army, Colour, Stack } from './game-state';
import { entry } from './lookup';
import type { Random } from './random';

export type SideName = 'attacker' | 'defender';

/** One side as it enters a battle. A town's defenders are the hero's slots followed by the garrison's. */
export interface Force {
  name: string;
  owner: Colour | null;
  hero: string | null;
  town: string | null;
  army: Army;
  attack: number;
  defence: number;
  luck: number;
  morale: number;
  archery: number;
  retreatBelow: number;
}

export interface Blow {
  round: number;
  side: SideName;
  creature: string;
  target: string;
  damage: number;
  killed: number;
  lucky: boolean;
}

export interface SideReport extends Pick<Force, 'name' | 'owner' | 'hero' | 'town' | 'army'> {
  /** Slot for slot with `army`. */
  survivors: Army;
  losses: Stack[];
}

export interface BattleReport {
  position: Position;
  attacker: SideReport;
  defender: SideReport;
  winner: SideName;
  /** Whether the loser got away. */
  retreated: boolean;
  rounds: number;
  blows: Blow[];
  /** What the winning hero gains, with all that their skills add. It is 0 if no hero wins. */
  experience: number;
  /** The artifacts that the winner takes from the loser. */
  loot: string[];
}

/** A battle as the armies fight it. `experience` is what the slain are worth, before any hero's skills. */
export type BattleOutcome = Omit<BattleReport, 'loot'>;

/** An attacker who has not won by then has lost. */
const MAX_ROUNDS = 100;
const EXPERIENCE_PER_HEALTH = 3;

interface Unit {
  side: SideName;
  force: Force;
  slot: number;
  id: string;
  creature: Creature;
  /** Of the whole stack. */
  health: number;
}

const countOf = (unit: Unit): number => Math.ceil(unit.health / unit.creature.health);
const strengthOf = (unit: Unit): number => countOf(unit) * creatureStrength(unit.creature);

/**
 * Fights a battle to its end. In the first round the armies close in, so only ranged stacks strike. After that every
 * stack strikes once a round, fastest first, at the strongest enemy; the first melee blow on a stack is answered.
 */
export function resolveBattle(
  content: Content,
  forces: Record<SideName, Force>,
  position: Position,
  random: Random,
): BattleOutcome {
  const battle = new Battle(content, forces, random);
  const { loser, retreated } = battle.fight();
  const report = { attacker: battle.report('attacker'), defender: battle.report('defender') };
  const slain = report[loser].losses.reduce((sum, s) => sum + s.count * entry(content.creatures, s.creature).health, 0);
  return {
    position,
    ...report,
    winner: loser === 'attacker' ? 'defender' : 'attacker',
    retreated,
    rounds: battle.round,
    blows: battle.blows,
    experience: slain * EXPERIENCE_PER_HEALTH,
  };
}

const SIDES = ['attacker', 'defender'] as const;

class Battle {
  readonly blows: Blow[] = [];
  round = 0;
  readonly #forces: Record<SideName, Force>;
  readonly #random: Random;
  readonly #units: Unit[] = [];

  constructor(content: Content, forces: Record<SideName, Force>, random: Random) {
    this.#forces = forces;
    this.#random = random;
    for (const side of SIDES) {
      const force = forces[side];
      for (const [slot, stack] of force.army.entries()) {
        if (!stack) continue;
        const creature = entry(content.creatures, stack.creature);
        this.#units.push({ side, force, slot, id: stack.creature, creature, health: stack.count * creature.health });
      }
    }
    this.#units.sort((a, b) => b.creature.speed - a.creature.speed);
  }

  fight(): { loser: SideName; retreated: boolean } {
    const atStart = { attacker: this.#strength('attacker'), defender: this.#strength('defender') };
    while (this.round < MAX_ROUNDS) {
      this.#fightRound();
      const fallen = SIDES.find((side) => this.#strength(side) === 0);
      if (fallen) return { loser: fallen, retreated: false };
      const shaken = SIDES.find((side) => this.#strength(side) * 100 < atStart[side] * this.#forces[side].retreatBelow);
      if (shaken) return { loser: shaken, retreated: true };
    }
    return { loser: 'attacker', retreated: true };
  }

  report(side: SideName): SideReport {
    const { name, owner, hero, town, army } = this.#forces[side];
    const survivors: Army = army.map(() => null);
    const lost = new Map<string, number>();
    for (const unit of this.#units.filter((each) => each.side === side)) {
      const count = countOf(unit);
      const dead = (army[unit.slot]?.count ?? 0) - count;
      if (count > 0) survivors[unit.slot] = { creature: unit.id, count };
      if (dead > 0) lost.set(unit.id, (lost.get(unit.id) ?? 0) + dead);
    }
    const losses = [...lost].map(([creature, count]) => ({ creature, count }));
    return { name, owner, hero, town, army, survivors, losses };
  }

  #strength(side: SideName): number {
    return this.#units.reduce((sum, unit) => sum + (unit.side === side ? strengthOf(unit) : 0), 0);
  }

  #fightRound(): void {
    this.round++;
    const answered = new Set<Unit>();
    for (const unit of this.#units) {
      if (this.round === 1 && !unit.creature.ranged) continue;
      const strikes = this.#random.chance(unit.force.morale * 10) ? 2 : 1;
      for (let strike = 0; strike < strikes && unit.health > 0; strike++) {
        const target = this.#targetFor(unit);
        if (!target) return;
        this.#strike(unit, target);
        if (unit.creature.ranged || target.health === 0 || answered.has(target)) continue;
        answered.add(target);
        this.#strike(target, unit);
      }
    }
  }

  #targetFor(unit: Unit): Unit | undefined {
    let best: Unit | undefined;
    for (const other of this.#units) {
      if (other.side !== unit.side && other.health > 0 && (!best || strengthOf(other) > strengthOf(best))) best = other;
    }
    return best;
  }

  #strike(unit: Unit, target: Unit): void {
    const { creature, force } = unit;
    const edge = creature.attack + force.attack - target.creature.defence - target.force.defence;
    const skill = edge >= 0 ? Math.min(4, 1 + edge / 20) : Math.max(0.3, 1 / (1 - edge / 20));
    const archery = creature.ranged ? 1 + force.archery / 100 : 1;
    const lucky = this.#random.chance(force.luck * 10);
    const roll = this.#random.int(creature.damage[0] * 10, creature.damage[1] * 10) / 10;
    const damage = Math.max(1, Math.round(countOf(unit) * roll * skill * archery * (lucky ? 2 : 1)));
    const before = countOf(target);
    target.health = Math.max(0, target.health - damage);
    const killed = before - countOf(target);
    this.blows.push({
      round: this.round,
      side: unit.side,
      creature: unit.id,
      target: target.id,
      damage,
      killed,
      lucky,
    });
  }
}
