import type { Colour, Hero } from '../../../rules/game-state';
import { type Art, hashText, noise, pick } from './pen';

const TINTS: Record<Colour, string> = {
  red: '#d9453a',
  blue: '#3f7fe0',
  green: '#3fae4f',
  orange: '#f08c28',
  purple: '#9a5ad6',
  teal: '#25b3b0',
  pink: '#f07fb5',
  tan: '#c4a374',
};

export function tintOf(owner: Colour | null): string {
  return owner ? TINTS[owner] : '#b4b4ac';
}

export const BANNER: Art = `
  #8a6236/4 M24 96L24 8
  $ M26 12Q46 4 60 14Q74 22 90 16L78 34L90 54Q74 60 60 52Q46 42 26 50Z
  #f6dd8a! P50 20 58 32 50 42 42 30
  #f0c24b E24 7 5 5`;

export const RIDER: Art = `
  #00000040! E50 92 33 6
  #3b2a1e/5 M24 62Q12 64 13 80
  #d9d0c0/6 M30 70L25 90M39 72L40 90M60 72L58 90M68 68L76 78L72 87
  #efe8da M22 62Q24 52 40 54L60 53Q64 38 74 33L77 27L80 35Q90 44 92 51Q89 56 83 53L77 50Q76 62 70 74L28 75Q21 70 22 62Z
  #3b2a1e/3! M73 34Q63 39 60 52
  #231a14! E81 42 1.5 1.5
  $ P29 54 62 54 64 78 55 74 46 79 37 74 28 78
  #8a6236/2.5 M57 62L57 3
  $ M56 4Q42 0 32 5Q22 9 10 5L18 14L10 23Q22 27 32 22Q44 18 56 21Z
  #f6dd8a! P40 6 45 11 40 17 35 12
  #b9c2cb/6 M46 55L50 68
  #b9c2cb M38 56L39 40Q45 35 52 40L53 56Z
  #d8dde2 E46 31 7 7.5E56 46 3.5 3.5
  #231a14/2! M47 31L52 31`;

const SKINS = ['#f0c49a', '#d9a273', '#a86f48', '#f6d7b8', '#7d5036'];
const HAIRS = ['#3b2a1e', '#a8552a', '#d9b45a', '#d5d2cc', '#1f1c22'];
const HEADGEAR: Record<string, Art> = {
  marshal: `$ M50 16Q58 0 78 8Q64 10 58 22Z
    #b9c2cb M28 44Q27 14 50 14Q73 14 72 44L66 38L34 38Z
    #e3b94d R28 34 44 5`,
  almanacker: `#3d5c9e M30 34Q44 20 48 4Q62 10 70 34Z
    #4a6db8 E50 35 33 6
    #f6dd8a! P53 16 56 22 53 28 50 22`,
  firebrand: `#f08c28 M32 32Q16 24 20 6Q28 20 40 22ZM68 32Q84 24 80 6Q72 20 60 22Z
    #4b4148 M28 46Q27 16 50 16Q73 16 72 46L64 37L54 38L50 50L46 38L36 37Z`,
  ashSeer: `#7a2f2a M22 76Q16 22 50 8Q84 22 78 76Q72 36 50 30Q28 36 22 76Z
    #ffb23e E50 23 4 5`,
  reedwalker: `#c9ab5c P50 10 90 40 10 40
    #8d7333/1.5! M50 12L32 39M50 12L50 39M50 12L68 39`,
  mireWitch: `#3f5a3a M30 34Q40 22 42 8Q58 2 76 14Q60 12 60 18L70 34Z
    #4e6e47 E50 35 35 6
    #f2a7c3 E38 29 5 4`,
};

/** A face that stays the same for each name. Its cloak takes the tint. */
export function portraitOf({ name, class: heroClass }: Pick<Hero, 'name' | 'class'>): Art {
  const roll = (salt: number): number => noise(hashText(name), 0, salt);
  const hair = pick(HAIRS, roll(1));
  return `
    #34404e! R0 0 100 100
    #4a5a6c! E50 48 42 42
    ${hair} M28 40L${roll(2) < 0.5 ? '24 78 76 78' : '28 60 72 60'}L72 40Z
    $ M8 100Q10 76 38 73L62 73Q90 76 92 100Z
    ${pick(SKINS, roll(3))} P42 62 58 62 59 75 50 83 41 75
    ${pick(SKINS, roll(3))} E50 48 19 22
    #231a14! E42 48 2.2 2.6E58 48 2.2 2.6
    ${hair}/2! M37 43L46 42M54 42L63 43
    #7a3a2a/2! M44 60Q50 ${roll(4) < 0.6 ? 65 : 61} 56 60
    #e3b94d E50 88 4 4
    ${HEADGEAR[heroClass] ?? `${hair} M30 42Q30 20 50 20Q70 20 70 42Q50 28 30 42Z`}`;
}
