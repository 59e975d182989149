import { Actions, Events, startTimer, Widget, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe, Swatch } from '../../../../test/test-support/probe';
import { codeOf, mount, pixelAt } from '../../../../test/test-support/screen';

function family() {
  const { ui, window, made } = mount(() =>
    new Widget({ x: 10, y: 20 }).build(() => new Swatch('#f00', { x: 1, y: 2, used: Events.LCLICK })),
  );
  return {
    ui,
    window,
    parent: made,
    child: made.children[0]!,
    clickable: () => ui.engine.events.listeners(Events.LCLICK),
  };
}

describe('the cascade', () => {
  it('has the bits of the contract', () => {
    expect(Actions).toEqual({
      NO_ACTIONS: 0,
      ACTIVATE: 1,
      DEACTIVATE: 2,
      UPDATE: 4,
      SHOWALL: 8,
      SHARE_POS: 16,
      ALL_ACTIONS: 31,
    });
  });

  it('forgets a narrowed mask after disable and enable', () => {
    const { child } = family();
    child.recActions = Actions.SHOWALL;
    child.disable();
    expect([child.recActions, child.active]).toEqual([0, false]);
    child.enable();
    expect([child.recActions, child.active]).toEqual([31, true]);
  });

  it('does not activate an enabled widget whose parent is inactive, or that is in no engine', () => {
    const { parent, child } = family();
    parent.deactivate();
    child.enable();
    const loose = new Widget();
    loose.activate();
    expect([child.active, loose.active]).toEqual([false, false]);
  });

  it('keeps a child without DEACTIVATE listening under a dialog, until its window is popped', () => {
    const { ui, child, clickable } = family();
    child.recActions = 31 - Actions.DEACTIVATE;
    ui.engine.windows.pushWindow(new WindowBase());
    expect(clickable()).toEqual([child]);
    ui.engine.windows.popWindows(2);
    expect(clickable()).toEqual([]);
  });

  it('leaves a child without SHARE_POS where it is, and brings a disabled one back at its offset', () => {
    const { parent, child } = family();
    child.recActions = 31 - Actions.SHARE_POS;
    parent.moveBy(5, 5);
    expect([child.pos.x, child.pos.y, child.x, child.y]).toEqual([11, 22, -4, -3]);
    child.disable();
    parent.moveTo(100, 100);
    child.enable();
    expect(child.pos).toEqual({ x: 96, y: 97, width: 20, height: 20 });
  });

  it('repaints what a write of the mask changes', () => {
    const { ui, child } = family();
    expect(pixelAt(ui, 15, 25)).toEqual([255, 0, 0, 255]);
    child.recActions = 31 - Actions.SHOWALL;
    ui.advance(0);
    expect(pixelAt(ui, 15, 25)).toEqual([0, 0, 0, 0]);
  });

  it('goes on past an override that throws, and reports it', () => {
    const errors: unknown[] = [];
    const { made } = mount(
      () => [Object.assign(new Widget(), { activate: () => expect.unreachable() }), new Widget()],
      { onError: (error) => errors.push(error) },
    );
    expect([errors.length, made[1]!.active]).toEqual([1, true]);
  });
});

describe('the tree', () => {
  it('refuses a cycle, a window as a child, a stranger and a disposed widget, and changes nothing', () => {
    const { parent, child } = family();
    const gone = new Widget();
    gone.dispose();
    const attempts = [
      () => child.addChild(parent),
      () => child.addChild(child),
      () => child.addChild(new WindowBase()),
      () => child.removeChild(parent),
      () => child.addChild(gone),
      () => gone.addChild(child),
      () => new Widget({ parent: gone }),
    ];
    expect(attempts.map(codeOf)).toEqual([
      'CYCLE',
      'CYCLE',
      'WINDOW_AS_CHILD',
      'NOT_A_CHILD',
      'DISPOSED',
      'DISPOSED',
      'DISPOSED',
    ]);
    expect([child.parent, child.active]).toEqual([parent, true]);
  });

  it.each([Number.NaN, Infinity, '5', null])('refuses %s as a position or a size, where it is given', (bad: any) => {
    const widget = new Widget({ name: 'w' });
    const attempts = [
      () => new Widget({ x: bad }),
      () => new Widget({ height: bad }),
      () => widget.moveTo(0, bad),
      () => widget.moveBy(bad, 0),
      () => widget.resize(bad, 1),
      () => Object.assign(widget, { width: bad }),
    ];
    expect(new Set(attempts.map(codeOf))).toEqual(new Set(['INVALID_NUMBER']));
    expect(widget.pos).toEqual({ x: 0, y: 0, width: 0, height: 0 });
  });

  it('disposes a subtree whatever its masks say, timers included, and tells each descendant once', () => {
    const { ui, parent, child, clickable } = family();
    let disposals = 0;
    const dispose = child.dispose.bind(child);
    Object.assign(child, { recActions: 0, dispose: () => ++disposals && dispose() });
    startTimer(child, 10, () => expect.unreachable());
    parent.dispose();
    parent.dispose();
    ui.advance(50);
    expect([clickable(), ui.engine.stage.timerCount, disposals, parent.parent, child.disposed]).toEqual([
      [],
      0,
      1,
      null,
      true,
    ]);
  });

  it('gives a snapshot of its children', () => {
    const parent = new Widget().build(() => Array.from({ length: 9 }, () => new Widget()));
    for (const child of parent.children) child.dispose();
    expect(parent.children).toEqual([]);
  });

  it('works at 256 levels, and refuses a tree 10,000 deep at the next', () => {
    const log: string[] = [];
    const { ui, made } = mount((window) => {
      let deepest: Widget = window;
      for (let level = 2; level <= 256; level++)
        deepest = new Probe(log, `${level}`, Events.LCLICK, { parent: deepest });
      return deepest;
    });
    ui.pointerDown({ x: 1, y: 1 });
    expect(log).toEqual(['256 clickPressed']);
    expect(codeOf(() => new Widget({ parent: made }))).toBe('LIMIT_EXCEEDED');
    expect(codeOf(() => made.parent!.addChild(new Widget().build(() => new Widget())))).toBe('LIMIT_EXCEEDED');
  });

  it('holds a million children', () => {
    const { ui, made } = mount(() =>
      new Widget().build(() => {
        for (let at = 0; at < 1e6; at++)
          new Widget({ x: at % 1000, y: Math.floor(at / 1000), width: 1, height: 1, used: Events.LCLICK });
      }),
    );
    expect(ui.engine.events.receiverAt({ x: 7, y: 3 }, Events.LCLICK) === made.children[3007]).toBe(true);
    made.disposeChildren();
    expect(ui.engine.events.listeners(Events.LCLICK)).toHaveLength(0);
  });

  it('leaves every name free for the fields of a subclass', () => {
    expect(Object.getOwnPropertyNames(new Widget())).toEqual([]);
  });
});
