/** What a card, or a foe's move, can do. They take effect in this order. */
export const EFFECTS = ['damage', 'burn', 'dazzle', 'guard', 'oil', 'draw'] as const;
export type Effect = (typeof EFFECTS)[number];
export type Move = Readonly<Partial<Record<Effect, number>>>;

export interface CardRule extends Move {
  readonly cost: number;
  /** A card that is played on one of `'foes'` strikes them all. */
  readonly target: 'hero' | 'foe' | 'foes';
  readonly rare?: boolean;
}

export type CardName = 'strike' | 'ward' | 'spark' | 'flare' | 'refill' | 'fireflies' | 'mirror' | 'comet' | 'dawn';

export const CARDS: Readonly<Record<CardName, CardRule>> = {
  strike: { cost: 1, target: 'foe', damage: 6 },
  ward: { cost: 1, target: 'hero', guard: 5 },
  spark: { cost: 1, target: 'foe', damage: 2, burn: 3 },
  flare: { cost: 1, target: 'foes', damage: 3, dazzle: 1 },
  refill: { cost: 0, target: 'hero', oil: 2 },
  fireflies: { cost: 0, target: 'hero', draw: 2 },
  mirror: { cost: 1, target: 'hero', guard: 9, draw: 1 },
  comet: { cost: 2, target: 'foe', damage: 14, burn: 2, rare: true },
  dawn: { cost: 3, target: 'foes', damage: 16, rare: true },
};

export const typeOf = (name: CardName): 'attack' | 'skill' => (CARDS[name].target === 'hero' ? 'skill' : 'attack');

/** The effects that a move has, each with its amount. */
export const effectsOf = (move: Move): [Effect, number][] =>
  EFFECTS.filter((effect) => move[effect]).map((effect) => [effect, move[effect] ?? 0]);
