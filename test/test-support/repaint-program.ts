// Seeded random use of a whole screen, which checks that a frame equals a full repaint. This runs both in Node and in a page.
import * as B from 'banneret';
import { type Difference, differenceOf, type Picture, pictureOf } from './pixels';
import { type Random, seeded } from './random';
import { randomLook } from './random-looks';
import { color, length, makeWidgets, Painter, words } from './repaint-scene';

/** What an action works with. */
interface Scene {
  engine: B.Engine;
  random: Random;
  /** A listening widget that the program made and that passes `test`, if there is one. */
  some(test?: (widget: any) => boolean): any;
  /** A point, most often on a widget. */
  point(): B.Point;
  /** Constructs widgets at random places in `parent`. */
  fill(parent: B.Widget, count: number): void;
  /** Sends each event in a frame of its own. */
  send(...events: B.RawInput[]): void;
}

const isA = (type: abstract new (...args: any[]) => unknown) => (widget: unknown) => widget instanceof type;
const scrolls = (widget: B.Widget) => 'scrollY' in widget;
const takesText = (widget: unknown) => widget instanceof B.TextInput || widget instanceof B.NumberInput;
const centreOf = (widget: B.Widget) =>
  B.toScreen(widget, { x: widget.pos.x + widget.width / 2, y: widget.pos.y + widget.height / 2 });

function pressKey({ send }: Scene, key: string, shift = false) {
  send({ type: 'keydown', key, shift }, { type: 'keyup', key, shift });
}

function drag({ random, point, send }: Scene, pointer: B.PointerKind) {
  const from = { ...point(), pointer };
  const to = { x: from.x + length(random, -60, 60), y: from.y + length(random, -60, 60), pointer };
  const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, pointer };
  send({ type: 'pointerdown', ...from }, { type: 'pointermove', ...between }, { type: 'pointermove', ...to });
  // The button stays down at times, so that what is being dragged is compared too.
  if (random.chance(0.7)) send({ type: 'pointerup', ...to });
}

function randomStyle(random: Random): B.Style {
  const transition = random.pick([0, 120, { spring: true }]);
  return { ...randomLook(random), transition, [random.pick([':hover', ':pressed', ':focused'])]: randomLook(random) };
}

/** What a step may do, and how often. A new kind of change needs one entry here. */
export const ACTIONS: Record<string, [weight: number, act: (scene: Scene) => unknown]> = {
  hover: [6, ({ point, send }) => send({ type: 'pointermove', ...point() })],
  leave: [1, ({ send }) => send({ type: 'pointerleave' })],
  click: [
    6,
    ({ point, send }) => {
      const at = point();
      send({ type: 'pointerdown', ...at }, { type: 'pointerup', ...at });
    },
  ],
  drag: [3, (scene) => drag(scene, 'mouse')],
  swipe: [2, (scene) => drag(scene, 'touch')],
  wheel: [
    3,
    ({ random, some, send }) => {
      const view = some(scrolls);
      if (view) send({ type: 'wheel', ...centreOf(view), dx: 0, dy: length(random, -40, 60) });
    },
  ],
  scroll: [2, ({ random, some }) => Object.assign(some(scrolls) ?? {}, { scrollY: length(random, 0, 120) })],
  fling: [
    2,
    ({ engine, random, some }) => {
      const view = some(scrolls);
      for (let steps = view ? 4 : 0; steps > 0; steps--) {
        view.scrollY += length(random, -9, 14);
        engine.frame(16);
      }
    },
  ],
  transform: [
    4,
    ({ random: { pick, next }, some }) => {
      const widget = some();
      const values = pick([
        { rotation: next() * 7 },
        { scale: pick([0.6, 1.5, -1, 30, 0]) },
        { opacity: next() },
        { offsetX: next() * 40 },
        { zIndex: pick([-1, 0, 1]) },
        { rotation: 0, scale: 1, opacity: 1, offsetX: 0 },
      ]);
      if (widget) Object.assign(B.transformOf(widget), values);
    },
  ],
  animate: [
    3,
    ({ random: { pick, next }, some }) => {
      const widget = some();
      const targets = pick([{ scale: 0.5 + 2 * next() }, { rotation: next(), offsetY: -20 }, { opacity: [0, 1] }]);
      if (widget) B.animate(widget, targets, pick([{ duration: 150 }, { spring: true }]));
    },
  ],
  glide: [1, ({ some }) => B.glide(some((widget) => widget.parent instanceof B.Column)?.parent ?? new B.Row())],
  enliven: [
    1,
    ({ engine, random }) => {
      const transition = random.pick(Object.values(B.Transitions));
      engine.theme = B.createTheme(
        { transition, popupTransition: transition, pressEffect: B.PressEffects.squeeze },
        engine.theme,
      );
    },
  ],
  tab: [3, (scene) => pressKey(scene, 'Tab', scene.random.chance(0.3))],
  key: [
    3,
    (scene) => {
      const key = scene.random.pick(['ArrowLeft', 'ArrowRight', 'ArrowDown', 'Home', 'Backspace', 'Enter', 'Escape']);
      pressKey(scene, key, scene.random.chance(0.3));
    },
  ],
  focus: [2, ({ some }) => some((widget) => widget.focusable)?.focus()],
  blur: [2, ({ engine }) => (engine.events.focused as B.Widget | null)?.blur()],
  type: [
    4,
    ({ engine, random, some, send }) => {
      if (!takesText(engine.events.focused)) some(takesText)?.focus();
      send({ type: random.chance(0.8) ? 'text' : 'composition', text: words(random, 1) });
    },
  ],
  wait: [2, ({ engine, random }) => engine.frame(random.pick([100, 300, 700]))],
  openDialog: [
    2,
    ({ engine, random, fill }) => {
      if (engine.windows.count > 2) return;
      const size = { width: length(random, 200, 300), height: length(random, 150, 220) };
      const dialog = new B.Dialog({ ...size, title: words(random, 2), modal: random.chance(0.6), draggable: true });
      fill(dialog, 3);
      dialog.build(() => new B.TextInput({ y: 60, width: 140, value: words(random, 2) }).focus());
      engine.windows.pushWindow(dialog);
    },
  ],
  closeDialog: [2, ({ engine }) => engine.windows.count > 1 && engine.windows.popWindows(1)],
  toast: [1, ({ engine, random }) => new B.Toast({ engine, text: words(random, 3), duration: 600 })],
  construct: [2, ({ engine, fill }) => fill(engine.windows.topWindow()!, 1)],
  dispose: [1, ({ some }) => some()?.dispose()],
  move: [3, ({ random, some }) => some()?.moveBy(length(random, -20, 20), length(random, -20, 20))],
  // So many moves count as motion, and what lies over it is kept as pictures.
  march: [
    2,
    ({ engine, random, some }) => {
      const widget = some();
      for (let steps = widget ? 26 : 0; steps > 0; steps--) {
        widget.moveBy(length(random, -9, 9), length(random, -9, 9));
        if (steps % 13 === 0) engine.frame(16);
      }
    },
  ],
  // A layer that changes in every frame is painted without its picture.
  flicker: [
    1,
    ({ engine, random, some }) => {
      const widget = some();
      if (widget) B.transformOf(widget).offsetY = length(random, 1, 9);
      for (let steps = widget ? 5 : 0; steps > 0; steps--) {
        widget.redraw();
        engine.frame(16);
      }
    },
  ],
  resize: [2, ({ random, some }) => some()?.resize(length(random, 40, 160), length(random, 24, 110))],
  raise: [1, ({ some }) => some()?.bringToFront()],
  grey: [1, ({ random, some }) => some()?.setInputEnabled(random.chance(0.5))],
  blink: [
    1,
    ({ engine, some }) => {
      const widget = some();
      widget?.disable();
      B.startTimer(engine.windows.overlay, 100, () => widget?.enable());
    },
  ],
  relabel: [2, ({ random, some }) => Object.assign(some(isA(B.Label)) ?? {}, { text: words(random, 4) })],
  recolor: [
    2,
    ({ random, some }) => {
      const painter = some(isA(Painter));
      if (painter) Object.assign(painter, { color: color(random) }).redraw();
    },
  ],
  restyle: [1, ({ random, some }) => some()?.overrideTheme({ accent: color(random), radius: random.int(0, 12) })],
  dress: [4, ({ random, some }) => Object.assign(some() ?? {}, { style: randomStyle(random) })],
  undress: [1, ({ some }) => Object.assign(some((widget) => widget.style) ?? {}, { style: undefined })],
  roundOff: [1, ({ random, some }) => Object.assign(some() ?? {}, { clip: true, radius: random.pick([14, '50%']) })],
  // What is covered can still change, and must show through.
  changeCovered: [1, ({ engine, fill }) => fill(engine.windows.findWindows(B.WindowBase)[0]!, 1)],
};

/** Where a frame was not what a full repaint gives. */
export interface Mismatch extends Difference {
  seed: number;
  step: number;
  /** The actions since the pictures were last compared. */
  after: string[];
}

/**
 * Runs the program that `seed` names on an engine without windows. Gives the mismatches, the actions that ran, and how
 * many steps changed the picture. `look` takes the picture of the screen, once at the start and twice in each step.
 */
export function runRepaintProgram(
  engine: B.Engine,
  seed: number,
  steps: number,
  look = (): Picture => pictureOf(engine.host.context),
) {
  const random = seeded(seed);
  const { int, chance, pick } = random;
  const made: B.Widget[] = [];
  const spot = ({ width, height }: B.Size) => ({
    x: length(random, -10, Math.max(0, Math.floor(width) - 60)),
    y: length(random, -10, Math.max(0, Math.floor(height) - 40)),
  });
  const scene: Scene = {
    engine,
    random,
    some: (test = () => true) => pick(made.filter((widget) => widget.active && test(widget))),
    point: () => {
      const { x, y, width, height } = (chance(0.8) && scene.some()?.pos) || engine.windows.topWindow()!.pos;
      return { x: x + random.next() * width, y: y + random.next() * height };
    },
    fill: (parent, count) =>
      void parent.build(() => {
        const fresh = Array.from({ length: count }, () => makeWidgets(random, spot(parent))).flat();
        made.push(...fresh);
        // Every second program is styled all over.
        for (const widget of fresh) if (seed % 2 && chance(0.5)) widget.style = randomStyle(random);
      }),
    send: (...events) => {
      for (const event of events) {
        engine.input.push(event);
        engine.frame(16);
      }
    },
  };

  // Without a background, what is left of an old picture shows in the alpha channel too.
  engine.background = chance(0.5) ? '#203040' : undefined;
  const screen = new B.WindowBase({ width: engine.stage.width, height: engine.stage.height });
  scene.fill(screen, 10);
  engine.windows.pushWindow(screen);
  engine.frame(16);

  const names = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  const mismatches: Mismatch[] = [];
  const ran = new Set<string>();
  let changes = 0;
  let before = look();
  for (let step = 0; step < steps; step++) {
    // A comparison repaints everything, which would hide what only builds up over several frames.
    const after = Array.from({ length: chance(0.6) ? 1 : int(2, 8) }, () => pick(names));
    for (const [at, name] of after.entries()) {
      ACTIONS[name]![1](scene);
      ran.add(name);
      // Some changes share a frame.
      if (at === after.length - 1 || chance(0.7)) engine.frame(16);
    }
    const repaired = look();
    engine.windows.totalRedraw();
    engine.frame(0);
    const full = look();
    const found = differenceOf(repaired, full);
    if (found) mismatches.push({ seed, step, after, ...found });
    if (differenceOf(before, full)) changes++;
    before = full;
  }
  return { mismatches, ran: [...ran], changes };
}
