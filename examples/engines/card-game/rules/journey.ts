import type { CardName } from './cards';

export interface Ware {
  readonly card: CardName;
  readonly price: number;
  sold?: boolean;
}

/** What the hero has on the way to the bridge, and what the pedlar sells. */
export class Journey {
  gold = 100;
  readonly deck: CardName[] = [
    'strike',
    'strike',
    'strike',
    'strike',
    'ward',
    'ward',
    'ward',
    'spark',
    'spark',
    'flare',
  ];
  readonly wares: readonly Ware[] = [
    { card: 'fireflies', price: 20 },
    { card: 'refill', price: 25 },
    { card: 'mirror', price: 30 },
    { card: 'comet', price: 50 },
    { card: 'dawn', price: 60 },
  ];

  /** Says whether the hero could. */
  buy(ware: Ware): boolean {
    if (ware.sold || ware.price > this.gold) return false;
    ware.sold = true;
    this.gold -= ware.price;
    this.deck.push(ware.card);
    return true;
  }
}
