import type { Drawable } from 'banneret';

/** A colour, or `''` for that of the text beside it, then the corners of a shape on a grid of 24, x and y in turn. */
type Shape = readonly [color: string, ...corners: number[]];

export function fillShape(ctx: CanvasRenderingContext2D, [color, ...corners]: Shape): void {
  ctx.beginPath();
  for (let at = 0; at < corners.length; at += 2) ctx.lineTo(corners[at] ?? 0, corners[at + 1] ?? 0);
  if (color) ctx.fillStyle = color;
  ctx.fill();
}

function icon(...shapes: Shape[]): Drawable {
  return (ctx: CanvasRenderingContext2D, width: number, height: number, color: string): void => {
    ctx.scale(width / 24, height / 24);
    ctx.fillStyle = color;
    for (const shape of shapes) fillShape(ctx, shape);
  };
}

function disc(color: string, x: number, y: number, radius: number): Shape {
  const corner = (_: unknown, at: number): number =>
    at % 2 ? y + radius * Math.sin(((at - 1) * Math.PI) / 16) : x + radius * Math.cos((at * Math.PI) / 16);
  return [color, ...Array.from({ length: 64 }, corner)];
}

const flask = (color: string): Drawable =>
  icon(
    ['#9db4c8', 10, 4, 14, 4, 14, 11, 10, 11],
    ['#a9743f', 9, 2, 15, 2, 15, 5, 9, 5],
    disc(color, 12, 15, 7),
    disc('#ffffff90', 9.5, 13, 1.6),
  );

// biome-ignore format: one shape a line
export const icons = {
  sword: icon(
    ['#c9d4e3', 21, 3, 20, 8, 10, 17, 7, 14, 16, 4],
    ['#8fa0b8', 21, 3, 20, 8, 10, 17, 8.5, 15.5],
    ['#8a5a30', 7, 15, 9, 17, 4.5, 21.5, 2.5, 19.5],
    ['#e0a63c', 5.5, 11, 13, 18.5, 11.5, 20, 4, 12.5],
  ),
  shield: icon(
    ['#a9b7cb', 12, 2, 21, 5, 20, 15, 12, 22, 4, 15, 3, 5],
    ['#3f6fd1', 12, 4, 19, 6.4, 18.2, 14, 12, 19.5, 5.8, 14, 5, 6.4],
    ['#f0c35b', 12, 8, 17.5, 13, 15.5, 15, 12, 12, 8.5, 15, 6.5, 13],
  ),
  helmet: icon(
    ['#b7c3d5', 12, 2, 17, 4, 20, 9, 20, 20, 12, 22, 4, 20, 4, 9, 7, 4],
    ['#8fa0b8', 12, 2, 17, 4, 20, 9, 20, 20, 12, 22],
    ['#232a38', 6, 10, 18, 10, 18, 13, 13.5, 13, 13.5, 19, 10.5, 19, 10.5, 13, 6, 13],
  ),
  gem: icon(['#2fb3a0', 7, 4, 17, 4, 22, 10, 12, 21, 2, 10], ['#7fe8d6', 7, 4, 17, 4, 22, 10, 2, 10], ['#4fd0bb', 8, 10, 16, 10, 12, 21]),
  coin: icon(disc('#b9821f', 12, 12, 10), disc('#f6c94f', 12, 12, 8), ['#b9821f', 12, 7, 15.5, 12, 12, 17, 8.5, 12]),
  scroll: icon(['#e3cf9f', 5, 4, 19, 4, 19, 20, 5, 20], ['#b08d52', 3, 3, 21, 3, 21, 6, 3, 6], ['#b08d52', 3, 18, 21, 18, 21, 21, 3, 21], disc('#c2413b', 12, 12, 3)),
  redFlask: flask('#e0524d'),
  blueFlask: flask('#4f8df0'),
  banner: icon(['', 4, 2, 6, 2, 6, 22, 4, 22], ['', 7, 3, 21, 3, 16.5, 8.5, 21, 14, 7, 14]),
  bag: icon(['', 8, 2, 16, 2, 14, 6, 10, 6], ['', 9.5, 7.5, 14.5, 7.5, 20, 14, 20, 19, 17, 22, 7, 22, 4, 19, 4, 14]),
  bars: icon(['', 3, 4, 21, 4, 21, 7, 3, 7], ['', 3, 10.5, 21, 10.5, 21, 13.5, 3, 13.5], ['', 3, 17, 21, 17, 21, 20, 3, 20]),
} as const;
