import { type Contender, contextOf, type Handlers, type MakeCanvas, readerOf } from '../contender';
import { COLORS, FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

/** The floor: the same canvas calls written by hand, and a grid lookup for the pointer. Its casts index arrays in range. */
export function create(makeCanvas: MakeCanvas): Contender {
  const ctx = contextOf(makeCanvas(WIDTH, HEIGHT));
  let scene: Scene;
  let handlers: Handlers;
  let [xs, ys, texts, cells]: [number[], number[], string[], number[][]] = [[], [], [], []];
  let columns = 0;
  let hovered = -1;

  const cellsUnder = (x: number, y: number): number[] => {
    const [left, right] = [Math.floor(x / scene.width), Math.floor((x + scene.width - 1) / scene.width)];
    const top = Math.floor(y / scene.height) * columns;
    const bottom = Math.floor((y + scene.height - 1) / scene.height) * columns;
    return [top + left, top + right, bottom + left, bottom + right];
  };
  const find = (x: number, y: number): number => {
    const cell = cells[Math.floor(y / scene.height) * columns + Math.floor(x / scene.width)] as number[];
    for (let at = cell.length - 1; at >= 0; at--) {
      const id = cell[at] as number;
      const dx = x - (xs[id] as number);
      const dy = y - (ys[id] as number);
      if (dx >= 0 && dy >= 0 && dx < scene.width && dy < scene.height) return id;
    }
    return -1;
  };
  const draw = (id: number): void => {
    const [x, y] = [xs[id] as number, ys[id] as number];
    ctx.fillStyle = id === hovered ? COLORS.hover : COLORS.rest;
    ctx.beginPath();
    ctx.roundRect(x, y, scene.width, scene.height, scene.radius);
    ctx.fill();
    ctx.fillStyle = COLORS.text;
    ctx.fillText(texts[id] as string, x + scene.width / 2, y + scene.height / 2);
  };

  return {
    build(given: Scene, to: Handlers): void {
      [scene, handlers] = [given, to];
      columns = Math.ceil(WIDTH / scene.width) + 1;
      cells = Array.from({ length: columns * (Math.ceil(HEIGHT / scene.height) + 1) }, (): number[] => []);
      for (const group of scene.groups) {
        for (const { id, x, y, text } of group.tiles) {
          [xs[id], ys[id], texts[id]] = [group.x + x, group.y + y, text];
          for (const at of cellsUnder(group.x + x, group.y + y)) if (cells[at]?.at(-1) !== id) cells[at]?.push(id);
        }
      }
      Object.assign(ctx, { font: `${scene.fontSize}px ${FONT_FAMILY}`, textAlign: 'center', textBaseline: 'middle' });
    },
    move(x: number, y: number): void {
      hovered = find(x, y);
      handlers.hovered(hovered);
    },
    click: (x: number, y: number): void => handlers.clicked(find(x, y)),
    repaint(): void {
      ctx.clearRect(0, 0, WIDTH, HEIGHT);
      for (let id = 0; id < texts.length; id++) draw(id);
    },
    relabel(id: number, text: string): void {
      const [x, y] = [xs[id] as number, ys[id] as number];
      texts[id] = text;
      ctx.save();
      ctx.beginPath();
      ctx.rect(x, y, scene.width, scene.height);
      ctx.clip();
      ctx.clearRect(x, y, scene.width, scene.height);
      const near = new Set(cellsUnder(x, y).flatMap((at: number): number[] => cells[at] ?? []));
      for (const other of [...near].sort((a: number, b: number): number => a - b)) draw(other);
      ctx.restore();
    },
    destroy(): void {
      [xs, ys, texts, cells] = [[], [], [], []];
    },
    read: readerOf((): CanvasRenderingContext2D => ctx),
  };
}
