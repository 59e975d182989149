import { CARDS, type CardName, type Effect, effectsOf, type Move } from './cards';

export const OIL = 3;
const HAND = 5;
const FULL_HAND = 8;

export type FighterName = 'hero' | 'mirecap' | 'queen';

export class Fighter {
  health: number;
  guard = 0;
  burn = 0;
  dazzle = 0;

  /** A foe makes its `moves` in turn. */
  constructor(
    readonly name: FighterName,
    readonly maxHealth: number,
    readonly moves: readonly Move[] = [],
  ) {
    this.health = maxHealth;
  }

  /** What a move comes to when this fighter makes it. */
  weigh(move: Move): Move {
    return this.dazzle && move.damage ? { ...move, damage: Math.floor(move.damage / 2) } : move;
  }
}

/** One card of a deck, which may have several of that name. */
export interface Card {
  readonly name: CardName;
}

/** Something that has happened to a fighter, for the screen, the scene and the speakers to show. */
export interface Happening {
  readonly kind: Effect | 'attack' | 'blocked' | 'scorched' | 'fall';
  readonly who: FighterName;
  readonly amount: number;
}

/** Where the fight can wait for the player to catch up. */
export type Beat = 'card' | 'move';

export class Fight {
  readonly hero = new Fighter('hero', 40);
  readonly foes = [
    new Fighter('mirecap', 18, [{ damage: 5 }, { damage: 3, guard: 5 }, { damage: 7 }]),
    new Fighter('queen', 50, [{ damage: 7 }, { burn: 3, guard: 6 }, { damage: 13 }]),
  ];
  readonly hand: Card[] = [];
  readonly drawPile: Card[] = [];
  readonly discards: Card[];
  oil = 0;
  round = 0;
  /** Whether the player may act. */
  ready = false;
  readonly #random: () => number;
  readonly #tell: (happening: Happening) => void;

  constructor(deck: readonly CardName[], random: () => number, tell: (happening: Happening) => void) {
    this.discards = deck.map((name) => ({ name }));
    this.#random = random;
    this.#tell = tell;
  }

  get outcome(): 'victory' | 'defeat' | undefined {
    if (!this.hero.health) return 'defeat';
    return this.foes.some((foe) => foe.health) ? undefined : 'victory';
  }

  /** What a foe will do when the player's turn ends. */
  intentOf(foe: Fighter): Move {
    return foe.weigh(foe.moves[Math.max(0, this.round - 1) % foe.moves.length] ?? {});
  }

  canPlay(card: Card): boolean {
    return this.ready && !this.outcome && this.hand.includes(card) && CARDS[card.name].cost <= this.oil;
  }

  canAim(card: Card, target: Fighter): boolean {
    return target.health > 0 && (CARDS[card.name].target === 'hero') === (target === this.hero);
  }

  play(card: Card, target: Fighter): void {
    if (!this.canPlay(card) || !this.canAim(card, target)) return;
    const rule = CARDS[card.name];
    this.oil -= rule.cost;
    this.hand.splice(this.hand.indexOf(card), 1);
    this.#act(this.hero, this.hero.weigh(rule), rule.target === 'foes' ? this.foes : [target]);
    this.discards.push(card);
  }

  /** All that happens up to the player's next turn, step by step. The first call only deals. */
  *nextRound(): Generator<Beat, void> {
    this.ready = false;
    while (this.hand.length) {
      this.discards.push(...this.hand.splice(-1));
      yield 'card';
    }
    for (const foe of this.round ? this.foes : []) {
      if (foe.health) yield* this.#wake(foe);
      if (!foe.health || this.outcome) continue;
      this.#act(foe, this.intentOf(foe), [this.hero]);
      yield 'move';
      foe.dazzle = Math.max(0, foe.dazzle - 1);
    }
    if (!this.outcome) yield* this.#wake(this.hero);
    if (this.outcome) return;
    this.round++;
    this.oil = OIL;
    for (let dealt = 0; dealt < HAND; dealt++) {
      this.#draw();
      yield 'card';
    }
    this.ready = true;
  }

  *#wake(fighter: Fighter): Generator<Beat, void> {
    fighter.guard = 0;
    if (!fighter.burn) return;
    this.#wound(fighter, 'scorched', fighter.burn--);
    yield 'move';
  }

  #act(actor: Fighter, move: Move, targets: readonly Fighter[]): void {
    if (move.damage || move.burn) this.#tell({ kind: 'attack', who: actor.name, amount: 0 });
    for (const [effect, amount] of effectsOf(move)) {
      const hostile = effect === 'damage' || effect === 'burn' || effect === 'dazzle';
      for (const fighter of hostile ? targets : [actor]) if (fighter.health) this.#apply(effect, amount, fighter);
    }
  }

  #apply(effect: Effect, amount: number, fighter: Fighter): void {
    if (effect === 'damage') {
      const blocked = Math.min(fighter.guard, amount);
      fighter.guard -= blocked;
      if (blocked) this.#tell({ kind: 'blocked', who: fighter.name, amount: blocked });
      if (amount > blocked) this.#wound(fighter, 'damage', amount - blocked);
    } else if (effect === 'draw') {
      for (let drawn = 0; drawn < amount; drawn++) this.#draw();
    } else {
      if (effect === 'oil') this.oil += amount;
      else fighter[effect] += amount;
      this.#tell({ kind: effect, who: fighter.name, amount });
    }
  }

  #wound(fighter: Fighter, kind: 'damage' | 'scorched', amount: number): void {
    fighter.health = Math.max(0, fighter.health - amount);
    this.#tell({ kind, who: fighter.name, amount });
    if (!fighter.health) this.#tell({ kind: 'fall', who: fighter.name, amount: 0 });
  }

  #draw(): void {
    if (!this.drawPile.length) this.drawPile.push(...this.discards.splice(0));
    if (!this.drawPile.length || this.hand.length === FULL_HAND) return;
    this.hand.push(...this.drawPile.splice(Math.floor(this.#random() * this.drawPile.length), 1));
    this.#tell({ kind: 'draw', who: 'hero', amount: 1 });
  }
}
