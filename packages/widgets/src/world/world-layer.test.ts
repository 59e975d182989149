import * as B from 'banneret';
import { visibleBounds } from 'banneret/kit';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

interface Unit extends B.Projection {
  name: string;
  x: number;
  y: number;
  depth?: number;
  rank?: number;
}

/** A screen of 400 × 300 with a button of 60 × 20 on each unit, and whatever `hud` constructs over them. */
function world(units: Unit[], options: Partial<B.WorldLayerOptions<Unit>> = {}, hud?: () => unknown) {
  const seen = { clicks: [] as string[], game: [] as string[], errors: [] as any[], projected: 0, created: 0 };
  const entries = new Map<string, B.WorldEntry<Unit>>();
  const { ui, made: layer } = mount(
    () => {
      const layer = new B.WorldLayer<Unit>({
        items: () => units,
        key: (unit) => unit.name,
        project: (unit) => (++seen.projected ? unit : undefined),
        create: ({ name }, entry) => {
          seen.created++;
          entries.set(name, entry);
          return new B.Button({ text: name, width: 60, height: 20, onClick: () => seen.clicks.push(name) });
        },
        ...options,
      });
      hud?.();
      return layer;
    },
    {
      guards: [],
      onError: (error) => seen.errors.push(error),
      onUnhandled: (event) => seen.game.push('x' in event ? `${event.type} ${event.x} ${event.y}` : event.type),
    },
  );
  const box = (unit: Unit) => {
    const widget = layer.widgetOf(unit);
    return widget && visibleBounds(widget) && Object.values(B.screenBounds(widget)).map((it) => Math.round(it));
  };
  return { ui, layer, seen, entries, box };
}

describe('placing', () => {
  it('stands the middle of the bottom edge on the point, at its scale, in the frame in which the unit moves', () => {
    const unit = { name: 'a', x: 100, y: 80, scale: 1 };
    const { ui, layer, box } = world([unit]);
    expect(box(unit)).toEqual([70, 60, 60, 20]);
    Object.assign(unit, { x: 200, scale: 2 });
    ui.advance(16);
    expect(box(unit)).toEqual([140, 40, 120, 40]);
    layer.pivot = { x: 0, y: 0.5 };
    layer.theme = { direction: 'rtl' };
    ui.advance(16);
    expect(box(unit)).toEqual([200, 60, 120, 40]);
    expectEqualsFullRepaint(ui);
  });

  it('follows a camera that input has moved, and a size that a binding has changed, within that frame', () => {
    const unit = { name: 'a', x: 100, y: 80 };
    const create = () => B.bind(new B.Widget({ height: 10 }), { width: () => unit.x / 2 });
    const { ui, box } = world([unit], { create }, () => new B.Button({ x: 300, onClick: () => (unit.x = 200) }));
    ui.click({ x: 305, y: 5 });
    expect(box(unit)).toEqual([150, 70, 100, 10]);
  });

  it('has widgets only for what is in view, projects each item once in a frame, and then rests', () => {
    const units = Array.from({ length: 1000 }, (_, at) => ({ name: `${at}`, x: 100 * at - 220, y: 50 }));
    const { ui, layer, seen } = world(units);
    // Those at -20 and at 380 reach in. The next, at 480, does not.
    expect(layer.children.map((child) => child.describe()?.name)).toEqual(['2', '3', '4', '5', '6']);
    seen.projected = 0;
    expect([ui.engine.frame(16), seen.projected]).toEqual([false, 1000]);
    const first = layer.children[0]!;
    for (const unit of units) unit.x -= 100;
    ui.advance(16);
    expect([first.disposed, layer.children.length, seen.created]).toEqual([true, 5, 6]);
  });

  it('keeps the widget of a key whose item is replaced', () => {
    const units = [{ name: 'a', x: 100, y: 80 }];
    const { ui, seen, entries, box } = world(units);
    units[0] = { name: 'a', x: 130, y: 80 };
    ui.advance(16);
    expect([box(units[0]), seen.created, entries.get('a')!.item.x]).toEqual([[100, 60, 60, 20], 1, 130]);
  });

  it('paints the nearer in front, and gives it the click', () => {
    const units = [
      { name: 'red', x: 100, y: 80, depth: 1 },
      { name: 'blue', x: 100, y: 80, depth: 2 },
    ];
    const clicks: string[] = [];
    const create = ({ name }: Unit) =>
      new B.Button({ width: 60, height: 20, background: name, onClick: () => clicks.push(name) });
    const { ui } = world(units, { create });
    const look = () => [ui.click({ x: 100, y: 70 }), pixelAt(ui, 100, 70)][1];
    expect(look()).toEqual([255, 0, 0, 255]);
    units[0]!.depth = 3;
    expect([look(), clicks]).toEqual([
      [0, 0, 255, 255],
      ['red', 'blue'],
    ]);
  });

  it('reports each kind of fault once, and goes on with the other items', () => {
    const units = ['throws', 'nan', 'good', 'broken', 'good'].map((name, at) => ({ name, x: 50 + 70 * at, y: 50 }));
    const { ui, seen, box } = world(units, {
      project: (unit) => (unit.name === 'throws' ? JSON.parse('{') : unit.name === 'nan' ? { x: 0, y: 0 / 0 } : unit),
      create: ({ name }) => new B.Widget({ width: name === 'broken' ? -1 : 60, height: 20 }),
    });
    ui.advance(100);
    expect(seen.errors.map((error) => error.code ?? error.name)).toEqual([
      'SyntaxError',
      'INVALID_NUMBER',
      'INVALID_NUMBER',
      'DUPLICATE_KEY',
    ]);
    expect(seen.errors[1].message).toMatch(/^WorldLayer got NaN for the y of a projection/);
    expect([box(units[2]!), ui.engine.frame(16)]).toEqual([[160, 30, 60, 20], false]);
  });

  it.each([
    ['is hidden', 0, (layer: B.Widget) => void (layer.visible = false)],
    ['is under an opaque window', 0, () => new B.WindowBase({ background: 'linear-gradient(red, blue)' })],
    ['is under a panel that fills a window', 0, () => new B.WindowBase().build(() => new B.Panel({ anchor: 'fill' }))],
    ['is under a window that shows it', 1, () => new B.WindowBase({ background: '#0008' })],
    ['is under a dialog', 1, () => new B.Dialog({ title: 'Pause' })],
  ])('while it %s, projects %i times in a frame', (_, times, cover) => {
    const unit = { name: 'a', x: 100, y: 80 };
    const { ui, layer, seen, box } = world([unit]);
    const window = cover(layer);
    if (window) ui.engine.windows.pushWindow(window);
    ui.advance(500);
    seen.projected = 0;
    unit.x = 200;
    ui.engine.frame(16);
    expect(seen.projected).toBe(times);
    window?.close();
    layer.visible = true;
    ui.engine.frame(16);
    expect(box(unit)).toEqual([170, 60, 60, 20]);
  });
});

describe('input', () => {
  it('takes a click after the HUD over it, however late the unit came', () => {
    const units: Unit[] = [];
    const { ui, seen } = world(units, {}, () => new B.Panel({ width: 100, height: 300 }));
    units.push({ name: 'a', x: 100, y: 80 });
    ui.click({ x: 90, y: 70 });
    ui.click({ x: 110, y: 70 });
    expect([seen.clicks, seen.game.filter((line) => !line.startsWith('pointermove'))]).toEqual([['a'], []]);
  });

  it('leaves the wheel and the other buttons to the game', () => {
    const { ui, seen } = world([{ name: 'a', x: 100, y: 80 }]);
    ui.wheel({ x: 100, y: 70 }, 30);
    for (const button of ['right', 'middle'] as const) ui.click({ x: 100, y: 70 }, { button });
    expect(seen.game.map((line) => line.split(' ')[0]).join()).toBe(
      'wheel,pointerdown,pointerup,pointerdown,pointerup',
    );
  });

  it.each(['mouse', 'touch'] as const)('gives the game all of a drag by %s that begins on a widget', (pointer) => {
    const { ui, seen } = world([{ name: 'a', x: 100, y: 80 }]);
    ui.drag({ x: 80, y: 70 }, { x: 120, y: 70 }, { steps: 2, pointer });
    expect([seen.clicks, seen.game]).toEqual([
      [],
      ['pointerdown 80 70', 'pointermove 100 70', 'pointermove 120 70', 'pointerup 120 70'],
    ]);
  });

  it('keeps a drag for a widget that has a use for it', () => {
    const unit = { name: 'a', x: 100, y: 80 };
    const { ui, layer, seen } = world([unit], { create: () => new B.Slider({ width: 100, height: 20 }) });
    ui.drag({ x: 60, y: 70 }, { x: 200, y: 70 });
    expect([(layer.widgetOf(unit) as B.Slider).value, seen.game]).toEqual([100, []]);
  });

  it('is worked by keys and a gamepad, and passes the audit wherever the camera is', () => {
    const units = [100, 200, 210, 410].map((x) => ({ name: `${x}`, x, y: 80 }));
    const { ui, seen } = world(units);
    for (const key of ['Tab', 'Enter']) ui.press(key);
    for (const button of ['Right', 'A'] as const) ui.gamepad(button);
    expect([seen.clicks, ui.audit()]).toEqual([['100', '200'], []]);
  });
});

describe('decluttering', () => {
  const pair = (): [Unit, Unit] => [
    { name: 'far', x: 100, y: 80, depth: 2, rank: 0 },
    { name: 'near', x: 130, y: 80, depth: 1, rank: 0 },
  ];
  const priority = (unit: Unit) => unit.rank!;

  it('fades the farther at once, which then takes no click, unless it has the priority', () => {
    const [far, near] = pair();
    const { ui, seen, box } = world([far, near], { declutter: 'fade', priority });
    ui.click({ x: 80, y: 70 });
    expect([box(far), box(near), seen.clicks]).toEqual([undefined, [100, 60, 60, 20], []]);
    far.rank = 1;
    ui.advance(400);
    expect([box(far), box(near), ui.engine.frame(16)]).toEqual([[70, 60, 60, 20], undefined, false]);
    expectEqualsFullRepaint(ui);
  });

  it.each(['fade', 'stack'] as const)('does not %s to and fro while two units jostle', (declutter) => {
    const [far, near] = pair();
    const { ui, box } = world([far, near], { declutter });
    const places = new Set<string>();
    for (let frame = 0; frame < 60; frame++) {
      // They touch at 160.
      Object.assign(near, { x: frame % 20 < 2 ? 158 : 163, depth: frame % 2 ? 1 : 3 });
      ui.advance(16);
      places.add(`${box(far)} ${box(near)?.[1]}`);
    }
    expect([...places]).toEqual([declutter === 'fade' ? 'undefined 60' : '70,38,60,20 60']);
    near.x = 200;
    ui.advance(500);
    expect(box(far)).toEqual([70, 60, 60, 20]);
  });

  it('stacks by priority, and fades what the layer has no room for', () => {
    const units = [1, 3, 0, 2].map((rank) => ({ name: `${rank}`, x: 100, y: 70, rank }));
    const { box } = world(units, { declutter: 'stack', priority });
    expect(units.map((unit) => box(unit)?.[1])).toEqual([6, 50, undefined, 28]);
  });
});

describe('at the edge', () => {
  it.each([
    [{ x: 100, y: 80 }, [70, 60], undefined],
    [{ x: 5000, y: 150 }, [330, 130], 90],
    [{ x: 200, y: -900, scale: 0.1 }, [170, 10], 0],
    [{ x: -800, y: 1150 }, [30, 270], 225],
    [{ x: 250, y: 150, behind: true }, [10, 130], 270],
    [{ x: 200, y: 150, behind: true }, [170, 270], 180],
  ])('holds %o at %o, with the angle %s', (point, corner, degrees) => {
    const unit = { name: 'a', ...point };
    const { entries, box } = world([unit], { offscreen: 'edge', padding: 10 });
    const { angle, aim } = entries.get('a')!;
    expect([box(unit), angle && Math.round((angle * 180) / Math.PI)]).toEqual([[...corner, 60, 20], degrees]);
    expect(B.transformOf(aim.call(entries.get('a'), new B.Widget())).rotation).toBe(angle ?? Math.PI);
  });
});

describe('spawn', () => {
  const number = () => new B.Widget({ width: 20, height: 10, background: 'red' });

  it('rises from a point that follows the world, over the items, and is gone after its time', () => {
    const unit = { name: 'a', x: 100, y: 80 };
    const { ui, layer } = world([unit]);
    const hit = layer.spawn(unit, number, { duration: 400, rise: 40, spread: 0 })!;
    ui.advance(0);
    expect([B.screenBounds(hit), pixelAt(ui, 100, 75)]).toEqual([
      { x: 90, y: 70, width: 20, height: 10 },
      [255, 0, 0, 255],
    ]);
    unit.x = 200;
    ui.advance(399);
    expect([B.screenBounds(hit).x, Math.round(B.screenBounds(hit).y)]).toEqual([190, 30]);
    ui.advance(1);
    expect([hit.disposed, ui.engine.frame(16)]).toEqual([true, false]);
    expectEqualsFullRepaint(ui);
  });

  it('can be read under reduced motion, and is not made where nobody would see it', () => {
    const { ui, layer } = world([]);
    ui.engine.reducedMotion = true;
    const hit = layer.spawn({ name: 'a', x: 100, y: 80 }, number)!;
    ui.advance(800);
    expect([B.screenBounds(hit).y, pixelAt(ui, 100, 25)]).toEqual([22, [255, 0, 0, 255]]);
    expect(layer.spawn({ name: 'b', x: 900, y: 80 }, number)).toBeUndefined();
  });
});
