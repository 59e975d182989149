import type { Building } from '../../../rules/content';
import type { Resource } from '../../../rules/resources';
import type { Art } from './pen';

const SHADOW = '#00000038! E50 88 45 9';
const flag = (x: number, y: number): Art => `
  #5a3d22/1.2! M${x} ${y + 14}L${x} ${y}
  $ P${x + 1} ${y} ${x + 15} ${y + 1} ${x + 11} ${y + 4} ${x + 15} ${y + 8} ${x + 1} ${y + 7}`;

const VALE_TOWN: Art = `${SHADOW}
  #e6dcc3 R38 30 24 40
  #b5503a P34 32 50 13 66 32
  #cfc4a8 P20 88 20 54 27 54 27 58 34 58 34 54 41 54 41 58 59 58 59 54 66 54 66 58 73 58 73 54 80 54 80 88
  #e6dcc3 R9 48 17 41R74 48 17 41
  #00000020! R20 48 6 41R85 48 6 41R55 32 7 25
  #b5503a P6 49 17.5 29 29 49P71 49 82.5 29 94 49
  #4a3220 M41 88L41 74Q50 62 59 74L59 88Z
  #3d4c63! R15 57 4 8R80 57 4 8R47 37 6 10
  $ P29 63 36 63 36 78 32.5 75 29 78P64 63 71 63 71 78 67.5 75 64 78${flag(50, 2)}`;

const TOWNS: Record<string, Art> = {
  ember: `${SHADOW}
    #ff9a36! M38 28Q34 16 43 8Q44 16 49 16Q49 8 56 3Q56 14 62 18Q65 24 62 28Z
    #5c5058 P34 66 38 26 62 26 66 66
    #4b4148 P18 88 20 56 28 61 35 55 42 61 58 61 65 55 72 61 80 56 82 88
    #6b5f66 P7 89 10 46 7 34 14 41 18 31 22 41 28 34 25 46 27 89P73 89 75 46 72 34 78 41 82 31 86 41 93 34 90 46 93 89
    #ff8a2a M40 88L41 74L50 66L59 74L60 88Z
    #ffd866! R16 54 4 10R80 54 4 10R44 36 4 12R52 36 4 12P45 87 50 74 55 87
    $ P29 65 36 65 36 80 32.5 77 29 80P64 65 71 65 71 80 67.5 77 64 80${flag(82, 17)}`,
  fen: `${SHADOW}
    #5a4228/3 M14 70L13 89M28 70L29 89M72 70L71 89M86 70L87 89M38 56L36 86M62 56L64 86
    #8a6a42 R34 40 32 30R10 58 22 16R68 58 22 16
    #b3a558 M26 44Q42 32 50 13Q58 32 74 44Q50 50 26 44ZM4 60Q16 52 21 38Q26 52 38 60ZM62 60Q74 52 79 38Q84 52 96 60Z
    #6f8f3c! M30 43Q40 36 44 28Q48 42 58 46Z
    #ffe28a! E21 66 3.5 3.5E79 66 3.5 3.5
    #33261a M44 70L44 57Q50 49 56 57L56 70Z
    #a8875a P43 70 57 70 61 90 39 90
    $ P14 75 22 75 22 87 18 84 14 87P78 75 86 75 86 87 82 84 78 87${flag(50, 2)}`,
};

export function townArt(faction: string): Art {
  return TOWNS[faction] ?? VALE_TOWN;
}

export const MINE_ART: Record<Resource, Art> = {
  gold: `${SHADOW}
    #8d7f6c P6 88 18 48 38 26 62 30 82 52 94 88
    #ab9d88! P19 49 38 28 46 46 26 70 9 86
    #1d1612 R36 56 28 32
    #a8733a/5 M34 88L34 54L66 54L66 88
    #f6cd52 E76 82 8 6E68 87 7 4E24 66 3 3E70 46 3 3${flag(52, 12)}`,
  wood: `${SHADOW}
    #a8733a R16 52 48 35
    #7a4f2a/1.5! M17 62L63 62M17 71L63 71M17 80L63 80
    #5f7a3c P8 54 24 30 56 30 72 54
    #33261a R32 65 14 22
    #e2b877 E70 82 7 7E85 82 7 7E77.5 69 7 7${flag(44, 15)}`,
  ore: `${SHADOW}
    #7f8a96 P6 88 10 56 26 56 28 38 56 38 58 58 74 60 78 88
    #b3bdc7! P11 57 27 57 29 39 55 39 55 47 35 47 33 65 11 65
    #a8733a/4 M84 86L84 30L60 22
    #231a14/1.5! M64 24L64 46
    #c5ced6 R57 46 14 11R36 75 18 13R58 78 14 10${flag(38, 22)}`,
};

export const GATE: Art = `${SHADOW}
  #77707f M12 88L16 42Q50 0 84 42L88 88Z
  #1a1226 M28 88L30 50Q50 24 70 50L72 88Z
  #7a55c9! M35 88L36 54Q50 36 64 54L65 88Z
  #c7aeff/3! M42 66L58 66M39 75L61 75M36 84L64 84
  #a79fb0 P43 18 57 18 55 34 45 34`;

const WAYSTONE: Art = `#00000038! E50 88 26 6
  #b8b2a2 P36 88 40 26 50 12 60 26 64 88
  #00000024! P50 13 60 26 64 88 52 88
  #e3b94d/3! M45 40L55 48L45 56M45 68L56 68`;

const SITES: Record<string, Art> = {
  tiltingYard: `${SHADOW}
    #f0e6cc P14 86 18 54 66 54 70 86
    #c9463a P10 56 42 22 74 56
    #f0e6cc! P42 24 50 55 34 55
    #33261a P34 86 42 62 50 86
    #8a6236/3 M84 88L84 50
    #f0e6cc E84 52 10 10
    #c9463a! E84 52 5 5`,
  oldRampart: `${SHADOW}
    #a39d8e P12 88 12 36 24 36 24 45 34 45 34 36 46 36 48 54 62 56 66 68 84 70 88 88
    #6f6a5e/1.5! M13 58L48 58M13 72L64 72M28 58L28 72M46 72L46 87
    #6f9a44! E20 84 11 6E70 70 8 4`,
  hummingStone: `#00000038! E50 88 30 6
    #6d7794 M32 88Q26 30 50 14Q74 30 68 88Z
    #8ff0ff/3! M50 34L42 48L58 58L50 74M20 36Q12 52 20 68M80 36Q88 52 80 68`,
  hermitsHut: `${SHADOW}
    #8d8578 R62 26 9 22
    #d9c7a0 R24 56 52 31
    #b8964a M12 60Q34 44 48 22Q64 44 88 60Z
    #4a3220 R34 66 13 21
    #ffe28a R57 67 10 9`,
};

export function siteArt(id: string): Art {
  return SITES[id] ?? WAYSTONE;
}

const WALLS: Record<string, [wall: string, roof: string]> = {
  ember: ['#6b5f66', '#c2502a'],
  fen: ['#94744a', '#a9a052'],
};

/** A building in the colours of its town. Its flags take the tint. */
export function buildingArt({ kind, requires }: Building, faction: string): Art {
  const [wall, roof] = WALLS[faction] ?? ['#e6dcc3', '#b5503a'];
  const lit = '#ffe28a';
  switch (kind) {
    case 'hall':
      return `${wall} R41 ${requires.length > 0 ? '24 18 30' : '36 18 18'}R12 56 76 38
        ${roof} P5 58 20 40 80 40 95 58${requires.length > 0 ? 'P36 26 50 12 64 26' : ''}
        #4a3220 M42 94L42 74Q50 64 58 74L58 94Z
        ${lit} R20 68 9 12R71 68 9 12${flag(50, requires.length > 0 ? 2 : 22)}`;
    case 'fort':
      return `${wall} P6 94 6 30 14 30 14 37 22 37 22 30 30 30 30 56 39 56 39 50 47 50 47 56 53 56 53 50 61 50 61 56 70 56 70 30 78 30 78 37 86 37 86 30 94 30 94 94
        #00000028! R24 38 6 56R88 38 6 56
        #33261a M39 94L39 76Q50 62 61 76L61 94ZR16 50 4 11R80 50 4 11${flag(10, 15)}${flag(74, 15)}`;
    case 'tavern':
      return `${wall} R58 26 9 20R14 56 58 38
        ${roof} P7 58 43 26 79 58
        #5a3d22/2! M15 72L71 72M72 62L92 62
        #e3b94d R79 65 12 12
        #4a3220 R22 75 13 19
        ${lit} R46 77 17 10E43 47 4 4`;
    case 'dwelling':
      return `${wall} R10 66 44 28R52 ${54 - requires.length * 8} 34 ${40 + requires.length * 8}
        ${roof} P4 68 16 50 52 50 52 68P46 ${56 - requires.length * 8} 69 ${32 - requires.length * 10} 92 ${56 - requires.length * 8}
        #4a3220 M61 94L61 78Q69 68 77 78L77 94Z
        ${lit} R18 75 8 8R35 75 8 8`;
    case 'mageGuild':
      return `${wall} P33 94 37 38 63 38 67 94
        #5a55b0 P29 40 50 5 71 40
        #8ff0ff E50 53 5 7
        #4a3220 M43 94L43 80Q50 71 57 80L57 94Z
        ${lit}! P50 20 54 27 50 34 46 27`;
    case 'portal':
      return GATE;
    case 'great':
      return `${wall} R14 84 72 10R24 74 52 10P36 74 41 44 59 44 64 74
        #f6cd52 P28 46 22 14 38 28 50 5 62 28 78 14 72 46
        ${roof} E50 35 5 5`;
  }
}
