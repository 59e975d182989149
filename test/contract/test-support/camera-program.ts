import { seeded } from '../../test-support/random';
import { LISTS, type Rect, type Spec, TIME, type Unit } from './model/spec';
import { randomPlayer } from './player';
import { describe } from './program';
import type { MakeWorld } from './worlds';

const SCREEN = { width: 200, height: 150, pixelRatio: 1, inputOnly: true };

/**
 * Runs a random screen of a map, a zoom view, two world layers and a HUD, in which units come, go and move between frames. It gives the
 * calls and the lists of each frame. An id says where its widget is, as in `unit 12`.
 */
export function* runCameraProgram(makeWorld: MakeWorld, seed: number, frames: number): Generator<string[]> {
  const random = seeded(seed);
  const { int, chance, pick } = random;
  const randomInput = randomPlayer(random, SCREEN);
  const places: string[] = [];
  let calls: string[] = [];
  const world = makeWorld(SCREEN, {
    handle(id, handler, args) {
      calls.push([places[id], id, handler, ...args.map(describe)].join(' '));
      return chance(0.25);
    },
    draw() {},
    showAll() {},
    unhandled: (event) => calls.push(`game ${event.type}`),
  });

  const box = (across: number, down: number, least: number, most: number): Rect => ({
    x: int(0, across),
    y: int(0, down),
    width: int(least, most),
    height: int(least, most),
  });
  const specOf = (place: string, rect: Rect, share = 0.3): Spec => ({
    ...rect,
    id: places.push(place) - 1,
    used: LISTS.reduce((mask, list) => mask | (list < TIME && chance(share) ? list : 0), 0),
    blocksPointer: share > 0 && chance(0.5),
    clip: false,
    focusable: false,
    shape: 'box',
    look: 'none',
    wrap: 'none',
    color: 'red',
  });
  const unitOf = (): Unit => ({
    specs: [box(0, 0, 20, 60), ...Array.from({ length: int(0, 2) }, () => box(20, 20, 5, 30))].map((it) =>
      specOf('unit', it),
    ),
    seenAt: undefined,
  });

  const window = world.create(specOf('window', { ...SCREEN, x: 0, y: 0 }, 0), null);
  if (chance(0.5)) world.create(specOf('map', box(60, 40, 80, 140)), window);
  const zooms = { minZoom: 0.5, maxZoom: 3 };
  const view = world.create({ ...specOf('view', box(60, 40, 80, 140), 0), zooms }, window);
  for (let count = 0; count < 8; count++) world.create(specOf('node', box(150, 120, 20, 60)), view);
  const layers = [int(1, 6), int(0, 2)].map((count) => {
    const area = { x: int(0, 20), y: int(0, 20), width: 170, height: 125 };
    const spec = { ...specOf('layer', area, 0), clip: true, units: Array.from({ length: count }, unitOf) };
    world.create(spec, window);
    return spec;
  });
  for (let count = int(1, 3); count > 0; count--) world.create(specOf('hud', box(170, 120, 15, 50)), window);
  world.push(window);
  world.frame(0);

  for (let frame = 0; frame < frames; frame++) {
    for (const unit of layers.flatMap(({ units }) => units).filter(() => chance(0.3))) {
      const { x = int(0, 170), y = int(0, 125) } = (chance(0.5) && unit.seenAt) || {};
      unit.seenAt = chance(0.15) ? undefined : { x, y, scale: pick([1, 1, 0.5, 2]), depth: int(0, 3) };
    }
    for (let count = int(0, 8); count > 0; count--) world.input(randomInput());
    if (chance(0.5)) {
      // A whole click or drag, which a player at random seldom makes.
      const [x, y, reach] = [int(0, 200), int(0, 150), pick([0, 0, 20])];
      const source = { pointer: pick(['mouse', 'touch']), id: 9, y };
      world.input({ ...source, type: 'pointerdown', x });
      for (const type of ['pointermove', 'pointerup']) world.input({ ...source, type, x: x + reach });
    }
    world.frame(chance(0.1) ? 500 : 16);
    yield [...calls, ...LISTS.map((list) => `${list}: ${world.listeners(list)}`)];
    calls = [];
  }
}
