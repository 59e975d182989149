import { circle, glint, type Pen, rounded, type Sprite } from './pen';

const WIDTH = 1200;
const DECK = 560;
const MOON = { x: 640, y: 385 };

function sky(p: Pen): void {
  p.fill('M0 0H1200V900H0Z', p.down(0, 600, '#080a1e', '#0d1433', '#15284e', '#1f5268', '#4d9c9b'));
  for (let n = 0; n < 260; n++) {
    const [x, y] = [p.between(0, WIDTH), p.between(0, 440)];
    p.fill(n % 14 ? circle(x, y, p.between(0.25, 0.8)) : glint(x, y, 3.5), n % 3 ? '#cfe9ff80' : '#fff3d6');
  }
  const { x, y } = MOON;
  p.glow(x, y, 430, '#7fdccb', 0.62);
  p.fill(circle(x, y, 104), p.radial(x - 30, y - 36, 170, '#fbffe9', '#d9f3d8', '#93cdbd'));
  p.within(circle(x, y, 104), () => {
    for (let n = 0; n < 34; n++)
      p.blurred(n < 9 ? 9 : 1, () =>
        p.fill(circle(x + p.between(-95, 95), y + p.between(-95, 95), p.between(3, n < 9 ? 36 : 11)), '#5fa5a41c'),
      );
  });
  for (const [dx, dy, long] of [
    [-150, 34, 150],
    [-70, 46, 110],
    [130, -38, 120],
    [210, -27, 130],
    [-330, -70, 150],
  ] as const)
    p.blurred(4, () => p.fill(circle(x + dx, y + dy, long, 5), '#2b667a88'));
}

function branch(p: Pen, x: number, y: number, turn: number, long: number, thick: number, color: string): void {
  if (thick < 0.45) return;
  const [toX, toY] = [x + Math.sin(turn) * long, y - Math.cos(turn) * long];
  const bend = (): number => p.between(-0.2, 0.2) * long;
  p.line(`M${x} ${y}Q${(x + toX) / 2 + bend()} ${(y + toY) / 2 + bend()} ${toX} ${toY}`, color, thick);
  if (thick < 5 && thick > 1.5 && p.between(0, 1) < 0.4)
    p.fill(`M${toX - 2} ${toY}q3 14 2 ${p.between(0.6, 2) * long}q2-20 2.5-${long * 0.7}V${toY}Z`, color);
  branch(p, toX, toY, turn + p.between(-0.3, 0.3), long * 0.8, thick * 0.74, color);
  const side = p.between(0, 1) < 0.5 ? -1 : 1;
  branch(p, toX, toY, turn + side * p.between(0.5, 1), long * 0.68, thick * 0.5, color);
}

function mist(p: Pen, top: number, color: string): void {
  p.fill(`M0 ${top}H1200V${DECK}H0Z`, p.down(top, DECK - 20, `${color.slice(0, 7)}00`, color));
}

function distance(p: Pen): void {
  p.fill('M0 470Q90 420 190 452T400 462T610 478T850 440T1200 455V600H0Z', '#2f6f7d');
  for (const [x, top, w] of [
    [470, 415, 13],
    [492, 380, 17],
    [516, 428, 12],
    [536, 446, 20],
    [448, 440, 18],
  ] as const) {
    p.fill(`M${x - w / 2} 500V${top}h-2l${w / 2 + 2} ${-w * 2.1}l${w / 2 + 2} ${w * 2.1}h-2V500Z`, '#27606f');
    p.glow(x, top + 12, 7, '#ffc56b', 0.7);
    p.fill(rounded(x - 1, top + 9, 2, 5, 1), '#ffe2a1');
  }
  mist(p, 440, '#7fcdbfb0');
  for (let x = 10; x < WIDTH; x += p.between(26, 52))
    if (x < 420 || x > 760) branch(p, x, 545, p.between(-0.15, 0.15), p.between(26, 44), 6, '#215565');
  mist(p, 470, '#69b9b080');
  for (const [x, turn] of [
    [170, 0.1],
    [290, -0.08],
    [905, 0.1],
    [1030, -0.12],
  ] as const)
    branch(p, x, 560, turn, 78, 15, '#143648');
  mist(p, 480, '#58a8a560');
}

function parapet(p: Pen): void {
  const stone = p.down(470, 545, '#20394f', '#12203a');
  for (const [from, to] of [
    [-20, 330],
    [410, 560],
    [760, 1220],
  ] as const) {
    for (let x = from + 10; x < to; x += 15)
      p.fill(`M${x - 2} 508h4q-1 7 2 14q1 5-2 9v9h-4v-9q-3-4-2-9q3-7 2-14Z`, stone);
    p.fill(`M${from} 503H${to}l5 4-7 3H${from - 4}Z`, stone);
    p.line(`M${from} 503H${to}`, '#8fd8cb90');
  }
  for (const x of [90, 250, 410, 760, 920, 1080]) {
    p.fill(`M${x - 9} 542V496h-3v-5l12-7 12 7v5h-3v46Z`, stone);
    p.line(`M${x - 12} 491l12-7 12 7`, '#8fd8cb90');
    for (let n = 0; n < 22; n++)
      p.fill(circle(x + p.between(-11, 6), p.between(494, 535), 2.2, 1.5), n % 3 ? '#17474b' : '#2a7063');
  }
}

function bridge(p: Pen): void {
  p.fill('M0 590H1200V900H0Z', p.down(600, 900, '#0c2236', '#174a5a', '#0b2036', '#060818'));
  p.at(MOON.x, 740, () => p.glow(0, 0, 150, '#7fdccb', 0.3), 0, 1.6, 0.8);
  for (let n = 0; n < 150; n++) {
    const y = p.between(690, 880);
    p.fill(
      circle(MOON.x + p.between(-1, 1) * p.between(0, 330), y, p.between(6, 34), 0.7),
      n % 3 ? '#8fe0d022' : '#d9f3d840',
    );
  }
  const arches = [-80, 160, 400, 640, 880, 1120].map((x) => `H${x - 92}C${x - 92} 606 ${x + 92} 606 ${x + 92} 730`);
  const wall = `M-200 590V730${arches.join('')}H1300V590Z`;
  p.fill(wall, p.down(590, 735, '#111a30', '#0a0f22', '#070a1a'));
  p.within(wall, () => {
    for (let row = 0; row < 9; row++)
      for (let x = (row % 2) * -19; x < WIDTH; x += 38)
        p.fill(rounded(x, 602 + row * 15, 36, 13, 2), `rgba(70,110,150,${p.between(0.02, 0.13 - row * 0.011)})`);
  });
  p.fill('M0 538H1200V594H0Z', '#101b30');
  const rows = [538, 546, 556, 568, 581, 594];
  for (const [row, top] of rows.slice(0, -1).entries()) {
    const bottom = (rows[row + 1] ?? top) - 1.2;
    const spread = (x: number, y: number): number => 600 + (x - 600) * (1 + (y - 538) / 150);
    for (let x = -p.between(0, 30), w = 0; x < WIDTH; x += w + 1.4) {
      w = p.between(24, 46);
      const light = p.between(17, 23) + 13 * Math.exp(-(((x - MOON.x) / 230) ** 2)) - row;
      const edge = `M${spread(x, top)} ${top}H${spread(x + w, top)}`;
      p.fill(
        `${edge}L${spread(x + w, bottom)} ${bottom}H${spread(x, bottom)}Z`,
        `hsl(${p.between(196, 212)},34%,${light}%)`,
      );
      p.line(edge, '#a5e6d626', 0.7);
    }
  }
  p.fill('M0 593H1200V601H0Z', p.down(593, 601, '#2c4a60', '#141f36', '#090d1e'));
  for (let n = 0; n < 46; n++) {
    const [x, y] = [p.between(0, WIDTH), n % 2 ? 541 : 595];
    for (let blade = 0; blade < 6; blade++)
      p.line(
        `M${x + blade} ${y}q0-4 ${p.between(-6, 6)} ${p.between(-10, -4)}`,
        blade % 2 ? '#1c5550' : '#0f3038',
        0.9,
      );
    if (n % 2 === 0)
      for (let leaf = 0; leaf < p.between(3, 18); leaf++)
        p.fill(circle(x + p.between(-3, 3), y + leaf * 3, 2.2, 1.6), '#123a3f');
  }
}

function foreground(p: Pen): void {
  for (const [x, turn] of [
    [62, 0.1],
    [1140, -0.12],
  ] as const) {
    branch(p, x, 580, turn, 140, 40, '#070a1a');
    branch(p, x + turn * 130, 470, turn * 5, 84, 14, '#070a1a');
    p.fill(`M${x - 70} 604Q${x - 20} 590 ${x - 14} 520H${x + 20}Q${x + 24} 590 ${x + 76} 604Z`, '#070a1a');
  }
  for (const [x, y] of [
    [112, 598],
    [128, 600],
    [101, 602],
    [1085, 599],
    [1098, 602],
  ] as const) {
    p.glow(x, y - 9, 20, '#5ff0d0', 0.4);
    p.line(`M${x} ${y}v-8`, '#8cd9c9', 1.6);
    p.fill(`M${x - 5} ${y - 7}q5-10 10 0Z`, '#9dffe6');
  }
  p.fill('M0 0H1200V900H0Z', p.radial(600, 480, 720, '#05061400', '#05061400', '#05061440', '#050614d0'));
}

/** The bridge by night. Its deck is where `BACKDROP` in scene/scene.ts says. */
export const BACKDROP: Sprite = [
  WIDTH,
  900,
  (p) => {
    for (const layer of [sky, distance, parapet, bridge, foreground]) layer(p);
  },
];
