import type { Picture } from '../../test-support/pixels';
import { seeded } from '../../test-support/random';
import { INPUT_MODE_CHANGE, LISTS, MOVE, type Rect, type Screen, type Spec, TIME } from './model/spec';
import { AT_REST } from './model/transforms';
import { randomPlayer } from './player';
import type { MakeWorld } from './worlds';

export interface Program {
  seed: number;
  screen: Screen;
  /** How many widgets the first window has. */
  crowd: number;
  frames: number;
  /** Whether widgets are also moved, turned, scaled, faded and stacked. */
  transforms?: boolean;
}

export interface Frame {
  calls: string[];
  state: string[];
  pixels: Picture;
  /** Now and then, in a program with transforms: the same frame, painted afresh. */
  repainted: Picture | undefined;
}

function draw(ctx: any, { look, color }: Spec, width: number, height: number, time: number) {
  if (width <= 0 || height <= 0) return;
  const animated = look === 'animated';
  ctx.fillStyle = color;
  ctx.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, animated ? 1 + (time % 5) : 7);
  ctx.fill();
  if (animated) return;
  // This relies on the default stroke, and leaves a mess for the next widget.
  ctx.beginPath();
  ctx.moveTo(-2, -2);
  ctx.lineTo(width + 2, height + 2);
  ctx.stroke();
  Object.assign(ctx, { strokeStyle: 'red', lineWidth: 9, globalAlpha: 0.3 });
  ctx.translate(5, 5);
}

/** Fades the subtree, or draws both under and over it. */
function showAll(ctx: any, { wrap, color }: Spec, { x, y, width, height }: Rect, cascade: () => void) {
  if (wrap === 'faded') {
    ctx.globalAlpha *= 0.5;
    return cascade();
  }
  const disc = (share: number) => {
    ctx.save();
    ctx.fillStyle = color;
    ctx.beginPath();
    ctx.arc(x + width / 2, y + height / 2, Math.min(width, height) * share, 0, 7);
    ctx.fill();
    ctx.restore();
  };
  disc(0.5);
  cascade();
  disc(0.2);
}

/** A handler's argument, such as `touch x=3 y=4 dx=1 dy=0`. */
export function describe(value: any): string {
  if (typeof value !== 'object') return String(value);
  const numbers = ['x', 'y', 'dx', 'dy', 'scale'].filter((field) => field in value);
  return [
    value.pointer ?? value.key,
    ...numbers.map((field) => `${field}=${Number(value[field].toFixed(6)) + 0}`),
  ].join(' ');
}

/** Runs the random program that `seed` names. Handlers draw from the same stream, so one wrong call changes all that follows. */
export function* runProgram(
  makeWorld: MakeWorld,
  { seed, screen, crowd, frames, transforms }: Program,
): Generator<Frame> {
  const random = seeded(seed);
  const { int, chance, pick } = random;
  const randomInput = randomPlayer(random, screen);
  const widgets: any[] = [];
  const windows = new Set<any>();
  let calls: string[] = [];
  let budget = 0;
  let frame = 0;

  const handle = (id: number, handler: string, args: unknown[]) => {
    calls.push([id, handler, ...args.map(describe)].join(' '));
    while (budget > 0 && chance(['tick', 'inputModeChanged'].includes(handler) ? 0.02 : 0.25)) {
      budget--;
      act(chance(0.5) ? widgets[id] : anyWidget());
      // The contract leaves open whether an action that ends nothing makes the calls that wait behind this one.
      world.emptyChange();
    }
    return chance(0.25);
  };
  const world = makeWorld(screen, {
    handle,
    draw: (...args) => draw(...args, frame),
    showAll,
    unhandled: (event) => calls.push(`game ${event.type}`),
  });

  const length = (min: number, max: number) => int(min, max) + (chance(0.15) ? 0.5 : 0);
  const anyWidget = () =>
    chance(0.7) && widgets.some((it) => it.active) ? pick(widgets.filter((it) => it.active)) : pick(widgets);
  const someLists = () =>
    LISTS.reduce((mask, list) => mask | (chance(list & (TIME | INPUT_MODE_CHANGE) ? 0.1 : 0.45) ? list : 0), 0);
  const holds = (above: any, widget: any): boolean =>
    widget !== null && (widget === above || holds(above, widget.parent));

  const create = (parent: any) => {
    const large = !parent || chance(0.15);
    const spec: Spec = {
      id: widgets.length,
      x: length(-5, parent ? Math.floor(parent.width) : 30),
      y: length(-5, parent ? Math.floor(parent.height) : 20),
      width: large ? length(80, 170) : length(0, crowd > 50 ? 20 : 60),
      height: large ? length(60, 130) : length(0, crowd > 50 ? 20 : 60),
      used: someLists() | (widgets.length === 0 ? MOVE : 0),
      blocksPointer: chance(0.2),
      clip: chance(0.25),
      focusable: chance(0.4),
      wrap: chance(0.08) ? pick(['framed', 'faded'] as const) : 'none',
      shape: chance(0.75) ? 'box' : pick(['half', 'wide', 'wideWithBounds'] as const),
      look: chance(0.02)
        ? 'animated'
        : pick(
            seed % 2 ? (['none', 'curves', 'brush'] as const) : (['none', 'brush', parent ? 'panel' : 'none'] as const),
          ),
      color: `rgba(${int(0, 255)},${int(0, 255)},${int(0, 255)},${pick([1, 0.6])})`,
    };
    // A panel's clip follows its border and its radius, which the model leaves to Chromium's CSS to judge.
    if (spec.clip && spec.look === 'panel') spec.look = 'brush';
    widgets.push(world.create(spec, parent));
    return widgets.at(-1);
  };

  const openWindow = (size: number) => {
    const family = [create(null)];
    windows.add(family[0]);
    while (family.length < size) family.push(create(chance(0.6) ? family[0] : pick(family)));
    if (chance(0.3)) pick(family).focus();
    world.push(family[0]);
  };

  const act = (widget: any) => {
    const other = anyWidget();
    const isChild = !windows.has(widget);
    const actions: Record<string, () => unknown> = {
      construct: () => create(widget),
      move: () => widget.moveBy(length(-20, 20), length(-20, 20)),
      nudge: () => widget.moveBy(int(-2, 2), int(-2, 2)),
      resize: () => widget.resize(length(0, 60), length(0, 60)),
      mask: () => Object.assign(widget, { recActions: 31 & ~(1 << int(0, 4)) }),
      disable: () => (isChild || chance(0.2)) && widget.disable(),
      enable: () => widget.enable(),
      enableAny: () => pick(widgets.filter((it) => !it.disposed)).enable(),
      activate: () => widget.activate(),
      deactivate: () => isChild && widget.deactivate(),
      grey: () => widget.setInputEnabled(!isChild || chance(0.5)),
      addLists: () => widget.addUsedEvents(someLists()),
      removeLists: () => widget.removeUsedEvents(someLists()),
      block: () => Object.assign(widget, { blocksPointer: chance(0.5) }),
      focus: () => widget.focus(),
      focusAny: () => pick(widgets.filter((it) => !it.disposed)).focus(),
      blur: () => (widgets.find((it) => it.focused && chance(0.5)) ?? widget).blur(),
      focusable: () => Object.assign(widget, { focusable: chance(0.5) }),
      redraw: () => widget.redraw(),
      raise: () => widget.bringToFront(),
      reparent: () => isChild && !other.disposed && !holds(widget, other) && other.addChild(widget),
      remove: () => widget.parent?.removeChild(widget),
      dispose: () => isChild && widget.dispose(),
      push: () => chance(0.5) && openWindow(int(1, 8)),
      pop: () => chance(0.4) && world.pop(),
    };
    const moves: Record<string, () => object> = {
      offset: () => ({ offsetX: length(-30, 30), offsetY: length(-30, 30) }),
      turn: () => ({ rotation: pick([0.3, -1.1, 2.5, 0.02]) }),
      scale: () => ({ scaleX: pick([0.5, 2, -1, 1, 1, 0]), scaleY: pick([0.5, 2, 1, 1]) }),
      pivot: () => ({ originX: pick([0, 0.25, 1]), originY: pick([0, 0.5, 1.5]) }),
      fade: () => ({ opacity: pick([0.5, 0.25, 0.75, 0]) }),
      stack: () => ({ zIndex: int(-1, 2) }),
      straighten: () => AT_REST,
    };
    const moving = transforms && chance(0.5);
    const name = pick(Object.keys(moving ? moves : actions));
    calls.push(`${name} ${widget.spec.id}`);
    if (widget.disposed) return;
    if (moving) world.transform(widget, moves[name]!());
    else actions[name]!();
  };

  openWindow(crowd);
  for (; frame < frames; frame++) {
    budget = 4;
    if (!widgets.some((it) => it.active)) openWindow(crowd);
    for (let count = int(0, 2); count > 0; count--) act(anyWidget());
    for (let count = int(0, 8); count > 0; count--) world.input(randomInput());
    world.frame(chance(0.15) ? pick([250, 484, 500]) : 16);
    const places = widgets.map((it) =>
      it.disposed ? 'gone' : `${it.spec.id} ${it.active} ${it.focused} ${it.recActions} ${it.pos.x} ${it.pos.y}`,
    );
    yield {
      calls,
      state: [...LISTS.map((list) => `${list}: ${world.listeners(list)}`), ...places],
      pixels: world.pixels(),
      repainted: transforms && frame % 4 === 3 ? world.repainted() : undefined,
    };
    calls = [];
  }
}
