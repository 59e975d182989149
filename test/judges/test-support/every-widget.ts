// Every widget that the toolkit exports, and one way to use any of them.
import * as B from 'banneret';
import * as R from 'banneret/react';
import type { DriverOptions } from 'banneret/testing';
import { createElement } from 'react';
import { mount } from '../../test-support/screen';

const SCROLLED = { width: 300, height: 300 };
const options = ['a', 'b'];
const items = [{ text: 'a' }];
const units = [20, 30, 400].map((x) => ({ x, y: 40 }));
const rows: B.RowSource<string, B.Label> = {
  count: () => 20,
  valueAt: String,
  positionOf: Number,
  createRow: () => new B.Label(),
  bindRow: () => {},
};

/** The least that each needs to work, and the second argument of its constructor if it takes one. */
export const WIDGETS: Record<string, [options: object, collaborator?: object]> = {
  Widget: [{}],
  Control: [{}],
  Container: [{}],
  Panel: [{}],
  SafeArea: [{}],
  Row: [{}],
  Column: [{}],
  Grid: [{}],
  Label: [{ text: 'a' }],
  RichLabel: [{ text: '[link=a]a link[/link]' }],
  Picture: [{}],
  Button: [{ text: 'a', toggle: true }],
  Toggle: [{}, { size: () => ({ width: 16, height: 16 }), paint: () => {} }],
  Checkbox: [{}],
  Switch: [{}],
  Slider: [{}],
  ProgressBar: [{}],
  RadioGroup: [{ options }],
  Select: [{ options }],
  Tabs: [{ options }],
  TextBox: [{}],
  TextInput: [{}],
  TextArea: [{}],
  NumberInput: [{ width: 110 }],
  Scroller: [{ width: 100, height: 70 }, { measure: () => ({ width: 500, height: 500 }) }],
  VirtualList: [{ width: 100, height: 70 }, rows],
  ScrollView: [{ width: 100, height: 70 }],
  ListView: [{ width: 100, height: 70, count: 20, createRow: rows.createRow, bindRow: rows.bindRow }],
  Table: [{ width: 100, height: 100, rows: [...'abcdefghij'], columns: [{ text: 'a', cell: String }] }],
  TreeView: [{ width: 100, height: 70, items: [...'abcdefghij'].map((text) => ({ text, children: [{ text }] })) }],
  GridView: [
    {
      width: 100,
      height: 70,
      count: 40,
      cellWidth: 40,
      cellHeight: 32,
      createCell: rows.createRow,
      bindCell: rows.bindRow,
    },
  ],
  RadialProgress: [{ value: 0.4, text: 'a' }],
  ShortcutGlyph: [{ shortcut: 'accept' }],
  RebindButton: [{ shortcut: 'jump', width: 100 }],
  Joystick: [{ width: 80, height: 80 }],
  WorldLayer: [{ items: units, project: ({ x = 0, y = 0 }) => ({ x, y }), create: () => new B.Button({ text: '•' }) }],
  ZoomView: [{ width: 100, height: 70 }],
  Pane: [{ title: 'a' }],
  RadialMenu: [{ items }],
  OnScreenKeyboard: [{}],
  Slot: [{ item: 1, look: () => ({ text: 'a' }) }],
  Tooltip: [{ text: 'a' }],
  ContextMenu: [{ items }],
  HoldPopup: [{ content: () => {} }],
  FloatingPanel: [{}],
  Popup: [{}],
  Menu: [{ items }],
  WindowBase: [{}],
  Dialog: [{}],
  Toast: [{ text: 'a' }],
  Inspector: [{}],
};

const SECOND_ARGUMENTS: Record<string, string> = { Toggle: 'mark', Scroller: 'content', VirtualList: 'source' };

/** A small screen on which to make widgets by name, and use them by every kind of input. */
export function workbench(driverOptions: DriverOptions = {}) {
  const { ui, window } = mount(() => {}, { width: 120, height: 110, ...driverOptions });
  const { engine } = ui;
  return {
    ui,
    window,
    /** The stock component. One whose class takes a second argument gets that as a prop. */
    componentFor: (name: string) => (R as any)[name],
    propsFor(name: string): object {
      if (name === 'OnScreenKeyboard') window.addUsedEvents(B.Events.TEXTINPUT);
      const [good, collaborator] = WIDGETS[name]!;
      const children = /^(Scroll|Zoom)View$/.test(name) ? createElement(R.Widget, SCROLLED) : undefined;
      return { ...good, children, ...(collaborator && { [SECOND_ARGUMENTS[name]!]: collaborator }) };
    },
    make(name: string, given: object): B.Widget {
      const [good, collaborator] = WIDGETS[name]!;
      if (name === 'OnScreenKeyboard') window.addUsedEvents(B.Events.TEXTINPUT);
      const widget = new (B as any)[name]({ parent: window, owner: window, engine, ...good, ...given }, collaborator);
      if (widget instanceof B.ScrollView || widget instanceof B.ZoomView) new B.Widget({ parent: widget, ...SCROLLED });
      return widget;
    },
    /** `pause` is called at the moments that are worth a look. */
    use(widget: B.Widget, pause: () => unknown = () => ui.outline()): void {
      if (widget instanceof B.WindowBase && !widget.engine) engine.windows.pushWindow(widget);
      ui.advance(0);
      const x = Math.min(widget.pos.x + 10, 110);
      const y = Math.min(widget.pos.y + 10, 100);
      ui.hover({ x, y });
      engine.frame(1000);
      pause();
      ui.click({ x, y });
      if (!engine.events.focused && !widget.disposed) ui.press('Tab');
      ui.type('1');
      for (const key of ['ArrowRight', 'ArrowDown', 'Enter', 'Ctrl+Enter']) ui.press(key);
      pause();
      ui.doubleClick({ x, y: y + 40 });
      ui.wheel({ x, y }, 30);
      ui.click({ x, y }, { button: 'right' });
      pause();
      ui.press('Escape');
    },
    leftovers: () => [...window.children, ...engine.windows.overlay.children].map(String),
  };
}
