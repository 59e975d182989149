// Writes the pictures and the fonts in ../art, as an artist's tools would export them.
import { writeFileSync } from 'node:fs';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { BACKDROP } from './backdrop';
import { CARD_ART } from './cards';
import { FIGURES } from './figures';
import { subsetFonts } from './fonts';
import { drawLetters } from './letters';
import { Pen, type Sprite } from './pen';
import { SKINS } from './skins';

/** Pixels for each unit. */
const SCALE = 3;
const GAP = 4;

const save = (file: string, data: string | Buffer): void =>
  writeFileSync(new URL(`../art/${file}`, import.meta.url), data);

function render([width, height, draw]: Sprite, scale: number): Canvas {
  const canvas = createCanvas(width * scale, height * scale);
  const ctx = canvas.getContext('2d');
  ctx.scale(scale, scale);
  draw(new Pen(ctx));
  return canvas;
}

/** Packs sprites on shelves, tallest first, and describes them in TexturePacker's JSON. */
function saveAtlas(name: string, width: number, sprites: Readonly<Record<string, Sprite>>): void {
  let [x, y, bottom] = [GAP, GAP, 0];
  const placed = Object.entries(sprites)
    .sort(([, a], [, b]) => b[1] - a[1])
    .map(([key, sprite]) => {
      const [w, h, edge] = [sprite[0] * SCALE, sprite[1] * SCALE, (sprite[3] ?? 0) * SCALE];
      if (x + w + GAP > width) [x, y] = [GAP, bottom];
      const frame = { x, y, w, h };
      x += w + GAP;
      bottom = Math.max(bottom, y + h + GAP);
      return { key, sprite, frame, borders: edge ? { left: edge, top: edge, right: edge, bottom: edge } : undefined };
    });
  const page = createCanvas(width, bottom);
  for (const { sprite, frame } of placed) page.getContext('2d').drawImage(render(sprite, SCALE), frame.x, frame.y);
  const frames = Object.fromEntries(placed.map(({ key, frame, borders }) => [key, { frame, borders }]));
  const meta = { image: `${name}.webp`, size: { w: width, h: bottom }, scale: SCALE };
  save(`${name}.webp`, page.encodeSync('webp', 90));
  save(`${name}.json`, `${JSON.stringify({ frames, meta })}\n`);
}

saveAtlas('interface', 2048, { ...SKINS, ...CARD_ART });
saveAtlas('figures', 1536, FIGURES);
save('backdrop.webp', render(BACKDROP, 2).encodeSync('webp', 86));
const letters = drawLetters('letters.webp');
save('letters.webp', letters.canvas.encodeSync('webp', 92));
save('letters.fnt', letters.text);
for (const [file, data] of await subsetFonts()) save(`fonts/${file}`, data);
