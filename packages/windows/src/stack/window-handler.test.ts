import { Events, WindowBase } from 'banneret';
import { createDriver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { Probe, Swatch } from '../../../../test/test-support/probe';
import { codeOf, pixelAt } from '../../../../test/test-support/screen';

class Tavern extends WindowBase {}
class Confirm extends WindowBase {}

function stack() {
  const ui = createDriver({ width: 400, height: 300 });
  const [tavern, confirm] = [new Tavern(), new Confirm({ width: 100, height: 50 })];
  ui.engine.windows.pushWindow(tavern);
  ui.engine.windows.pushWindow(confirm);
  return { ui, windows: ui.engine.windows, tavern, confirm };
}

it('lets only the top window listen and close', () => {
  const { windows, tavern, confirm } = stack();
  expect(() => tavern.close()).toThrow(
    'Tavern cannot close while Confirm is above it; close Confirm first. [NOT_TOP_WINDOW]',
  );
  expect([windows.count, tavern.active, confirm.active]).toEqual([2, false, true]);
  confirm.close();
  expect([windows.count, tavern.active, confirm.active]).toEqual([1, true, false]);
  expect(() => confirm.close()).toThrow(/Confirm has already closed, and Tavern is the top/);
  expect(codeOf(() => new Confirm().close())).toBe('NOT_TOP_WINDOW');
});

it('finds windows by class', () => {
  const { windows, tavern, confirm } = stack();
  expect([windows.topWindow(), windows.topWindow(Confirm), windows.topWindow(Tavern)]).toEqual([
    confirm,
    confirm,
    undefined,
  ]);
  expect([
    windows.isTopWindow(confirm),
    windows.isTopWindow(tavern),
    windows.findWindows(Tavern).length,
    tavern.parent,
  ]).toEqual([true, false, 1, null]);
});

it('refuses a window twice, too many pops and things that are no window, and changes nothing', () => {
  const { windows, tavern, confirm } = stack();
  confirm.close();
  const attempts = [
    () => windows.pushWindow(tavern),
    () => windows.pushWindow(confirm),
    () => windows.pushWindow({} as any),
    () => windows.popWindows(2),
    () => windows.popWindows(-1),
    () => windows.popWindows(0.5),
  ];
  expect(attempts.map(codeOf)).toEqual([
    'WINDOW_REUSED',
    'WINDOW_REUSED',
    'INVALID_OPTION',
    'TOO_FEW_WINDOWS',
    'INVALID_NUMBER',
    'INVALID_NUMBER',
  ]);
  windows.popWindows(0);
  expect([windows.count, tavern.active]).toEqual([1, true]);
});

it('disposes of popped windows only when the frame ends', () => {
  const { ui, windows, confirm } = stack();
  windows.popWindows(2);
  expect([confirm.disposed, confirm.engine, windows.topWindow()]).toEqual([false, ui.engine, undefined]);
  ui.advance(0);
  expect(confirm.disposed).toBe(true);
});

it('takes a disposed window off the stack, wherever it is', () => {
  const { windows, tavern, confirm } = stack();
  tavern.dispose();
  expect([windows.count, tavern.disposed, confirm.active]).toEqual([1, true, true]);
});

it('centres a window that has no position, also after a resize', () => {
  const { ui, windows, tavern, confirm } = stack();
  const placed = new WindowBase({ x: 5, y: 6, width: 10, height: 10 });
  windows.pushWindow(placed);
  expect(confirm.pos).toEqual({ x: 150, y: 125, width: 100, height: 50 });
  ui.host.resize(200, 100);
  ui.advance(0);
  expect([confirm.pos.x, confirm.pos.y, tavern.width, placed.x, placed.y]).toEqual([50, 25, 200, 5, 6]);
});

it('paints covered windows, and enables the top one', () => {
  const { ui, tavern, confirm } = stack();
  new Swatch('#f00', { parent: tavern });
  for (const window of [tavern, confirm]) {
    window.disable();
    window.enable();
  }
  ui.advance(0);
  expect([pixelAt(ui, 5, 5), tavern.active, confirm.active]).toEqual([[255, 0, 0, 255], false, true]);
});

it('makes a change that a handler asks for wait for the one under way', () => {
  const { ui, windows, confirm } = stack();
  const counts: number[] = [];
  const [second, third] = [new Tavern(), new Tavern()];
  new Probe([], 'a', Events.HOVER, { parent: confirm }).on.hover = () => {
    if (confirm.active) return;
    windows.pushWindow(third);
    counts.push(windows.count);
  };
  ui.hover({ x: 160, y: 130 });
  windows.pushWindow(second);
  expect([counts, windows.count, windows.topWindow() === third, second.active]).toEqual([[3], 4, true, false]);
});

it('stops windows that keep opening more', () => {
  const { windows } = stack();
  class Hydra extends WindowBase {
    override activate() {
      windows.pushWindow(new Hydra({ width: 1, height: 1 }));
    }
  }
  expect(codeOf(() => windows.pushWindow(new Hydra()))).toBe('NEVER_SETTLES');
});

it('knows the top of a stack of any height, and that an empty one has none', () => {
  const { windows, tavern, confirm } = stack();
  const third = new Confirm();
  windows.pushWindow(third);
  expect([tavern, confirm, third].map((window) => windows.isTopWindow(window))).toEqual([false, false, true]);
  windows.popWindows(3);
  expect(windows.isTopWindow(windows.topWindow()!)).toBe(false);
});

it('lets keys move the focus in a window, unless it is told not to', () => {
  expect([new Tavern().navigable, new Tavern({ navigable: false }).navigable]).toEqual([true, false]);
});

it('disposes of a window that was never pushed, or whose push is still waiting', () => {
  const { windows, confirm } = stack();
  const [spare, late, third] = [new Tavern(), new Tavern(), new Tavern()];
  spare.dispose();
  third.activate = () => {
    windows.pushWindow(late);
    late.dispose();
  };
  confirm.deactivate = () => {};
  windows.pushWindow(third);
  expect([spare.disposed, late.disposed, windows.count, windows.isTopWindow(third)]).toEqual([true, true, 3, true]);
});

it('disposes of popped windows from the top down, and of each only once', () => {
  const { ui, windows, tavern, confirm } = stack();
  const log: string[] = [];
  const third = new WindowBase();
  windows.pushWindow(third);
  for (const window of [tavern, confirm, third]) {
    window.dispose = () => {
      log.push(`${window}`);
      WindowBase.prototype.dispose.call(window);
    };
  }
  third.dispose();
  windows.popWindows(2);
  ui.engine.frame(0);
  expect(log).toEqual(['WindowBase', 'Confirm', 'Tavern']);
});

it('leaves the top window alone when one below it goes', () => {
  const { tavern, confirm } = stack();
  confirm.deactivate();
  tavern.dispose();
  expect(confirm.active).toBe(false);
});

it('takes no other window when the one to dispose of has closed meanwhile', () => {
  const { windows, confirm } = stack();
  const third = new Tavern();
  third.activate = () => {
    third.close();
    third.dispose();
  };
  windows.pushWindow(third);
  expect([windows.count, windows.topWindow(), third.disposed]).toEqual([2, confirm, true]);
});

it('paints everything again on totalRedraw, and refuses simpleRedraw from inside a paint', () => {
  const { ui, windows, tavern } = stack();
  const swatch = new Swatch('red', { parent: tavern });
  ui.engine.frame(0);
  windows.totalRedraw();
  expect([windows.simpleRedraw(), windows.simpleRedraw(), swatch.paints]).toEqual([true, false, 2]);
  swatch.paint = () => windows.simpleRedraw();
  swatch.redraw();
  expect(codeOf(() => windows.simpleRedraw())).toBe('FRAME_REENTERED');
});

it('says what was wrong in each refusal', () => {
  const { windows, tavern, confirm } = stack();
  expect(() => windows.pushWindow(new Swatch('red') as any)).toThrow('pushWindow got Swatch; give a WindowBase.');
  expect(() => windows.pushWindow(tavern)).toThrow('Tavern was already pushed');
  expect(() => windows.popWindows(-1)).toThrow('popWindows got -1');
  expect(() => windows.popWindows(3)).toThrow('popWindows(3) found only 2');
  expect(() => new Confirm().close()).toThrow('Confirm cannot close, because it was never pushed');
  windows.popWindows(2);
  expect(() => confirm.close()).toThrow('Confirm has already closed; close it only once.');
});

it('does not disturb the top window for a push that was disposed while it waited', () => {
  const { windows } = stack();
  const [late, third] = [new Tavern(), new Tavern()];
  let stops = 0;
  third.deactivate = () => void stops++;
  third.activate = () => {
    windows.pushWindow(late);
    late.dispose();
  };
  windows.pushWindow(third);
  expect(stops).toBe(0);
});

it('keeps a window whole until its turn comes, if it is disposed during another change', () => {
  const { windows, tavern } = stack();
  const third = new Tavern();
  let disposedAtOnce: boolean | undefined;
  third.activate = () => {
    tavern.dispose();
    disposedAtOnce = tavern.disposed;
  };
  windows.pushWindow(third);
  expect([disposedAtOnce, tavern.disposed, windows.count]).toEqual([false, true, 2]);
});

it('has no size from the screen before it is on one', () => {
  expect(new Tavern().measureContent(100, undefined as any)).toEqual({ width: 0, height: 0 });
});
