import { circle, GOLD, glint, INK, type Pen, type Sprite } from './pen';

const WARM = '#ffcf87';
const COOL = '#b5f3e2';

/** A lantern that hangs from the origin, 46 units long. */
export function lantern(p: Pen): void {
  const brass = p.linear(-12, 0, 12, 0, ...GOLD);
  p.line(circle(0, 4, 3.5), '#d9a447', 1.6);
  p.solid('M-9 16H9L12 24 8 40H-8L-12 24Z', p.radial(0, 30, 17, '#fffbe0', '#ffd26b', '#ee8530'));
  p.flame(0, 38, 15);
  p.line('M-4 16-6 24-4 40M4 16 6 24 4 40', '#6b3d16', 1);
  p.solid('M-12 17Q-4 13-2 8H2Q4 13 12 17Z', brass);
  p.solid('M-10 40H10L7 44H2L0 47-2 44H-7Z', brass);
}

export function hero(p: Pen): void {
  p.solid('M56 160 53 186Q60 190 70 188Q69 183 63 181L66 160Z', '#221a2e');
  p.solid('M78 160 80 187Q90 190 100 187Q98 182 90 180L89 160Z', '#2c2034', WARM);
  p.solid(
    'M62 76C44 66 30 84 6 68C10 78 16 82 22 85L9 88C28 100 44 84 62 88Z',
    p.linear(6, 0, 62, 0, '#c07a2a', '#f0b64e'),
    '#ffe6a6',
    0,
    -1.4,
  );
  const cloak =
    'M60 78C42 98 40 136 14 164L30 163 30 172 46 166 54 174 66 168 80 173 90 167 102 170C100 138 100 100 90 78Z';
  p.solid(cloak, p.linear(20, 150, 100, 110, '#381338', '#7d1f3f', '#c9433f'), WARM);
  p.within(cloak, () => {
    p.fill('M62 96Q54 140 44 170H54Q60 136 62 96ZM72 104Q70 140 66 172H73ZM52 110Q44 146 28 168H34Z', '#2a0f3070');
    p.fill('M85 96Q78 136 82 175H94Q92 130 85 96Z', '#1d1430');
    p.line('M85 96Q78 136 82 175M85 96Q92 130 94 175M20 157Q50 165 80 163', '#e3b04f', 1.2);
    for (let n = 0; n < 5; n++) p.fill(glint(36 + n * 9.5, 153 + n * 0.9, 2.8), '#e3b04f');
  });
  const staff = 'M112 188 118 44C118 14 150 10 152 32';
  p.line(staff, INK, 6.4);
  p.line(staff, p.down(20, 190, '#e0a35c', '#7c4a2c', '#3c2528'), 4);
  p.line('M115 62l5-2M115 66l5-2M115 70l5-2', '#ffe6a6', 1.3);
  p.solid(
    'M76 88Q94 102 110 102L110 116Q98 130 90 124Q76 112 76 88Z',
    p.linear(76, 0, 110, 0, '#8d2540', '#d8553f'),
    WARM,
  );
  p.solid(circle(115, 108, 6, 6.5), '#3a2838', WARM);
  p.solid(
    'M58 76Q46 92 44 108Q56 104 62 110Q70 102 80 106Q88 98 97 99Q96 84 90 76Z',
    p.linear(44, 0, 97, 0, '#561a3c', '#c9433f'),
    WARM,
  );
  p.solid(
    'M30 38C44 38 52 20 74 22C94 24 104 44 103 62C102 78 88 84 74 83C54 82 48 70 48 54C42 52 34 46 30 38Z',
    p.linear(34, 60, 100, 40, '#46163a', '#92263f', '#dc5542'),
    WARM,
  );
  p.fill('M84 39C96 42 101 54 99 65C96 76 82 78 73 73C64 64 70 44 84 39Z', '#100b1f');
  p.line('M84 39C96 42 101 54 99 65C96 76 82 78 73 73C64 64 70 44 84 39Z', '#e3b04f', 1.1);
  for (const [x, r] of [
    [81, 2.9],
    [93, 2.3],
  ] as const) {
    p.glow(x, 59, 9, '#ffb84d', 0.7);
    p.fill(circle(x, 59, r, 4.4), '#fff3c4');
  }
  p.solid('M55 74Q74 86 95 76Q97 83 92 87Q72 95 54 84Z', p.linear(54, 0, 96, 0, '#b06d26', '#f7c65e'), '#fff1bd');
}

/** The queen's two wings on one side, which join her at (4, 84). */
export function wing(p: Pen): void {
  const hind =
    'M4 88C40 84 92 92 94 122C94 142 72 146 64 158C58 170 66 184 56 194C44 186 48 168 40 154C20 136 8 116 4 88Z';
  const fore =
    'M4 82C18 40 70 8 124 6C130 22 118 32 119 46C112 52 114 62 108 68C104 76 104 84 96 90C70 104 30 100 4 92Z';
  for (const [path, x, y, size] of [
    [hind, 62, 120, 0.72],
    [fore, 80, 52, 1],
  ] as const) {
    p.solid(path, p.radial(4, 86, 130, '#1d1440', '#43277a', '#8b4bb0', '#e58bc4'));
    p.within(path, () => {
      for (let n = 0; n < 15; n++) p.at(4, 87, () => p.line('M0 0Q60-10 150 0', '#160f3466', 0.9), -0.95 + n * 0.16);
      p.line(path, '#24164a', 17);
      p.line(path, '#f3d9c2', 8);
      p.line(path, '#5b3391', 5);
      p.fill(circle(4, 87, 52), p.radial(4, 87, 52, '#1d1440', '#1d1440e0', '#1d144000'));
      for (let n = 0; n < 70; n++)
        p.fill(circle(p.between(20, 120), p.between(10, 180), p.between(0.3, 0.9)), '#ffe9f799');
    });
    p.at(
      x,
      y,
      () => {
        p.fill('M-24 0Q0-27 24 0Q0 27-24 0Z', '#1a1038');
        p.line('M-24 0Q0-27 24 0Q0 27-24 0Z', '#f0c777', 1.5);
        p.glow(0, 0, 24, '#5ff0d0', 0.6);
        p.fill(circle(0, 0, 10), p.radial(0, 0, 10, '#e9fff4', '#5ff0d0', '#1f9aa0'));
        p.fill(circle(0, 0, 2.8, 8), INK);
        p.fill(circle(-4, -4, 1.8), '#fff');
      },
      path === fore ? -0.55 : 0.6,
      size,
    );
  }
}

export function queen(p: Pen): void {
  const belly = 'M40 84C62 90 58 136 40 166C22 136 18 90 40 84Z';
  p.solid(belly, p.linear(24, 0, 56, 0, '#9a6aa8', '#4a2c74', '#231646'), WARM, -1.5, 0);
  p.within(belly, () => {
    for (let y = 104; y < 160; y += 9) p.line(`M20 ${y}Q40 ${y + 11} 60 ${y}`, '#f0c777', 1.2);
  });
  p.twice(40, () => {
    for (const leg of ['M8 92 24 106 12 124', 'M8 88 31 94 28 114']) {
      p.line(leg, INK, 4);
      p.line(leg, '#cdb4d9', 1.8);
    }
    for (let n = 0; n < 12; n++) {
      const [x, y, long] = [7 + n * 1.2 + n * n * 0.085, 44 - n * 3.3, 3 + 5 * Math.sin((n + 1) / 4.2)];
      p.line(`M${x - long} ${y - long * 0.8}L${x} ${y}l${long} ${long * 0.1}`, '#f3d9c2', 1.1);
    }
    p.line('M5 50Q12 24 31 7', '#f0c777', 1.5);
  });
  for (const [reach, color] of [
    [29, '#a98fc4'],
    [22, '#f6ead9'],
  ] as const)
    for (const turn of [-1.75, 1.75, -1.35, 1.35, -0.9, 0.9, -0.45, 0.45, 0])
      p.at(
        40,
        70,
        () => {
          const tuft = `M-6 0Q-10 ${reach * 0.7} 0 ${reach}Q10 ${reach * 0.7} 6 0Z`;
          p.line(tuft, '#35205e', 1.2);
          p.fill(tuft, color);
        },
        turn,
      );
  p.solid('M40 42C56 42 57 62 50 72Q44 80 40 82Q36 80 30 72C23 62 24 42 40 42Z', p.down(42, 82, '#fffaf0', '#cdbbdc'));
  p.twice(40, () => {
    p.fill('M2.5 65Q4 56 13.5 54Q14 66 2.5 65Z', '#1a1038');
    p.glow(8, 61, 8, '#ff5fa8', 0.8);
    p.fill(circle(8, 61, 2), '#ffe0f0');
    p.line('M8 67l-1 6', '#8b4bb0', 1);
  });
  p.solid('M28 48 25 33 33 40 40 24 47 40 55 33 52 48Q40 44 28 48Z', p.down(24, 50, ...GOLD));
  p.fill(glint(40, 40, 4.5), '#c22d78');
}

export function mirecap(p: Pen): void {
  p.twice(62, () => {
    p.solid('M8 100Q6 116 10 120Q22 122 29 119Q26 112 21 110L22 98Z', '#6f7f76');
    p.solid('M22 72Q40 76 43 96L38 93 37 100 33 94 29 97Q30 86 22 86Z', '#869486');
  });
  p.solid(
    'M42 52C38 72 30 88 36 102C44 114 80 114 88 102C94 88 86 72 82 52Z',
    p.linear(34, 0, 92, 0, '#e5d9b0', '#a9b39a', '#56686c'),
    WARM,
    -1.6,
    0,
  );
  p.fill('M41 56H83L86 72Q62 64 38 72Z', '#0b1c2c66');
  p.twice(57, () => {
    p.fill('M3 79 17 71Q18 83 9 83Q5 83 3 79Z', INK);
    p.glow(11, 79, 8, '#b6ff5f', 0.7);
    p.fill(circle(10.5, 79, 2.2), '#f0ffc4');
  });
  p.fill('M44 93Q58 85 73 94Q70 103 58 102Q47 102 44 93Z', INK);
  p.fill('M48 91l3 6 3-7ZM62 89l3 7 3-5ZM55 103l3-6 3 6Z', '#f6ead9');
  p.solid(circle(62, 54, 54, 10), '#1b3f48');
  for (let n = -6; n <= 6; n++) p.line(`M${62 + n * 4} 54L${62 + n * 8.4} ${63 - n * n * 0.15}`, '#6fe0c0', 0.8);
  const cap = 'M5 53C8 32 34 26 46 12C56 0 78 2 86 14C96 30 116 32 119 53C100 60 90 50 62 54C36 58 24 60 5 53Z';
  p.solid(cap, p.linear(30, 6, 90, 60, '#46b596', '#1f7078', '#163a58'), COOL, 0, -2);
  for (const [x, y, r] of [
    [62, 18, 7],
    [38, 37, 6],
    [84, 36, 8],
    [60, 42, 4],
    [20, 48, 3],
    [104, 46, 3.5],
    [79, 17, 2.5],
  ] as const) {
    p.glow(x, y, r * 2.2, '#b6ff9f', 0.4);
    p.fill(circle(x, y, r, r * 0.72), '#e2ffc2');
  }
}

export function pedlar(p: Pen): void {
  p.solid('M14 130C12 90 30 74 60 74S108 90 106 130Z', p.linear(14, 0, 106, 0, '#1d3a4a', '#2f7076'), WARM);
  p.solid(
    'M22 62C20 30 100 30 98 62C100 88 80 98 60 98S20 88 22 62Z',
    p.linear(22, 0, 98, 0, '#5a3a34', '#b07a4a'),
    WARM,
  );
  p.twice(60, () => {
    p.fill('M0 56C8 42 33 44 33 66C33 84 12 90 0 92Z', '#f6e7c8');
    p.fill(circle(16, 65, 10), INK);
    p.fill(circle(16, 65, 8.5), p.radial(16, 68, 10, '#ffe27a', '#e8882a'));
    p.fill(circle(15, 65, 4.8), INK);
    p.fill('M6 62Q16 51 26 61Z', '#8a5a3c');
    p.fill(circle(18, 64, 1.5), '#fff');
    p.line(circle(16, 65, 12.5), '#b9822e', 1.6);
  });
  p.solid('M60 68 65 75 60 87 55 75Z', '#e9a23b', '#ffe6a6');
  p.solid('M30 92Q60 108 90 92L92 102Q60 118 28 102Z', '#b8383f', WARM);
  p.solid(
    'M6 48Q20 38 36 36L44 12Q62 2 80 12L85 36Q102 38 114 48Q60 40 6 48Z',
    p.linear(6, 0, 114, 0, '#221a44', '#54388c'),
    WARM,
  );
  p.fill('M38 29Q60 24 83 29L85 36Q60 31 36 36Z', '#e3b04f');
  p.solid('M76 32Q84 10 104 6Q100 26 76 32Z', '#5fd0bc', '#e9fff4');
}

/** What PixiJS draws: the figures in their moving parts, and white shapes that it tints for effects. */
export const FIGURES: Readonly<Record<string, Sprite>> = {
  hero: [160, 192, hero],
  lantern: [30, 50, (p) => p.at(15, 0, () => lantern(p))],
  queen: [80, 170, queen],
  wing: [130, 198, wing],
  mirecap: [124, 124, mirecap],
  glow: [64, 64, (p) => p.glow(32, 32, 32, '#ffffff')],
  glint: [24, 24, (p) => p.fill(glint(12, 12, 12), '#fff')],
  slash: [160, 40, (p) => p.fill('M0 38Q80-30 160 38Q80-6 0 38Z', '#fff')],
  ring: [
    128,
    128,
    (p) => {
      p.fill(circle(64, 64, 60), p.radial(64, 64, 60, '#fff0', '#fff0', '#ffffff10', '#ffffff80'));
      p.line(circle(64, 64, 60), '#fff', 1.5);
      p.around(64, 64, 12, () => p.fill(glint(0, 52, 4), '#fff'));
    },
  ],
};
