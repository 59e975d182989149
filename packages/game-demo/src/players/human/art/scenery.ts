import { type Art, noise } from './pen';

export interface Ground {
  colour: string;
  /** Lighter and darker patches. */
  patches: readonly string[];
  /** Small things that lie about. */
  litter: readonly Art[];
  trees: readonly Art[];
  peaks: readonly Art[];
}

const TREE_SHADOW = '#00000030! E54 90 28 8';

const oak = (dark: string, mid: string, light: string): Art => `${TREE_SHADOW}
  #5a3d22 R45 66 10 24
  ${dark} E30 54 19 17E70 54 19 17E50 34 25 24E50 58 22 16
  ${mid}! E31 49 15 12E47 32 20 19E64 48 14 11
  ${light}! E41 25 10 8E27 45 6 5`;

const pine = (dark: string, light: string): Art => `${TREE_SHADOW}
  #5a3d22 R46 76 8 14
  ${dark} P50 5 68 34 61 34 77 57 68 57 84 80 16 80 32 57 23 57 39 34 32 34
  ${light}! P50 7 50 78 20 78 36 55 27 55 43 32 35 32`;

const SNAG: Art = `${TREE_SHADOW}
  #4a3a36/6 M50 88L48 48L34 28L34 14M48 56L68 38L72 20M40 38L22 36M60 44L56 24
  #f0843a! E34 14 3 3E72 20 3 3E22 36 2.5 2.5`;

const WILLOW: Art = `${TREE_SHADOW}
  #4d3a26 R45 56 10 34
  #4a7346 M14 74Q8 14 50 12Q92 14 86 74L77 60L70 78L61 58L50 66L39 58L30 78L23 60Z
  #6f9a5a/4! M34 26Q24 38 24 52M48 22Q40 36 40 50M62 26Q68 36 68 50`;

const toadstool = (cap: string): Art => `${TREE_SHADOW}
  #cfc6d6 P43 50 57 50 60 90 40 90
  ${cap} M14 54Q18 14 50 14Q82 14 86 54Q50 64 14 54Z
  #e8fff8! E36 34 6 4E60 28 5 4E68 45 5 3`;

const peaks = (dark: string, light: string, cap: string): Art[] => [
  `#00000028! E52 88 47 9
  ${dark} M3 86L24 50L30 53L48 10L66 44L73 39L97 86Q50 96 3 86Z
  ${light}! P5 85 24 52 31 56 48 12 52 42 43 60 50 90
  ${cap}! P48 11 60 33 54 30 49 39 44 31 38 35`,
  `#00000028! E52 88 47 9
  ${dark} M3 86L32 26L46 46L64 18L97 86Q50 96 3 86Z
  ${light}! P5 85 32 28 35 54 27 68 32 89P47 48 64 20 67 48 57 66 62 90 44 90 52 62
  ${cap}! P64 19 72 35 66 33 62 39 55 33`,
  `#00000028! E52 88 44 9
  ${dark} M6 86L22 56L42 36L60 42L76 56L94 86Q50 96 6 86Z
  ${light}! P8 85 23 57 42 38 48 58 38 72 42 90`,
];

const tuft = (colour: string): Art => `${colour}/5! M30 70L22 48M40 70L40 40M50 70L60 48`;
const flowers = (colour: string): Art => `${colour}! E30 40 7 7E62 56 7 7E40 72 6 6\n#f6cd52! E30 40 3 3E62 56 3 3`;
const stones = (colour: string): Art => `#00000028! E48 70 28 8\n${colour}! P22 68 32 48 50 46 60 68P62 72 68 60 80 72`;
const GREY_PEAKS = peaks('#6f6c70', '#a5a09a', '#f4f4f0');

export const GRASS: Ground = {
  colour: '#7fa84e',
  patches: ['#93b957', '#6c9847', '#9db55a'],
  litter: [
    tuft('#5f8a3c'),
    tuft('#a5c868'),
    tuft('#5f8a3c'),
    flowers('#fff6e0'),
    flowers('#e98a9a'),
    stones('#a8a898'),
  ],
  trees: [
    oak('#35662f', '#4c8a3a', '#74ad4c'),
    oak('#456f2a', '#659636', '#93bd50'),
    pine('#24523a', '#377049'),
    pine('#2b5c38', '#43804a'),
  ],
  peaks: GREY_PEAKS,
};

export const CAVE: Ground = {
  colour: '#665a6c',
  patches: ['#75677a', '#564c60'],
  litter: [stones('#8a7f92'), stones('#4a4152'), '#7fe0e8! P36 72 32 44 42 32 50 48 48 72P52 72 60 48 70 46 66 72'],
  trees: [toadstool('#3f9a9a'), toadstool('#8a55b8')],
  peaks: peaks('#453c50', '#74687f', '#9d90ab'),
};

/** By terrain id. Forests, mountains, roads and water lie on the ground that is nearest to them. */
export const GROUNDS: Record<string, Ground> = {
  grass: GRASS,
  cave: CAVE,
  ash: {
    colour: '#917a68',
    patches: ['#9f8872', '#7f6a5e', '#a07a5c'],
    litter: [
      stones('#5a4e4c'),
      stones('#a8998c'),
      '#4a3632/7! M14 56L38 46L52 62L84 50\n#ff9a36/3! M20 54L38 46L52 62L76 53',
    ],
    trees: [SNAG, pine('#4a3a36', '#6b5046'), oak('#8a3f22', '#b85c28', '#e08a38')],
    peaks: peaks('#4a3f42', '#786662', '#ff8a3a'),
  },
  marsh: {
    colour: '#628562',
    patches: ['#72946a', '#4f735c', '#7b8a55'],
    litter: [
      tuft('#9db060'),
      '#47706f! E50 60 40 18\n#79a8a0/3! M32 56L54 56',
      `${tuft('#3f5f3a')}\n#6b4a2a! E40 38 4 10E60 46 4 9`,
    ],
    trees: [WILLOW, WILLOW, oak('#2c5540', '#40734f', '#5f9460')],
    peaks: peaks('#56625c', '#87948a', '#a9c48a'),
  },
  sand: {
    colour: '#dcc58a',
    patches: ['#e8d5a0', '#ccb276'],
    litter: ['#bfa368/4! M14 52Q34 38 54 52M44 72Q64 58 84 72', stones('#b8a47c')],
    trees: [oak('#5f7a34', '#7f9a42', '#a8bb5c')],
    peaks: peaks('#9a7a52', '#cfae7a', '#ecd7a8'),
  },
};

/** Specks of light and shade that give any ground a texture. */
export const GRAINS: readonly Art[] = [1, 2, 3, 4, 5, 6].map((variant) =>
  [0, 1, 2, 3, 4, 5, 6, 7]
    .map((speck) => {
      const roll = (salt: number, from: number, to: number): number =>
        Math.round(from + noise(variant, speck, salt) * (to - from));
      return `${speck % 2 ? '#ffffff14' : '#00000012'}! E${roll(1, 12, 88)} ${roll(2, 6, 94)} ${roll(3, 4, 11)} ${roll(4, 2, 4)}`;
    })
    .join('\n'),
);

export const RIPPLE: Art = '#a8dcf0a0/4! M14 50Q24 40 34 50Q44 58 54 50M50 72Q60 62 70 72Q78 78 86 72';
export const CRAG: Art = '#3d3448! P10 80 34 26 58 40 70 20 92 80\n#50455e! P12 78 34 28 40 78P58 42 70 22 72 78';

/** The colours of terrain that is not ground, for the minimap. */
export const FEATURE_COLOURS: Record<string, string> = {
  road: '#cdb07c',
  forest: '#35662f',
  mountain: '#77726f',
  water: '#3c7fb5',
  rock: '#2c2536',
};

export const FOG = '#11131c';
