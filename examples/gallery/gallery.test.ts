import {
  darkTheme,
  Events,
  GAMEPAD_BUTTONS,
  highContrastTheme,
  Inspector,
  lightTheme,
  modernTheme,
  type RawInput,
  Toast,
  type Widget,
} from 'banneret';
import { createDriver, type Driver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { type Random, seeded } from '../../test/test-support/random';
import { expectEqualsFullRepaint, fonts, withInter } from '../../test/test-support/screen';
import { GalleryWindow } from './gallery';
import { pixelTheme } from './pixel-theme';
import { skinnedTheme } from './skinned-theme';

const KEYS =
  'Tab Tab Shift+Tab Enter Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowLeft Home End PageUp PageDown Backspace Delete Ctrl+A Ctrl+X Ctrl+V Ctrl+Z Shift+F10 e i q'.split(
    ' ',
  );
const TEXTS = ['a', '42', 'Wg jf ', '[b]', 'é\u0301\u0301', '👩‍👩‍👧', 'שלום', '日本語', '\n', 'word '.repeat(30)];

/** Where a run begins: a tab of the gallery, and a button on it. */
const STARTS = [
  ['Controls'],
  ['Content'],
  ['Popups'],
  ['Motion'],
  ['More'],
  ['Screens', 'Main menu'],
  ['Screens', 'Settings'],
  ['Screens', 'Inventory'],
  ['Screens', 'Quest log'],
  ['Screens', 'HUD'],
  ['Content', 'Inspect'],
  ['Game'],
  ['Styles'],
  ['Screens', 'Frontier'],
];
/** Set SEEDS for a longer search. */
const SEEDS = Number(process.env.SEEDS ?? STARTS.length);
const STEPS = 50;

function open([tab, button]: string[]) {
  const ui = createDriver({ width: 720, height: 480, fonts, theme: withInter() });
  ui.engine.windows.pushWindow(new GalleryWindow());
  ui.click(ui.getByRole('tab', { name: tab }));
  if (button) ui.click(ui.getByRole('button', { name: button }));
  return ui;
}

/** Mostly on something that listens, since most of a screen does nothing. */
function somewhere({ engine }: Driver, random: Random) {
  const { width, height } = engine.stage;
  const boxes = (engine.events.listeners(Events.LCLICK) as Widget[])
    .map(({ pos }) => pos)
    .filter(({ y }) => y < height);
  const box =
    boxes.length > 0 && random.chance(0.9)
      ? random.pick(boxes)
      : { x: -9, y: -9, width: width + 18, height: height + 18 };
  return { x: box.x + random.next() * box.width, y: box.y + random.next() * box.height };
}

function act(ui: Driver, random: Random): string {
  const { pick, int } = random;
  const { engine, host } = ui;
  const at = somewhere(ui, random);
  const how = pick([{}, {}, { button: 'right' }, { button: 'middle' }, { pointer: 'touch', id: int(1, 2) }] as const);
  const often = {
    click: () => ui.click(at),
    tap: () => ui.tap(at),
    hover: () => ui.hover(at, how),
    down: () => ui.pointerDown(at, how),
    up: () => ui.pointerUp(at, how),
    drag: () => ui.drag(at, somewhere(ui, random), { ...how, steps: 3, duration: pick([0, 48]) }),
    wheel: () => ui.wheel(at, int(-200, 200), pick([0, 0, 40])),
    key: () => ui.press(pick(KEYS)),
    text: () => ui.send({ type: pick(['text', 'text', 'composition'] as const), text: pick(TEXTS) }),
    gamepad: () => ui.gamepad(pick(GAMEPAD_BUTTONS)),
    time: () => engine.frame(pick([16, 50, 600])),
  };
  const seldom = {
    doubleClick: () => ui.doubleClick(at),
    keyDown: () => ui.keyDown(pick(KEYS), random.chance(0.5)),
    pinch: () => ui.pinch(at, 2),
    interrupt: () => ui.send({ type: pick(['blur', 'pointercancel', 'pointerleave']) } as RawInput),
    theme: () =>
      (engine.theme = withInter(
        pick([darkTheme, lightTheme, highContrastTheme, modernTheme, skinnedTheme(host), pixelTheme(host)]),
      )),
    scale: () => (engine.scale = pick([0.75, 1, 1, 1.25, 1.5])),
    size: () => host.resize(pick([60, 333, 640, 720]), pick([50, 301, 480, 480])),
    motion: () => (engine.reducedMotion = random.chance(0.5)),
  };
  const [name, action] = pick(Object.entries(random.chance(0.85) ? often : seldom));
  action();
  return name;
}

it.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'survives random input, repaints exactly and leaves nothing behind: seed %i',
  async (seed) => {
    const random = seeded(seed);
    const start = STARTS[seed % STARTS.length]!;
    const ui = open(start);
    const { windows, events, stage } = ui.engine;
    if (seed % STARTS.length === 1) ui.engine.theme = withInter(pixelTheme(ui.host));
    for (let step = 0; step < STEPS; step++) {
      const name = act(ui, random);
      // The inspector's flashes would show the full repaint that is to judge the frame.
      if (windows.overlay.children.some((child) => child instanceof Inspector))
        ui.queryByRole('checkbox', { name: 'Flash damage' })?.disable();
      // Dialogs answer through promises.
      await null;
      try {
        expectEqualsFullRepaint(ui);
      } catch (cause) {
        throw new Error(`After step ${step}, ${name}: ${cause}`);
      }
    }

    windows.popWindows(windows.count);
    ui.advance(0);
    // Toasts belong to no window, and stay for their time.
    const lingering = windows.overlay.children.flatMap((child) =>
      child.children[0] instanceof Toast ? [] : [`${child}`],
    );
    expect(lingering).toEqual([]);
    ui.engine.frame(4000);
    const listeners = Object.values(Events).flatMap((kind) => events.listeners(kind).map(String));
    expect([listeners, windows.overlay.children, stage.timerCount, events.focused ?? undefined]).toEqual([
      [],
      [],
      0,
      undefined,
    ]);
  },
);

it.each(['Main menu', 'Settings', 'Inventory', 'Quest log', 'HUD'])('opens the screen %s', (name) => {
  const top = open(['Screens', name]).engine.windows.topWindow();
  expect(top?.constructor.name.toLowerCase()).toBe(name.replace(' ', '').toLowerCase());
});
