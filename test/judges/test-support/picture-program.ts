// Tiles of random art from one atlas, laid edge to edge. This runs both in Node and in a page.
import * as B from 'banneret';
import { pictureOf } from '../../test-support/pixels';
import { seeded } from '../../test-support/random';

const INKS = ['#ff0000', '#00ff00', '#0000ff'];
/** What lies around each area of the atlas, and what lies behind the tiles. */
const [NEIGHBOUR, GROUND] = ['#ffffff', '#ff00ff'];

/** Lays tiles on an engine without windows. Gives the first pixel that is not the colour of its tile, and what was laid. */
export function layTiles(engine: B.Engine, seed: number) {
  const { int, chance, pick } = seeded(seed);
  const { context, pixelRatio } = engine.host;
  const length = (min: number, max: number) => int(min, max) + (chance(0.2) ? pick([0.5, 0.3]) : 0);
  const art = (ink: string, width: number, height: number) => {
    const area = { x: int(1, 5), y: int(1, 5), width, height };
    const pen = engine.host.createSurface(width + 10, height + 10);
    Object.assign(pen, { fillStyle: NEIGHBOUR }).fillRect(0, 0, width + 10, height + 10);
    Object.assign(pen, { fillStyle: ink }).fillRect(area.x, area.y, width, height);
    return { image: pen.canvas, area, pixelated: chance(0.3) };
  };
  const kinds: Record<string, (ink: string, box: B.Rect) => B.Drawable> = {
    stretched: (ink) => {
      const { image, ...options } = art(ink, int(1, 90), int(1, 90));
      return B.imageDrawable(image, { ...options, fit: pick(['fill', 'cover']) });
    },
    'in proportion': (ink, { width, height }) => {
      const { image, ...options } = art(ink, Math.ceil(width), Math.ceil(height));
      return B.imageDrawable(image, { ...options, fit: width % 1 || height % 1 ? 'fill' : pick(['contain', 'none']) });
    },
    'nine-slice': (ink) => {
      const { image, ...options } = art(ink, int(11, 30), int(11, 30));
      return B.nineSliceDrawable(image, { ...options, border: int(0, 5), scale: pick([1, 0.5, 2, 1.3]) });
    },
  };

  const cuts = (start: number) => [0, 1, 2, 3].reduce((edges) => [...edges, edges.at(-1)! + length(3, 40)], [start]);
  const [xs, ys] = [cuts(length(0, 20)), cuts(length(0, 20))];
  const tiles = ys.slice(1).flatMap((bottom, row) =>
    xs.slice(1).map((right, column) => ({
      kind: pick(Object.keys(kinds)),
      ink: (row + column) % 3,
      box: { x: xs[column]!, y: ys[row]!, width: right - xs[column]!, height: bottom - ys[row]! },
    })),
  );
  engine.background = GROUND;
  const window = new B.WindowBase({ x: 0, y: 0 });
  for (const { kind, ink, box } of tiles)
    new B.Picture({ ...box, parent: window, image: kinds[kind]!(INKS[ink]!, box) });
  engine.windows.pushWindow(window);
  engine.frame(0);
  const { data, width } = pictureOf(context);
  engine.windows.popWindows(1);

  const edge = (at: number) => Math.round(at * pixelRatio);
  for (const { kind, ink, box } of tiles) {
    for (let y = edge(box.y); y < edge(box.y + box.height); y++) {
      for (let x = edge(box.x); x < edge(box.x + box.width); x++) {
        const found = [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
        if (found.some((value, channel) => value !== (channel === ink ? 255 : 0)))
          return { seed, pixelRatio, kind, box, x, y, found };
      }
    }
  }
  return undefined;
}
