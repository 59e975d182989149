// A player acts only on what they can see. Each control here paints itself in a colour of its own, so the screen says who must get a click.
import * as B from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it, vi } from 'vitest';
import { seeded } from '../test-support/random';
import { mount, pixelAt } from '../test-support/screen';

const SEEDS = 40 * Number(process.env.PROGRAMS ?? 1);
const [WIDTH, HEIGHT] = [240, 180];
const COVER = 250;

function randomScreen(seed: number) {
  const { int, pick, chance } = seeded(seed);
  const acted: number[] = [];
  const controls: B.Widget[] = [];
  const dye = <W extends B.Widget>(widget: W, id: number): W => {
    const color = `rgb(${id % 200} ${id === COVER ? COVER : Math.floor(id / 200)} 255)`;
    widget.paintWith = (brush) => brush.box(0, 0, widget.width, widget.height, 0, color);
    widget.paintFocus = () => {};
    return widget;
  };
  const box = (least: number, most: number) => ({
    x: int(0, 120),
    y: int(0, 90),
    width: int(least, most),
    height: int(least, most),
  });
  const control = (options: B.WidgetOptions = box(20, 70)) => {
    const id = controls.length;
    const act = () => void acted.push(id);
    controls.push(
      dye(
        chance(0.6)
          ? new B.Button({ ...options, shortcut: pick(['use', undefined]), onClick: act })
          : new B.Checkbox({ ...options, onChange: act }),
        id,
      ),
    );
    return controls[id]!;
  };
  const holders: B.Widget[] = [];
  const changes: (() => unknown)[] = [];
  const add = (depth: number): unknown =>
    pick<() => unknown>([
      control,
      control,
      () => dye(new B.Panel(box(40, 110)), COVER),
      () =>
        holders.push(
          new B.Widget({ ...box(80, 160), clip: chance(0.4) }).build(
            () => depth > 0 && [add(depth - 1), add(depth - 1)],
          ),
        ),
      () => {
        const items = [0];
        B.each(new B.Widget(box(80, 160)), () => items, { create: () => control() });
        changes.push(
          () => items.splice(int(0, items.length), int(0, 1), Math.max(0, ...items) + 1),
          () => items.reverse(),
        );
      },
      () => {
        const size = {
          ...box(70, 110),
          framed: false,
          scrollBars: false,
          selectionMode: 'none',
          rowHeight: 30,
          rowPadding: 0,
        } as const;
        const list = new B.ListView({ ...size, count: 1, createRow: () => control({}), bindRow: () => {} });
        dye(list, COVER);
        changes.push(
          () => list.disposed || (list.count += int(1, 3)),
          () => list.disposed || (list.scrollY = int(0, 90)),
        );
      },
      () => {
        const tabs = new B.Tabs({ ...box(100, 140), options: ['a', 'b'], focusable: false }).build(() => [
          control({}),
          control({}),
        ]);
        changes.push(() => (tabs.value = pick(['a', 'b'])));
      },
    ])();
  const fill = (window: B.Widget) => holders.push(window.build(() => [add(2), add(2), add(2), add(2)]));
  const { ui } = mount(fill, { width: WIDTH, height: HEIGHT, keys: { use: 'U' } });
  const { windows } = ui.engine;
  const anyWidget = () => pick([...controls, ...holders].filter((it) => !it.disposed && it.parent));
  const change = () =>
    pick<() => unknown>([
      () => pick(holders.filter((it) => !it.disposed && it.stage)).build(() => add(1)),
      () => pick(changes)?.(),
      () => pick(changes)?.(),
      () => Object.assign(anyWidget() ?? {}, { visible: chance(0.6) }),
      () => {
        const pose = pick([
          { offsetX: int(-40, 40) },
          { rotation: 0.6 },
          { scale: pick([0, 1, 1.5]) },
          { opacity: pick([0, 1]) },
          { zIndex: int(-1, 2) },
        ]);
        const widget = pick(holders.filter((it) => !it.disposed && it.parent)) ?? anyWidget();
        if (widget) Object.assign(B.transformOf(widget), pose);
      },
      () => {
        if (windows.count > 1) return windows.popWindows(1);
        const window = dye(new B.WindowBase({ blocksPointer: true }), COVER);
        fill(window);
        windows.pushWindow(window);
      },
    ])();
  return { ui, int, pick, acted, controls, change };
}

/** The control that is painted all around a point, `COVER` for what is no control, and nothing at an edge. */
function paintedAt(ui: Driver, x: number, y: number): number | undefined {
  const { data } = ui.host.context.getImageData(x - 2, y - 2, 5, 5);
  if (data.some((byte, at) => byte !== data[at % 4])) return undefined;
  return data[2] === 255 && data[3] === 255 && data[1]! < 20 ? data[0]! + 200 * data[1]! : COVER;
}

it('gives a click to the control that is painted at its point', () => {
  let [hits, misses] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { ui, int, acted, change } = randomScreen(seed);
    for (let step = 0; step < 25; step++) {
      change();
      for (let click = 0; click < 4; click++) {
        ui.engine.frame(600);
        const [x, y] = [int(3, WIDTH - 4), int(3, HEIGHT - 4)];
        const painted = paintedAt(ui, x, y);
        // A strip of tabs paints only its captions, and takes the pointer everywhere.
        const hit = ui.engine.events.receiverAt({ x, y }, B.Events.LCLICK) as B.Widget | undefined;
        if (painted === undefined || hit?.describe()?.role.startsWith('tab')) continue;
        ui.send({ type: 'pointerdown', x, y }, { type: 'pointerup', x, y });
        expect(acted.splice(0), `seed ${seed}, step ${step}, at ${x}, ${y}`).toEqual(
          painted === COVER ? [] : [painted],
        );
        if (painted === COVER) misses++;
        else hits++;
      }
    }
  }
  expect(Math.min(hits, misses)).toBeGreaterThan(5 * SEEDS);
});

it('lets no key act on a control that is hidden, faded out, shrunk to nothing or under another window', () => {
  let acts = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const { ui, pick, acted, controls, change } = randomScreen(seed);
    const canBeSeen = (widget: B.Widget): boolean => {
      const { opacity, scale } = B.transformOf(widget);
      return (
        widget.visible &&
        B.isVisible(widget) &&
        opacity > 0 &&
        scale !== 0 &&
        (widget.parent ? canBeSeen(widget.parent) : widget === ui.engine.windows.topWindow())
      );
    };
    for (let step = 0; step < 25; step++) {
      change();
      for (const key of [pick(['Tab', 'ArrowDown', 'Shift+Tab']), pick(['Enter', 'u'])]) ui.press(key);
      acts += acted.length;
      expect(
        acted.splice(0).filter((id) => !canBeSeen(controls[id]!)),
        `seed ${seed}, step ${step}`,
      ).toEqual([]);
    }
  }
  expect(acts).toBeGreaterThan(5 * SEEDS);
});

describe('a widget that comes late', () => {
  it.each<[string, (holder: B.Widget, make: () => B.Button) => unknown]>([
    ['is built', (holder, make) => holder.build(make)],
    ['is adopted', (holder, make) => holder.addChild(make())],
    [
      'is shown',
      (holder, make) => Object.assign(B.configure(make(), { parent: holder, visible: false }), { visible: true }),
    ],
    [
      'is built, and gains a tooltip',
      (holder, make) => Object.assign(holder.build(make).children[0]!, { tooltip: 'Hidden' }),
    ],
  ])('stays behind a cover when it %s', (_, bring) => {
    const [under, over] = [vi.fn(), vi.fn()];
    const box = { width: 80, height: 40 };
    const { ui, made } = mount(() => [new B.Widget(), new B.Button({ ...box, onClick: over })] as const);
    bring(made[0], () => new B.Button({ ...box, onClick: under }));
    ui.click({ x: 20, y: 20 });
    expect([under.mock.calls.length, over.mock.calls.length]).toEqual([0, 1]);
  });

  it('leaves in front what the program has enabled', () => {
    const button = (name: string) => new B.Button({ name });
    const { ui, made } = mount(() => [button('enabled'), new B.Widget(), button('cover')] as const);
    made[0].disable();
    made[0].enable();
    made[1].build(() => button('late'));
    expect(ui.engine.events.listeners(B.Events.LCLICK).map((it) => (it as B.Widget).name)).toEqual([
      'enabled',
      'cover',
      'late',
    ]);
  });
});

describe('a quick second press', () => {
  function saves() {
    const remove = vi.fn();
    const open = () =>
      ui.engine.windows.pushWindow(
        new B.Dialog({ x: 0, y: 0, padding: 0 }).build(() => new B.Button({ text: 'Delete save', onClick: remove })),
      );
    const { ui, made } = mount(() => new B.Button({ text: 'Saves', onClick: open }));
    made.focus();
    return { ui, made, remove, open };
  }
  const PRESSES: Record<string, B.RawInput[]> = {
    click: [
      { type: 'pointerdown', x: 20, y: 12 },
      { type: 'pointerup', x: 20, y: 12 },
    ],
    tap: [
      { type: 'pointerdown', x: 20, y: 12, pointer: 'touch' },
      { type: 'pointerup', x: 20, y: 12, pointer: 'touch' },
    ],
    Enter: [
      { type: 'keydown', key: 'Enter' },
      { type: 'keyup', key: 'Enter' },
    ],
    A: [
      { type: 'gamepaddown', button: 'A' },
      { type: 'gamepadup', button: 'A' },
    ],
  };

  it.each(Object.keys(PRESSES))('by %s does nothing in a new window until the run of presses has paused', (name) => {
    const { ui, remove } = saves();
    for (let press = 0; press < 8; press++) {
      ui.send(...PRESSES[name]!);
      ui.advance(150);
    }
    expect([ui.engine.windows.count, remove.mock.calls.length]).toEqual([2, 0]);
    ui.advance(400);
    ui.send(...PRESSES[name]!);
    expect(remove).toHaveBeenCalledOnce();
  });

  it('does not answer a window that came by itself while the player was typing', () => {
    const { ui, remove, open } = saves();
    ui.send({ type: 'keydown', key: 'k' }, { type: 'keyup', key: 'k' });
    open();
    ui.advance(100);
    ui.send({ type: 'keydown', key: ' ' }, { type: 'keyup', key: ' ' });
    expect(remove).not.toHaveBeenCalled();
  });

  it('does not reach a page that the first has shown, with no window', () => {
    const buy = vi.fn();
    const { ui, made } = mount(
      () =>
        [
          new B.Button({ text: 'Shop', onClick: () => (made[1].visible = true) }),
          new B.Button({ text: 'Buy', visible: false, onClick: buy }),
        ] as const,
    );
    ui.doubleClick(made[0]);
    expect([made[1].visible, buy.mock.calls.length]).toEqual([true, 0]);
  });

  type Bring = (window: B.Widget, show: () => B.Widget) => unknown;
  describe.each<[string, Bring]>([
    ['at once', (_, show) => show()],
    ['by a timer', (window, show) => B.startTimer(window, 80, show)],
    ['fading in', (_, show) => B.animate(show(), { opacity: [0, 1] }, { delay: 20 })],
    ['sliding in', (_, show) => B.animate(show(), { offsetX: [-200, 0] }, { duration: 100 })],
  ])('does not reach a panel that the first has shown %s', (_, bring) => {
    it.each(Object.keys(PRESSES))('by %s', (name) => {
      const buy = vi.fn();
      const show = () =>
        new B.Panel({ parent: window, padding: 0 }).build(() => new B.Button({ text: 'Buy', onClick: buy }).focus());
      const { ui, window, made } = mount(() => new B.Button({ text: 'Shop', onClick: () => bring(window, show) }));
      made.focus();
      ui.send(...PRESSES[name]!);
      ui.advance(150);
      ui.send(...PRESSES[name]!);
      expect(buy).not.toHaveBeenCalled();
      ui.advance(600);
      ui.send(...PRESSES[name]!);
      expect(buy).toHaveBeenCalledOnce();
    });
  });

  it.each(['typing', 'a shortcut'])('waits for a run of %s to pause, however long it is', (run) => {
    const answer = vi.fn();
    const open = () =>
      ui.engine.windows.pushWindow(new B.Dialog().build(() => new B.Button({ shortcut: 'use', onClick: answer })));
    const { ui, made } = mount(() => [new B.TextInput(), new B.Button({ y: 50, shortcut: 'use', onClick: open })], {
      keys: { use: 'U' },
    });
    if (run === 'typing') made[0]!.focus();
    for (const key of run === 'typing' ? 'see you soon ' : 'uuuuuu') {
      ui.send({ type: 'keydown', key }, { type: 'keyup', key });
      if (ui.engine.windows.count === 1) open();
      ui.advance(150);
    }
    expect(answer).not.toHaveBeenCalled();
  });

  it('acts again on the same control, and is never dropped from a driver that has looked', () => {
    const onClick = vi.fn();
    const counter = mount(() => new B.Button({ text: '+', onClick }));
    counter.ui.doubleClick(counter.made);
    const { ui, made, remove } = saves();
    ui.click(made);
    ui.click(ui.getByText('Delete save'));
    ui.press('Enter');
    expect([onClick.mock.calls.length, remove.mock.calls.length]).toEqual([2, 2]);
  });

  it('is left out of a recording, which then replays as it was played', () => {
    const played = saves();
    const recorder = played.ui.record();
    played.ui.doubleClick(played.made);
    played.ui.click(played.ui.getByText('Delete save'));
    played.ui.click(played.ui.getByText('Delete save'));
    const replayed = saves();
    replayed.ui.replay(JSON.stringify(recorder.stop()));
    expect([played.remove.mock.calls.length, replayed.remove.mock.calls.length]).toEqual([2, 2]);
  });
});

it('gives the game neither a key nor a button of a pad under a question', () => {
  const onUnhandled = vi.fn();
  const { ui } = mount(() => {}, { onUnhandled, keys: { fire: ['F', 'GamepadX'] } });
  void B.confirm(ui.engine, { text: 'Leave?' });
  ui.send({ type: 'keydown', key: 'f' }, { type: 'gamepaddown', button: 'X' });
  expect([onUnhandled.mock.calls, B.isHeld(ui.engine, 'fire')]).toEqual([[], false]);
});

it.each([{ opacity: 0 }, { scale: 0 }, { filter: 'opacity(0)' }, { tint: '#fff0' }])(
  'gives neither the focus nor its shortcut to a button at %o',
  (way) => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new B.Button({ text: 'Ghost', shortcut: 'use', onClick }), { keys: { use: 'U' } });
    Object.assign('opacity' in way || 'scale' in way ? B.transformOf(made) : made, way);
    for (const key of ['Tab', 'Enter', 'u']) ui.press(key);
    expect([made.focused, onClick.mock.calls.length, pixelAt(ui, 10, 10)[3]]).toEqual([false, 0, 0]);
  },
);

describe.each<[string, (drawer: B.Widget) => unknown]>([
  ['faded out', (drawer) => Object.assign(B.transformOf(drawer), { opacity: 0 })],
  ['slid off the screen', (drawer) => Object.assign(B.transformOf(drawer), { offsetX: -400 })],
  ['clipped shut', (drawer) => B.configure(drawer, { clip: true, height: 0 })],
])('what is in a drawer that is %s', (_, putAway) => {
  function inDrawer<T>(create: () => T) {
    const { ui, made } = mount(() => new B.Widget({ width: 300, height: 200 }), { keys: { use: 'U' } });
    let control!: T;
    made.build(() => (control = create()));
    ui.advance(16);
    return { ui, control, close: () => putAway(made) };
  }

  it('takes no shortcut, accept or text, even in a view that scrolls', () => {
    const act = vi.fn();
    const { ui, close } = inDrawer(() => [
      new B.TextInput({ onChange: act }).focus(),
      new B.ScrollView({ y: 50, width: 99, height: 99 }).build(() => new B.Button({ shortcut: 'use', onClick: act })),
    ]);
    close();
    ui.send({ type: 'text', text: 'a' });
    for (const key of ['u', 'Tab', 'Enter', 'Tab', 'Enter']) ui.press(key);
    expect(act).not.toHaveBeenCalled();
  });

  it('is not closed by cancel', () => {
    const { ui, control, close } = inDrawer(() => new B.Pane({ title: 'Bag' }));
    close();
    ui.press('Escape');
    expect(control.isOpen).toBe(true);
  });

  it('repeats no more under a press', () => {
    const onClick = vi.fn();
    const { ui, control, close } = inDrawer(() => new B.Button({ repeat: true, onClick }));
    ui.pointerDown(control);
    close();
    ui.advance(600);
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('rebinds nothing', () => {
    const { ui, control, close } = inDrawer(() => new B.RebindButton({ shortcut: 'use' }));
    ui.click(control);
    close();
    ui.press('k');
    expect([ui.engine.events.keyMap.keysFor('use'), control.awaitingKey]).toEqual([['U'], false]);
  });

  it('does not take a click to finish its text', () => {
    const { ui, control, close } = inDrawer(() => B.revealText(new B.Label({ text: 'The river is high today.' })));
    close();
    ui.click({ x: 350, y: 250 });
    expect(control.running).toBe(true);
  });
});

it('gives its shortcut to a button that is only scrolled out of view', () => {
  const onClick = vi.fn();
  const far = () => new B.Button({ y: 900, shortcut: 'use', onClick });
  const { ui } = mount(() => new B.ScrollView({ width: 99, height: 99 }).build(far), { keys: { use: 'U' } });
  ui.press('u');
  expect(onClick).toHaveBeenCalledOnce();
});

describe('a card that lifts from under the pointer', () => {
  const lifted = { rotation: 0, offsetY: -12, scale: 1.25 };
  const resting = { rotation: 0.24, offsetY: 24, scale: 1 };
  type Pose = (card: B.Widget, pose: typeof lifted) => unknown;

  it.each<[string, Pose]>([
    ['animated', (card, pose) => B.animate(card, pose, { spring: true })],
    ['set', (card, pose) => Object.assign(B.transformOf(card), pose)],
  ])('stays lifted when it is %s, takes the click, and falls when the pointer leaves', (_, pose) => {
    const [changes, onClick] = [[] as boolean[], vi.fn()];
    const onHover = (on: boolean) => changes.push(on) && pose(made, on ? lifted : resting);
    const { ui, made } = mount(() => new B.Button({ x: 100, y: 60, width: 90, height: 130, onHover, onClick }));
    Object.assign(B.transformOf(made), resting);
    for (const x of [130, 131, 133]) {
      ui.hover({ x, y: 205 });
      ui.advance(1000);
    }
    ui.click({ x: 133, y: 205 });
    expect([changes, B.transformOf(made).scale, onClick.mock.calls.length]).toEqual([[true], 1.25, 1]);
    ui.hover({ x: 130, y: 260 });
    expect(changes).toEqual([true, false]);
  });

  it.each<[string, (card: B.Widget, on: boolean) => unknown]>([
    ['moved', (card, on) => card.moveBy(0, on ? -30 : 30)],
    ['resized', (card, on) => card.resize(90, on ? 100 : 130)],
  ])('comes to rest when it is %s, and falls when the pointer leaves', (_, pose) => {
    const onHover = vi.fn((on: boolean) => void pose(made, on));
    const { ui, made } = mount(() => new B.Button({ y: 60, width: 90, height: 130, onHover }));
    ui.hover({ x: 40, y: 185 });
    onHover.mockClear();
    ui.hover({ x: 42, y: 183 });
    ui.advance(100);
    expect([onHover.mock.calls, made.y + made.height]).toEqual([[], 160]);
    ui.hover({ x: 42, y: 200 });
    expect([onHover.mock.calls, made.y + made.height]).toEqual([[[false]], 190]);
  });

  it('lets the pointer go when the game then moves it away', () => {
    const changes: boolean[] = [];
    const onHover = (on: boolean) => changes.push(on) && on && B.animate(made, lifted);
    const { ui, made } = mount(() => new B.Button({ width: 90, height: 130, onHover }));
    ui.hover(made);
    ui.advance(500);
    B.animate(made, { offsetX: 250 });
    ui.advance(500);
    expect(changes).toEqual([true, false]);
  });
});
