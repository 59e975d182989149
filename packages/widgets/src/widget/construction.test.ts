import { Events, Widget, WindowBase } from 'banneret';
import { createDriver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { codeOf, mount } from '../../../../test/test-support/screen';

const names = (widget: Widget) => widget.children.map((child) => child.name);

it('captures into the innermost scope, in order, until its block ends', () => {
  const outer = new Widget();
  let inner: Widget;
  {
    using _ = outer.construction();
    inner = new Widget({ name: 'inner' }).build(() => new Widget({ name: 'leaf' }));
    new Widget({ name: 'last' });
  }
  expect([names(outer), names(inner), new Widget().parent]).toEqual([['inner', 'last'], ['leaf'], null]);
});

it('lets the parent option overrule the stack, and never captures a window', () => {
  const other = new Widget();
  const scoped = new Widget().build(() => [
    new Widget({ parent: other, name: 'a' }),
    new Widget({ parent: null }),
    new WindowBase({ parent: other }),
  ]);
  expect([names(scoped), names(other)]).toEqual([[], ['a']]);
});

it('keeps what was built before an exception, and restores the stack', () => {
  const parent = new Widget();
  expect(codeOf(() => parent.build(() => [new Widget({ name: 'kept' }), new Widget({ width: Number.NaN })]))).toBe(
    'INVALID_NUMBER',
  );
  expect([names(parent), new Widget().parent]).toEqual([['kept'], null]);
});

it('refuses a build callback that returns a promise', () => {
  expect(() => new Widget({ name: 'shop' }).build(async () => {})).toThrow(/"shop".*ASYNC_SCOPE/);
  expect(new Widget().parent).toBeNull();
});

it('clears a scope that was left open across an await, and names its widget', async () => {
  const { ui, window } = mount(() => {});
  window.name = 'tavern';
  let child: Widget;
  const slow = (async () => {
    using _ = window.construction();
    child = new Widget();
    await null;
  })();
  expect(() => ui.advance(0)).toThrow(/"tavern".*SCOPE_LEFT_OPEN/);
  expect(new Widget().parent).toBeNull();
  await slow;
  ui.advance(0);
  expect(child!.active).toBe(true);
});

class Careful extends Widget {
  ready = true;
  readyWhenActivated?: boolean;
  constructor(parent?: Widget) {
    super({ parent, used: Events.LCLICK, width: 10, height: 10 });
    parent?.build(() => {});
    this.build(() => new Widget());
    this.enable();
    expect(this.active).toBe(false);
  }
  override activate() {
    this.readyWhenActivated = this.ready;
    super.activate();
  }
}

it('activates new children of a live widget when the outermost live scope closes', () => {
  const { window, made } = mount(() => new Widget());
  let child!: Careful;
  window.build(() => {
    made.build(() => {
      child = new Careful();
    });
    expect(child.active).toBe(false);
  });
  expect([child.readyWhenActivated, child.children[0]!.active]).toEqual([true, true]);
});

it('activates a child that had no scope before the next dispatch', () => {
  const { ui, window } = mount(() => {});
  const child = new Careful(window);
  expect(ui.engine.events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 })).toBe(true);
  expect(child.readyWhenActivated).toBe(true);
});

it('keeps two engines apart', () => {
  const [a, b] = [mount(() => new Careful()), createDriver()];
  expect([a.ui.engine.events.listeners(Events.LCLICK).length, b.engine.events.listeners(Events.LCLICK).length]).toEqual(
    [1, 0],
  );
  expect(codeOf(() => b.engine.events.activateElement(a.made, Events.HOVER))).toBe('WRONG_ENGINE');
});
