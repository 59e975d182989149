import type { KeyboardLayout, Theme } from 'banneret';

/** Every text of the game. The other languages have the same type, so none can miss one. */
export const english = {
  name: 'English',
  theme: { locale: 'en' } as Partial<Theme>,
  /** What a gamepad types with, if not the stock layout. */
  keyboard: undefined as KeyboardLayout | undefined,

  title: 'Lantern Bridge',
  askName: 'Who carries the lantern?',
  begin: 'Set out',
  next: 'Next',
  fighters: { hero: 'Lamplighter', pedlar: 'The Pedlar', mirecap: 'Mirecap', queen: 'The Moth Queen' },
  greeting: (hero: string): string =>
    `Hoo! [key]${hero}[/key], is it?[pause=300] The [key]Moth Queen[/key] holds the bridge, and she has drunk every lamp but yours.`,
  offer: 'You will want better cards than those. Luckily, I have some. Luckily, you have gold.',
  threat: 'Such a small, sweet flame.[pause=400] Bring it closer.',
  retort: 'Careful. It bites.',

  shop: 'The Pedlar’s Wares',
  sold: 'Sold',
  leave: 'To the bridge',
  price: (gold: number): string => `${gold} gold`,

  hint: 'Play attacks on a foe, and skills on yourself',
  yourTurn: 'Your turn',
  endTurn: 'End turn',
  drawPile: 'Draw pile',
  discards: 'Discards',
  intent: 'Next move',
  victory: 'Victory',
  defeat: 'Lights out',
  epilogue: {
    victory: (hero: string): string => `${hero} crosses the bridge, and one by one the lamps wake.`,
    defeat: (hero: string): string => `The moths close in. Trim the wick, ${hero}, and try again.`,
  },
  again: 'Play again',

  deck: 'Deck',
  search: 'Search',
  filters: { all: 'All', attack: 'Attacks', skill: 'Skills' },
  noCards: 'No such card',

  settings: 'Settings',
  language: 'Language',
  volume: 'Volume',
  lessMotion: 'Less motion',
  backEnd: 'Drawn with (restarts)',

  cards: {
    strike: 'Crook Strike',
    ward: 'Ward',
    spark: 'Spark',
    flare: 'Flare',
    refill: 'Refill',
    fireflies: 'Fireflies',
    mirror: 'Moon Mirror',
    comet: 'Comet',
    dawn: 'Daybreak',
  },
  /** `term` is the effect's keyword, in markup. */
  effects: {
    damage: (n: number): string => `Deal [b]${n}[/b] damage.`,
    burn: (n: number, term: string): string => `Apply [b]${n}[/b] ${term}.`,
    dazzle: (n: number, term: string): string => `Apply [b]${n}[/b] ${term}.`,
    guard: (n: number, term: string): string => `Gain [b]${n}[/b] ${term}.`,
    oil: (n: number, term: string): string => `Gain [b]${n}[/b] ${term}.`,
    draw: (n: number): string => `Draw [b]${n}[/b] ${n === 1 ? 'card' : 'cards'}.`,
  },
  allFoes: 'To all foes:',
  cost: (n: number, term: string): string => `Costs [b]${n}[/b] ${term}.`,
  terms: { burn: 'Burn', dazzle: 'Dazzle', guard: 'Guard', oil: 'Oil' },
  glossary: {
    burn: 'Deals this much damage as a turn begins, then drops by 1. It goes through [link=guard]Guard[/link].',
    dazzle: 'Halves its attacks for this many turns. It does not weaken [link=burn]Burn[/link].',
    guard: 'Soaks up damage until the next turn. It does not stop [link=burn]Burn[/link].',
    oil: 'Pays for cards. The lantern holds 3 at the start of each turn.',
  },
};

export type Language = typeof english;
