import { seeded } from '../../test-support/random';
import { LISTS, MOVE, type Spec, TIME } from './model';
import { type MakeWorld, SCREEN } from './worlds';

export interface Frame {
  calls: string[];
  state: string[];
  pixels: Buffer;
}

function draw(ctx: any, { look, color }: Spec, width: number, height: number, animated: boolean, time: number) {
  if (look === 'none' || animated !== (look === 'animated') || width <= 0 || height <= 0) return;
  ctx.fillStyle = color;
  if (look === 'brush' || look === 'panel') {
    ctx.roundRect(0, 0, width, height, Math.floor(Math.min(4, width / 2, height / 2)));
    ctx.fill();
    return;
  }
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

/** Runs the random program that `seed` names. Handlers draw from the same stream, so one wrong call changes all that follows. */
export function runProgram(makeWorld: MakeWorld, seed: number, crowd: number, frameCount: number): Frame[] {
  const { int, chance, pick } = seeded(seed);
  const widgets: any[] = [];
  const windows = new Set<any>();
  const frames: Frame[] = [];
  const down = new Set<string>();
  let calls: string[] = [];
  let budget = 0;
  let pointer = { x: 0, y: 0 };

  const handle = (id: number, call: string) => {
    calls.push(`${id} ${call}`);
    while (budget > 0 && chance(call === 'tick' ? 0.02 : 0.3)) {
      budget--;
      act(chance(0.5) ? widgets[id] : anyWidget());
    }
    return chance(0.25);
  };
  const world = makeWorld({ handle, draw: (...args) => draw(...args, frames.length) }, (event) =>
    calls.push(`game ${event.type}`),
  );

  const length = (min: number, max: number) => int(min, max) + (chance(0.15) ? 0.5 : 0);
  const anyWidget = () =>
    chance(0.7) && widgets.some((it) => it.active) ? pick(widgets.filter((it) => it.active)) : pick(widgets);
  const someLists = () => LISTS.reduce((mask, list) => mask | (chance(list === TIME ? 0.1 : 0.45) ? list : 0), 0);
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
      shape: chance(0.75) ? 'box' : pick(['half', 'wide', 'wideWithBounds'] as const),
      look: chance(0.02)
        ? 'animated'
        : pick(
            seed % 2 ? (['none', 'curves', 'brush'] as const) : (['none', 'brush', parent ? 'panel' : 'none'] as const),
          ),
      color: `rgba(${int(0, 255)},${int(0, 255)},${int(0, 255)},${pick([1, 0.6])})`,
    };
    widgets.push(world.create(spec, parent));
    return widgets.at(-1);
  };

  const openWindow = (size: number) => {
    const family = [create(null)];
    windows.add(family[0]);
    while (family.length < size) family.push(create(chance(0.6) ? family[0] : pick(family)));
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
      raise: () => widget.bringToFront(),
      reparent: () => isChild && !other.disposed && !holds(widget, other) && other.addChild(widget),
      remove: () => widget.parent?.removeChild(widget),
      dispose: () => isChild && widget.dispose(),
      stack: () => (chance(0.5) ? openWindow(int(1, 8)) : chance(0.7) && world.pop()),
    };
    const name = pick(Object.keys(actions));
    calls.push(`${name} ${widget.spec.id}`);
    if (!widget.disposed) actions[name]!();
  };

  const randomInput = () => {
    if (chance(0.7)) pointer = { x: length(0, SCREEN.width), y: length(0, SCREEN.height) };
    const kind = pick(['move', 'move', 'move', 'left', 'left', 'left', 'right', 'key', 'wheel', 'leave']);
    if (kind === 'leave') return { type: 'pointerleave' };
    if (kind === 'move') return { type: 'pointermove', ...pointer };
    if (kind === 'wheel') return { type: 'wheel', ...pointer, dx: 0, dy: 5 };
    const lifted = down.delete(kind);
    if (!lifted) down.add(kind);
    if (kind === 'key') return { type: lifted ? 'keyup' : 'keydown', key: 'q' };
    return { type: lifted ? 'pointerup' : 'pointerdown', button: kind, ...pointer };
  };

  openWindow(crowd);
  while (frames.length < frameCount) {
    budget = 4;
    if (!widgets.some((it) => it.active)) openWindow(crowd);
    for (let count = int(0, 2); count > 0; count--) act(anyWidget());
    for (let count = int(0, 8); count > 0; count--) world.input(randomInput());
    world.frame();
    const places = widgets.map((it) =>
      it.disposed ? 'gone' : `${it.spec.id} ${it.active} ${it.recActions} ${it.pos.x} ${it.pos.y}`,
    );
    frames.push({
      calls,
      state: [...LISTS.map((list) => `${list}: ${world.listeners(list)}`), ...places],
      pixels: world.pixels(),
    });
    calls = [];
  }
  return frames;
}
