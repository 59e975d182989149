import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { WIDGETS, workbench } from '../../../../test/judges/test-support/every-widget';
import { mount } from '../../../../test/test-support/screen';

describe.each(Object.keys(WIDGETS))('%s', (name) => {
  it.each(['constructed', 'configured'])(
    'hears once of the pointer and the focus coming and going, if %s so',
    (how) => {
      const { ui, make } = workbench({ width: 600, height: 400 });
      const outside = new B.Button({ parent: ui.engine.windows.overlay, x: -50 });
      const heard = { hover: [] as boolean[], focus: [] as boolean[] };
      const callbacks = {
        onHover: (on: boolean) => heard.hover.push(on),
        onFocus: (on: boolean) => heard.focus.push(on),
      };
      const widget = make(name, { width: 110, height: 60, ...(how === 'constructed' && callbacks) });
      if (widget instanceof B.WindowBase) ui.engine.windows.pushWindow(widget);
      const inner = new B.Button({ parent: widget, width: 8, height: 8 });
      ui.advance(0);
      outside.focus();
      if (how === 'configured') B.configure(widget, callbacks);
      heard.focus = [];

      widget.focus();
      inner.focus();
      const { x, y, width, height } = widget.pos;
      for (const share of [0.05, 0.5, 0.95]) ui.hover({ x: x + width * share, y: y + height * share });
      outside.focus();
      expect(heard).toEqual({ hover: [true], focus: [true, false] });
      B.configure(widget, { visible: false });
      ui.advance(0);
      expect(heard.hover).toEqual([true, false]);
    },
  );
});

it('tells the inner widget and the outer one, and leaves the hover to what is behind', () => {
  const log: string[] = [];
  const onHover = (name: string) => (on: boolean) => log.push(`${name} ${on}`);
  const { ui, made } = mount(() => {
    const behind = new B.Button({ width: 100, height: 100 });
    new B.Widget({ width: 100, height: 100, onHover: onHover('outer') }).build(
      () => new B.Button({ onHover: onHover('inner') }),
    );
    return behind;
  });
  ui.hover({ x: 5, y: 5 });
  ui.hover({ x: 80, y: 80 });
  expect(made.controlState).toBe('hover');
  ui.hover({ x: 200, y: 80 });
  expect(log).toEqual(['inner true', 'outer true', 'inner false', 'outer false']);
});

it('counts a panel inside a widget as part of it, for onHover and for its style', () => {
  const log: boolean[] = [];
  const style = { ':hover': { height: 120 } };
  const { ui, made } = mount(() =>
    new B.Widget({ width: 100, style: [{ height: 100 }, style], onHover: (on) => log.push(on) }).build(
      () => new B.Panel({ width: 50, height: 50 }),
    ),
  );
  const heights = [5, 80, 5, 200].map((x) => {
    ui.hover({ x, y: 5 });
    return made.height;
  });
  expect(heights).toEqual([120, 120, 120, 100]);
  expect(log).toEqual([true, false]);
});
