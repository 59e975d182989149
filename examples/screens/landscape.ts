import { fillShape } from './icons';

const WIDTH = 1280;
const HEIGHT = 720;
const SKY = ['#262b52', '#33325f', '#473a6b', '#634474', '#875178', '#b06378', '#d67c74', '#f0a072'];

/** The height of a line of hills at `x`. */
const crest = (x: number, level: number, swell: number): number =>
  level + swell * (Math.sin(x / 190 + level) + 0.45 * Math.sin(x / 71 + 2 * level));

function hills(ctx: CanvasRenderingContext2D, color: string, level: number, swell: number, step: number): void {
  const corners = [WIDTH, HEIGHT, 0, HEIGHT];
  for (let x = 0; x <= WIDTH; x += step) corners.push(x, crest(x, level, swell));
  fillShape(ctx, [color, ...corners]);
}

function tower(ctx: CanvasRenderingContext2D, x: number, top: number, width: number): void {
  fillShape(ctx, [
    '#33305a',
    x,
    560,
    x,
    top,
    x - 5,
    top,
    x + width / 2,
    top - width * 1.1,
    x + width + 5,
    top,
    x + width,
    top,
    x + width,
    560,
  ]);
  ctx.fillStyle = '#ffd98a';
  ctx.fillRect(x + width / 2 - 2, top + 14, 4, 10);
}

/** A `Drawable` that stands in for the game: a castle at dusk, cut to fill its box. */
export function landscape(ctx: CanvasRenderingContext2D, width: number, height: number): void {
  const scale = Math.max(width / WIDTH, height / HEIGHT);
  ctx.translate((width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2);
  ctx.scale(scale, scale);
  for (const [at, color] of SKY.entries()) {
    ctx.fillStyle = color;
    ctx.fillRect(0, at * 56, WIDTH, HEIGHT);
  }
  ctx.fillStyle = '#ffe2a6';
  for (let star = 1; star < 40; star++) ctx.fillRect((star * star * 97) % WIDTH, (star * 53) % 210, 2, 2);
  ctx.arc(430, 370, 96, 0, 2 * Math.PI);
  ctx.fill();
  hills(ctx, '#7a527f', 430, 44, 64);
  hills(ctx, '#554373', 480, 30, 40);
  ctx.fillStyle = '#33305a';
  ctx.fillRect(480, 440, 170, 120);
  for (let x = 484; x < 650; x += 14) ctx.fillRect(x, 433, 8, 8);
  tower(ctx, 464, 400, 30);
  tower(ctx, 540, 340, 44);
  tower(ctx, 590, 385, 24);
  tower(ctx, 636, 405, 30);
  fillShape(ctx, ['#33305a', 561, 296, 561, 262, 596, 262, 586, 271, 596, 280, 563, 280, 563, 296]);
  hills(ctx, '#33305a', 530, 16, 16);
  hills(ctx, '#1f2442', 620, 20, 16);
  for (let tree = 0; tree < 46; tree++) {
    const x = (tree * tree * 61 + tree * 17) % WIDTH;
    const y = crest(x, 620, 20) + 8;
    const size = 12 + (tree % 4) * 4;
    fillShape(ctx, ['#1f2442', x - size, y, x, y - size * 3.4, x + size, y]);
  }
}
