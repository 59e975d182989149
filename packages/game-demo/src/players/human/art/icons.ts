import type { Content, Spell, Stat } from '../../../rules/content';
import { entry } from '../../../rules/lookup';
import type { Art } from './pen';

/** Drawn in the tint alone, so that they follow the theme. */
export const ICONS = {
  sword: '$! P88 12 85 30 46 66 34 54 70 15\n$/9! M24 50L50 76M35 65L16 84',
  shield: '$! M18 20Q36 22 50 10Q64 22 82 20Q86 70 50 92Q14 70 18 20Z',
  star: '$! P50 6 61 39 94 50 61 61 50 94 39 61 6 50 39 39',
  book: '$! M8 22Q30 14 46 26L46 84Q30 72 8 78ZM92 22Q70 14 54 26L54 84Q70 72 92 78Z',
  boot: '$! M28 12L60 12L59 54Q90 60 90 86L24 86Q30 54 28 12Z',
  eye: '$/7! M8 50Q50 4 92 50Q50 96 8 50Z\n$! E50 50 14 14',
  clover: '$! E35 32 16 16E65 32 16 16E35 60 16 16E65 60 16 16\n$/6! M50 50Q48 80 60 92',
  flag: '$/7! M22 92L22 10\n$! P26 12 88 12 72 33 88 54 26 54',
  coin: '$/8! E50 50 36 36\n$! P50 28 65 50 50 72 35 50',
  drop: '$! M50 8Q84 50 78 68Q72 90 50 90Q28 90 22 68Q16 50 50 8Z',
  arrow: '$/7! M14 86L70 30M14 66L32 68L34 86\n$! P90 10 80 46 54 20',
  wind: '$/8! M10 38L62 38Q80 36 76 22Q70 10 58 20M16 56L78 56Q94 60 88 74Q80 84 70 74M10 74L46 74',
  paw: '$! E50 66 22 18E20 44 9 12E39 26 9 13E61 26 9 13E80 44 9 12',
  leap: '$/8! M12 80Q36 0 74 56\n$! P88 80 56 68 84 46',
  castle: '$! P14 88 14 18 28 18 28 30 43 30 43 18 57 18 57 30 72 30 72 18 86 18 86 88 62 88 62 62 50 52 38 62 38 88',
  helm: '$! M20 88L20 44Q22 10 50 10Q78 10 80 44L80 88L58 80L58 58L70 54L70 44L30 44L30 54L42 58L42 80Z',
  moon: '$! M56 10Q12 14 12 54Q16 90 54 90Q80 88 90 62Q60 74 46 52Q36 30 56 10Z',
  next: '$/11! M20 22L46 50L20 78M54 22L80 50L54 78',
  stairs: '$! P10 88 10 68 30 68 30 48 50 48 50 28 70 28 70 10 90 10 90 88',
  speech: '$! M22 16L78 16Q90 16 90 28L90 58Q90 70 78 70L48 70L26 90L28 70Q10 70 10 58L10 28Q10 16 22 16Z',
  gear: '$/15! E50 50 23 23\n$/13! M50 12L50 22M50 78L50 88M17 31L26 36M74 64L83 69M17 69L26 64M74 36L83 31',
  plus: '$/11! M20 50L80 50M50 20L50 80',
  cross: '$/11! M26 26L74 74M74 26L26 74',
  left: '$/11! M64 20L34 50L64 80',
  right: '$/11! M36 20L66 50L36 80',
  minus: '$/11! M20 50L80 50',
} satisfies Record<string, Art>;

export const STAT_ICONS: Record<Stat, Art> = {
  attack: ICONS.sword,
  defence: ICONS.shield,
  power: ICONS.star,
  knowledge: ICONS.book,
  movement: ICONS.boot,
  sight: ICONS.eye,
  luck: ICONS.clover,
  morale: ICONS.flag,
  income: ICONS.coin,
  manaRegen: ICONS.drop,
  learning: ICONS.book,
  archery: ICONS.arrow,
  flight: ICONS.wind,
};

const SCHOOL_TINTS: Record<string, string> = { air: '#5b9bc9', earth: '#6f8f3c', fire: '#cf5a2c', water: '#3a62b8' };
const EFFECT_ICONS = {
  stride: ICONS.wind,
  reveal: ICONS.eye,
  conjure: ICONS.coin,
  summon: ICONS.paw,
  blink: ICONS.leap,
  recall: ICONS.castle,
};

/** An icon, and the colour of the medal that it is struck on. */
export type Emblem = [icon: Art, ground: string];

function bonusIcon(bonus: object): Art {
  return Object.entries(STAT_ICONS).find(([stat]) => stat in bonus)?.[1] ?? ICONS.star;
}

export function spellEmblem({ effect, school }: Spell): Emblem {
  return [
    effect.kind === 'boon' ? bonusIcon(effect.bonus) : EFFECT_ICONS[effect.kind],
    SCHOOL_TINTS[school] ?? '#7f6fd0',
  ];
}

export function skillEmblem(content: Content, skill: string): Emblem {
  return [bonusIcon(entry(content.skills, skill).bonus), '#7a5a9e'];
}
