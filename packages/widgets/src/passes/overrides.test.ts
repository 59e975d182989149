import { Actions, Button, Events, Menu, TextInput, Widget, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Probe } from '../../../../test/test-support/probe';
import { codeOf, mount } from '../../../../test/test-support/screen';

/** Runs `action` once, after the next call of `method`. */
function after(widget: Widget, method: 'activate' | 'deactivate' | 'dispose', action: () => void) {
  widget[method] = () => {
    delete (widget as Partial<Widget>)[method];
    widget[method]();
    action();
  };
}

function fail(): never {
  throw new Error('from an override');
}

function family() {
  const errors: unknown[] = [];
  const log: string[] = [];
  const { ui, window, made } = mount(
    () => new Widget().build(() => [...'abcde'].map((name, at) => new Probe(log, name, Events.LCLICK, { x: at * 50 }))),
    { onError: (error) => errors.push(error) },
  );
  const [a, b, c] = made.children as Probe[];
  const listening = () => ui.engine.events.listeners(Events.LCLICK).map((it) => (it as Widget).name);
  return { ui, window, parent: made, a: a!, b: b!, c: c!, log, errors, listening };
}

describe('a child that is raised during a cascade', () => {
  it('is still activated', () => {
    const { parent, a, b, listening } = family();
    parent.deactivate();
    after(a, 'activate', () => b.bringToFront());
    parent.activate();
    expect(listening().sort().join('')).toBe('abcde');
    expect(parent.children.map(({ name }) => name).join('')).toBe('acdeb');
  });

  it('is still deactivated', () => {
    const { ui, a, b, listening } = family();
    after(a, 'deactivate', () => b.bringToFront());
    ui.engine.windows.pushWindow(new WindowBase());
    expect(listening()).toEqual([]);
  });

  it('is still disposed', () => {
    const { parent, a, b } = family();
    after(a, 'dispose', () => b.bringToFront());
    parent.dispose();
    expect(b.disposed).toBe(true);
  });
});

describe('an override that throws', () => {
  it.each(['dispose', 'disposeChildren'] as const)('does not keep its siblings from %s', (call) => {
    const { parent, a, listening } = family();
    const { children } = parent;
    a.dispose = fail;
    expect(() => parent[call]()).toThrow('from an override');
    expect(children.map(({ disposed }) => disposed)).toEqual([true, true, true, true, true]);
    expect(listening()).toEqual([]);
  });

  it('loses no later cancel, even if its tree left the engine meanwhile', () => {
    const first = family();
    after(first.a, 'deactivate', () => {
      first.window.removeChild(first.parent);
      first.b.deactivate = fail;
    });
    codeOf(() => first.parent.deactivate());
    const { ui, a, log } = family();
    ui.engine.events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 });
    a.disable();
    expect(log).toEqual(['a clickPressed', 'a clickCancel']);
  });

  it('is reported when it is hitBounds, and costs no other receiver its place', () => {
    const { ui, parent, a, errors } = family();
    a.addUsedEvents(Events.TIME);
    const bad = new Widget({ parent, used: Events.TIME });
    bad.receiveEvent = () => false;
    Object.defineProperty(bad, 'hitBounds', { get: fail });
    ui.advance(0);
    bad.addUsedEvents(Events.LCLICK);
    ui.engine.events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 });
    expect(ui.engine.events.listeners(Events.TIME)).toEqual([bad, a]);
    expect(errors.length).toBeGreaterThan(0);
  });

  it('leaves later errors visible when it is reached by a focus that waited', () => {
    const { ui, window } = mount(() => {});
    window.revealArea = fail;
    new Button({ parent: window }).focus();
    expect(() => ui.engine.events.dispatchTimer(1)).toThrow('from an override');
    ui.engine.post(fail);
    expect(() => ui.engine.frame(0)).toThrow('from an override');
  });
});

describe('an override that changes the tree', () => {
  it('cannot close a cycle while its widget is being moved', () => {
    const { a, b } = family();
    after(a, 'deactivate', () => a.addChild(b));
    expect(codeOf(() => b.addChild(a))).toBe('CYCLE');
    expect([a.parent, b.parent]).toEqual([null, a]);
  });

  it('may dispose of the window that is about to cover it', () => {
    const { ui, window, a } = family();
    const next = new WindowBase();
    after(a, 'deactivate', () => next.dispose());
    ui.engine.windows.pushWindow(next);
    expect([ui.engine.windows.count, window.active, a.active, next.active]).toEqual([1, true, true, false]);
  });

  it.each(['itself', 'its parent'])('stays silent if it opens a dialog first, when %s is enabled', (which) => {
    const { ui, parent, a, listening } = family();
    const enabled = which === 'itself' ? a : parent;
    enabled.disable();
    a.activate = () => {
      ui.engine.windows.pushWindow(new WindowBase());
      Widget.prototype.activate.call(a);
    };
    enabled.enable();
    expect(listening()).toEqual([]);
  });

  it('stays silent if it disables its widget first', () => {
    const { parent, a, listening } = family();
    parent.deactivate();
    a.activate = () => {
      a.disable();
      Widget.prototype.activate.call(a);
    };
    parent.activate();
    expect(listening().join('')).toBe('edcb');
  });

  it('may move its widget out of a subtree that is on its way out', () => {
    const { window, parent, a, listening } = family();
    const inner = new Widget({ parent: a, name: 'inner', used: Events.LCLICK });
    a.recActions = Actions.ACTIVATE;
    after(a, 'deactivate', () => window.addChild(a));
    parent.dispose();
    expect([inner.disposed, listening()]).toEqual([false, ['inner', 'a']]);
  });

  it('cannot leave a new child listening in a subtree that is on its way out', () => {
    const { parent, a, b, listening } = family();
    after(b, 'deactivate', () => new Widget({ parent: a, used: Events.LCLICK }).activate());
    b.recActions = Actions.NO_ACTIONS;
    parent.parent?.removeChild(parent);
    expect(listening()).toEqual([]);
  });
});

describe('a focus that waits', () => {
  it('is given up by blur', () => {
    const { ui, window } = mount(() => {});
    const field = new TextInput({ parent: window });
    field.focus();
    field.blur();
    ui.advance(0);
    expect(field.focused).toBe(false);
  });

  it('returns to the field from which a menu was opened, after a dialog has closed that menu', () => {
    const { ui, made } = mount(() => ({ owner: new Button(), field: new TextInput({ y: 50 }) }));
    made.field.focus();
    new Menu({ owner: made.owner, items: [{ text: 'Rest' }] });
    ui.advance(0);
    ui.engine.windows.pushWindow(new WindowBase());
    ui.engine.windows.popWindows(1);
    expect(made.field.focused).toBe(true);
  });
});

it('runs no handler inside the constructor of a child of a greyed widget', () => {
  const { ui, a, log } = family();
  a.addUsedEvents(Events.HOVER);
  ui.engine.events.dispatchMouseMoved({ x: 5, y: 5 });
  ui.engine.events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 });
  a.on.clickCancel = () => log.push(`made ${new Widget({ parent: a })}`);
  a.setInputEnabled(false);
  expect(log.slice(2)).toEqual(['a clickCancel', 'made Widget', 'a hover false']);
});

it('cancels a press when the end of its drag opens a dialog', () => {
  const { ui, a, log } = family();
  a.addUsedEvents(Events.DRAG);
  a.on.dragEnded = () => ui.engine.windows.pushWindow(new WindowBase());
  ui.engine.events.dispatchMouseLeftButtonPressed({ x: 5, y: 5 });
  ui.engine.events.dispatchMouseMoved({ x: 25, y: 5 });
  ui.engine.events.dispatchMouseLeftButtonReleased({ x: 25, y: 5 });
  expect(log.slice(2)).toEqual(['a dragEnded true', 'a clickCancel']);
});
