import { Actions, Events, Widget, WindowBase } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { Probe } from '../../../../test/test-support/probe';
import { mount } from '../../../../test/test-support/screen';

const WITHOUT_ACTIVATE = Actions.ALL_ACTIONS - Actions.ACTIVATE;

describe('a child without ACTIVATE', () => {
  it('stays silent when its parent is activated, and answers a direct call', () => {
    const { window, made } = mount(() => [new Widget(), new Widget()]);
    window.deactivate();
    made[0]!.recActions = WITHOUT_ACTIVATE;
    window.activate();
    expect(made.map(({ active }) => active)).toEqual([false, true]);
    made[0]!.activate();
    expect(made[0]!.active).toBe(true);
  });

  it('stays silent when it is added to a live parent', () => {
    const { window } = mount(() => {});
    const child = Object.assign(new Widget(), { recActions: WITHOUT_ACTIVATE });
    window.addChild(child);
    expect(child.active).toBe(false);
  });
});

describe('an inactive widget', () => {
  it('does not cascade when it is deactivated again', () => {
    const { window, made } = mount(() => new Widget());
    window.deactivate();
    made.activate();
    window.deactivate();
    expect(made.active).toBe(true);
  });

  it('is not told to deactivate when it is removed', () => {
    const { window, made } = mount(() => new Widget());
    made.deactivate();
    const deactivate = vi.spyOn(made, 'deactivate');
    window.removeChild(made);
    expect(deactivate).not.toHaveBeenCalled();
  });

  it('does not activate a child that is added to it, even for a moment', () => {
    const { window } = mount(() => {});
    const child = new Widget();
    const activate = vi.spyOn(child, 'activate');
    window.deactivate();
    window.addChild(child);
    expect(activate).not.toHaveBeenCalled();
  });
});

describe('a change that changes nothing', () => {
  it('paints nothing: raising the last child, or moving to where it is', () => {
    const { ui, made } = mount(() => [new Probe([], 'a', 0), new Probe([], 'b', 0, { x: 5, y: 6 })]);
    made[1]!.bringToFront();
    made[1]!.moveTo(5, 6);
    expect(ui.engine.frame(0)).toBe(false);
  });

  it('does not tell a widget that a layout only moves that its size has changed', () => {
    const { made } = mount(() => new Widget({ width: 10, height: 10 }));
    const sizeChanged = vi.spyOn(made, 'sizeChanged');
    made.setBounds(3, 4, 10, 10);
    expect(sizeChanged).not.toHaveBeenCalled();
  });
});

it('finds the first of many buttons after it has moved', () => {
  const log: string[] = [];
  const { ui, made } = mount(() =>
    Array.from({ length: 40 }, (_, at) => new Probe(log, `p${at}`, Events.LCLICK, { x: at * 5, width: 5, height: 5 })),
  );
  for (let event = 0; event < 20; event++) ui.click({ x: 300, y: 200 });
  made[0]!.moveTo(300, 200);
  ui.click({ x: 300, y: 200 });
  expect(log).toEqual(['p0 clickPressed', 'p0 clickReleased']);
});

it('throws what an override throws when there is no engine to report it to', () => {
  const parent = new Widget().build(() => {
    new Widget().themeChanged = () => {
      throw new Error('in themeChanged');
    };
  });
  expect(() => parent.overrideTheme({ radius: 1 })).toThrow('in themeChanged');
});

it('raises and restyles a widget that has no parent', () => {
  const loose = new Widget();
  loose.bringToFront();
  loose.overrideTheme({ radius: 1 });
  expect(loose.theme.radius).toBe(1);
});

it('names both widgets when it refuses a parent', () => {
  const [a, gone] = [new Widget({ name: 'a' }), new Widget({ name: 'gone' })];
  const b = new Widget({ name: 'b', parent: a });
  gone.dispose();
  expect(() => a.addChild(gone)).toThrow('Widget "gone" cannot join Widget "a": Widget "gone" was disposed');
  expect(() => a.addChild(new WindowBase())).toThrow('WindowBase cannot be a child of Widget "a"; use pushWindow.');
  expect(() => b.addChild(a)).toThrow('Widget "a" cannot be a child of Widget "b", which it holds');
  expect(() => a.removeChild(gone)).toThrow('Widget "gone" is not a child of Widget "a"');
});

it('has the tokens of its theme option from its constructor on', () => {
  const parent = new Widget({ theme: { radius: 1 } });
  expect([parent.theme.radius, new Widget({ parent }).theme.radius, parent.name]).toEqual([1, 1, '']);
});

it.each(['x', 'y', 'used', 'paintMargin'])('names the option %s when it is no number', (option) => {
  expect(() => new Widget({ [option]: Number.NaN })).toThrow(`Widget got NaN for ${option};`);
});
