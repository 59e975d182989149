import { type Canvas, createCanvas, Path2D } from '@napi-rs/canvas';
import { circle, INK } from './pen';

const O = 'M11 0C-3 1-3 20 10 20C24 19 24 0 11 0';
const A = 'M-1 20Q2 20 3 16L9 0 16 20H18M4 13H13';
const U = 'M-1 0H1V12C1 23 13 21 15 14M15 0V20H17';
const P = 'M0 0H2V20M0 20H5M2 2C17-5 19 13 5 12';
const dots = (x: number): string => `M${x - 4} -5.5l1 1M${x + 3} -5.5l1 1`;

/** The path of the nib for each character. Capitals stand from 0 to 20. */
const STROKES: Readonly<Record<string, string>> = {
  A,
  O,
  P,
  U,
  Ä: A + dots(9),
  Ö: O + dots(10),
  Ü: U + dots(8),
  B: 'M0 0H2V20M2 2C15-4 16 8 6 9C19 8 18 22 0 20',
  C: 'M16 3C8-4 0 3 0 10C0 20 10 23 17 17',
  D: 'M2 1V20M-1 0C22-3 23 22 0 20',
  E: 'M15 2C7-3 0 3 0 10C0 20 9 23 16 17M1 10H12',
  F: 'M2 0V20M0 20H5M0 0H14V2M2 10H11',
  G: 'M16 2C8-3 0 3 0 10C0 22 13 22 16 17V11H11',
  H: 'M0 0H2V20H0M17 0H15V20H17M2 10H15',
  I: 'M0 0H5M2.5 0V20M0 20H5',
  J: 'M2 0H8M6 0V16Q6 23 0 23',
  K: 'M0 0H2V20H0M14 0Q10 7 3 10M6 9Q12 20 17 20',
  L: 'M0 0H2V20M0 20H13L14 17',
  M: 'M-1 20H1L3 0 11 17 19 0 21 20H23',
  N: 'M0 20H2V0L16 20V0H18M0 0H2',
  Q: `${O}M9 17Q15 24 21 23`,
  R: `${P}M7 12Q13 20 17 20`,
  S: 'M12 2C4-4-3 5 5 9C18 14 10 24 0 18',
  T: 'M0 2V0H17V2M8.5 0V20M6 20H11',
  V: 'M-1 0H1L9 20 16 0H18',
  W: 'M-1 0H1L7 20 13 3 19 20 25 0H27',
  X: 'M-1 0H1L14 20H16M14 0 1 20',
  Y: 'M-1 0H1L8 11 15 0M8 11V20M6 20H11',
  Z: 'M1 2V0H14L0 20H14V18',
  0: circle(6.5, 10, 6.5, 10),
  1: 'M0 4 5 0V20M1 20H9',
  2: 'M0 4C4-4 17 1 9 10L0 20H13',
  3: 'M1 2C10-4 16 7 5 9C18 9 12 24 0 18',
  4: 'M10 20V0L0 14H14',
  5: 'M12 0H2L1 9C16 4 16 24 0 19',
  6: 'M11 0C-3 2-3 20 6 20C15 20 15 5 1 10',
  7: 'M0 2V0H13Q6 9 4 20',
  8: 'M6 0C-1 0-1 7 6 9.5C15 13 13 20 6 20C-2 20-2 12 6 9.5C13 7 13 0 6 0',
  9: 'M1 20C15 18 15 0 6 0C-3 0-3 15 11 10',
  '+': 'M0 11H11M5.5 5V17',
  '-': 'M0 11H8',
  '×': 'M0 7 9 17M9 7 0 17',
  '/': 'M7 0 0 21',
  '’': 'M2-1Q3 3 0 6',
  '!': 'M1 0V13M.5 19l1 1',
};

const ZOOM = 2;
const [CELL_WIDTH, CELL_HEIGHT, COLUMNS, BASE] = [80, 80, 10, 60];
/** The nib is this much thinner one way than the other, and is held at this slant. */
const [THIN, SLANT] = [0.42, -0.5];

/** Writes the capitals with a broad nib, white with a dark outline so that they take any colour, as a BMFont. */
export function drawLetters(page: string): { text: string; canvas: Canvas } {
  const glyphs = Object.entries(STROKES);
  const canvas = createCanvas(CELL_WIDTH * COLUMNS, CELL_HEIGHT * Math.ceil(glyphs.length / COLUMNS));
  const ctx = canvas.getContext('2d');
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  const lines = glyphs.map(([character, stroke], index) => {
    const [x, y] = [(index % COLUMNS) * CELL_WIDTH, Math.floor(index / COLUMNS) * CELL_HEIGHT];
    const [left, , right] = new Path2D(stroke).computeTightBounds();
    const [cos, sin] = [Math.cos(SLANT), Math.sin(SLANT)];
    // Seen through the inverse of the nib's shape, a round pen draws what the nib would.
    const path = new Path2D(stroke).transform({ a: cos, b: -sin / THIN, c: sin, d: cos / THIN, e: 0, f: 0 });
    const write = (dx: number, dy: number, color: string): void => {
      ctx.setTransform(ZOOM, 0, 0, ZOOM, x + 10 - left * ZOOM + dx, y + BASE - 20 * ZOOM + dy);
      ctx.transform(cos, sin, -sin * THIN, cos * THIN, 0, 0);
      ctx.lineWidth = 4.6;
      ctx.strokeStyle = color;
      ctx.stroke(path);
    };
    for (let turn = 0; turn < 6.28; turn += 0.3) write(3 * Math.cos(turn), 3.6 * Math.sin(turn) + 1, INK);
    write(0, 1.4, '#a89a8c');
    write(0, 0, '#fff');
    const width = Math.ceil((right - left) * ZOOM) + 20;
    return `char id=${character.codePointAt(0)} x=${x} y=${y} width=${width} height=${CELL_HEIGHT} xoffset=-4 yoffset=0 xadvance=${width - 9} page=0`;
  });
  const head = [
    'info face="Lantern Capitals" size=60 smooth=1',
    `common lineHeight=${CELL_HEIGHT} base=${BASE} scaleW=${canvas.width} scaleH=${canvas.height} pages=1`,
    `page id=0 file="${page}"`,
    `chars count=${glyphs.length + 1}`,
    'char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=18 page=0',
  ];
  return { text: `${[...head, ...lines].join('\n')}\n`, canvas };
}
