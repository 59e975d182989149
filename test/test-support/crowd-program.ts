// Seeded changes to a marching crowd of nameplates, which a world layer moves and draws without reading them. This runs both in Node and in a page.
import * as B from 'banneret';
import { differenceOf, type Picture, pictureOf } from './pixels';
import { type Random, seeded } from './random';

interface Unit {
  x: number;
  y: number;
  scale: number;
  depth: number;
  health: number;
}

interface Crowd {
  random: Random;
  layer: B.WorldLayer<Unit>;
  units: Unit[];
  /** One of the units, and its plate if it has one. */
  unit: Unit;
  plate: B.Widget;
}

const place = ({ int, next }: Random): Unit => ({
  x: int(-20, 380) + next(),
  y: int(0, 300),
  scale: 1,
  depth: 0,
  health: 1,
});

export const CHANGES: Record<string, (crowd: Crowd) => unknown> = {
  hurt: ({ unit, random }) => (unit.health = random.next()),
  hide: ({ plate }) => (plate.visible = !plate.visible),
  mask: ({ plate }) => (plate.recActions ^= B.Actions.SHOWALL),
  hidePart: ({ plate }) => (plate.children[0]!.visible = !plate.children[0]!.visible),
  resize: ({ plate, random }) => plate.resize(random.int(30, 60), random.int(20, 30)),
  nudge: ({ plate, random }) => plate.moveBy(random.int(-9, 9), random.int(-9, 9)),
  badge: ({ plate, random }) =>
    new B.Widget({ parent: plate, x: random.int(-12, 60), y: -4, width: 6, height: 6, background: '#ff0' }),
  lift: ({ plate, random }) => (B.transformOf(plate).offsetY = random.pick([0, -7])),
  fade: ({ plate, random }) => (B.transformOf(plate).opacity = random.pick([0, 0.5, 1])),
  raise: ({ plate, random }) => (B.transformOf(plate).zIndex = random.int(0, 1)),
  dispose: ({ plate }) => plate.dispose(),
  takeAway: ({ plate, layer }) => layer.parent!.addChild(plate),
  approach: ({ unit, random }) => (unit.scale = random.pick([1, 1, 2])),
  overtake: ({ unit, random }) => (unit.depth = random.next()),
  replace: ({ units, unit, random }) => units.splice(units.indexOf(unit), 1, place(random)),
  pivot: ({ layer, random }) => (layer.pivot = { x: random.pick([0, 0.5]), y: random.pick([0, 1]) }),
  declutter: ({ layer }) => (layer.declutter = layer.declutter === 'none' ? 'stack' : 'none'),
  shiftLayer: ({ layer, random }) => layer.parent!.moveTo(random.int(0, 9), random.int(0, 9)),
};

/** Where the plate of a unit must be seen, if it stands on its point. */
function boxOf(layer: B.WorldLayer<Unit>, { x, y, scale }: Unit, plate: B.Widget): number[] {
  const { width, height } = plate;
  return [
    layer.pos.x + x + ((plate.x ?? 0) - width * layer.pivot.x) * scale,
    layer.pos.y + y + ((plate.y ?? 0) - height * layer.pivot.y) * scale + B.transformOf(plate).offsetY,
  ];
}

/**
 * Runs the program that `seed` names on an engine of 400 × 300 without windows. After each step, every plate must stand on its point, the
 * pointer must find the one in front, and the picture must be what it is when all is painted afresh.
 */
export function runCrowdProgram(
  engine: B.Engine,
  seed: number,
  steps: number,
  look = (): Picture => pictureOf(engine.host.context),
) {
  const random = seeded(seed);
  const units = Array.from({ length: 44 }, () => place(random));
  // In every second program the crowd keeps to a corner, so that only part of the screen is repaired.
  if (seed % 2) for (const unit of units) Object.assign(unit, { x: 60 + unit.x / 3, y: 40 + unit.y / 3 });
  const hovered = new Set<B.Widget>();
  const create = (unit: Unit) => {
    const onHover = (on: boolean) => void hovered[on ? 'add' : 'delete'](plate);
    const plate: B.Widget = new B.Widget({ width: 44, height: 22, background: '#2348', onHover }).build(() => {
      new B.Label({ text: 'Ada', fontSize: 10 });
      B.bind(new B.ProgressBar({ y: 16, width: 30, height: 5, radius: 0 }), { value: () => unit.health });
    });
    return plate;
  };
  const parent = new B.WindowBase({ x: 0, y: 0, width: 390, height: 290 });
  const layer = new B.WorldLayer<Unit>({ parent, items: units, project: (unit) => unit, create });
  engine.windows.pushWindow(parent);
  const march = () => {
    const marchers = random.chance(0.2) ? units.slice(0, 5) : units;
    for (const unit of marchers)
      Object.assign(unit, { x: unit.x + 4 * random.next() - 2, y: unit.y + random.int(-2, 2) });
    engine.frame(16);
  };

  const wrong: unknown[] = [];
  const ran = new Set<string>();
  let found = 0;
  for (let step = 0; step < steps; step++) {
    march();
    march();
    const after = Array.from({ length: 4 }, () => random.pick(Object.keys(CHANGES)));
    for (const name of after) {
      const unit = random.pick(units);
      const plate = layer.widgetOf(unit);
      if (plate?.parent !== layer) continue;
      CHANGES[name]!({ random, layer, units, unit, plate });
      ran.add(name);
      if (random.chance(0.5)) march();
    }
    // What was taken away would cover the plates.
    for (const child of parent.children) if (child !== layer && random.chance(0.7)) child.dispose();
    for (let frames = random.int(2, 3); frames > 0; frames--) march();

    for (const unit of layer.declutter === 'none' ? units : []) {
      const plate = layer.widgetOf(unit);
      const { x, y } = plate?.visible ? B.screenBounds(plate) : { x: Number.NaN, y: Number.NaN };
      const [left = 0, top = 0] = plate ? boxOf(layer, unit, plate) : [];
      if (Math.abs(x - left) + Math.abs(y - top) > 1e-6) wrong.push({ seed, step, after, x, y, left, top });
    }
    const front = [...layer.children].sort((a, b) => B.transformOf(a).zIndex - B.transformOf(b).zIndex).at(-1)!;
    const { x, y } = B.screenBounds(front);
    const isSeen =
      front.recActions & B.Actions.SHOWALL && B.transformOf(front).opacity > 0 && x > 9 && y > 9 && x < 380 && y < 280;
    if (isSeen && layer.declutter === 'none' && parent.children.length === 1) {
      engine.deliver({ type: 'pointermove', x: x + 2, y: y + 2 });
      engine.frame(0);
      if (hovered.has(front)) found++;
      else wrong.push({ seed, step, after, missed: [x, y] });
    }

    engine.frame(0);
    const marched = look();
    // A new theme drops every picture, and all that was measured for it.
    engine.theme = { ...engine.theme };
    engine.frame(0);
    const difference = differenceOf(marched, look(), 2);
    if (difference) wrong.push({ seed, step, after, ...difference });
  }
  return { wrong, ran: [...ran], found };
}
