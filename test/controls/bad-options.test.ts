import * as toolkit from 'banneret';
import { alert, BanneretError, confirm, Label, prompt, Widget } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../test-support/screen';

const COMMON = 'x y width height minWidth maxHeight grow alignSelf columnSpan anchor theme used paintMargin';
const TEXT = 'text color fontSize align verticalAlign maxLines direction outline shadow';
const FIELD = 'value placeholder align onChange onSubmit';
const LIST = 'rowHeight selectionMode value onChange onActivate onScroll';
const STACK = 'padding gap align justify';
const options = ['a', 'b'];
const items = [{ text: 'a' }];
const rows = {
  count: () => options.length,
  valueAt: (position) => options[position],
  positionOf: (value) => options.indexOf(value),
  createRow: () => new Label(),
  bindRow: () => {},
};

/** Every widget that a program can construct: options that are good, the names of its own further ones, and any second argument. */
const WIDGETS: Record<string, [good: object, more: string, collaborator?: object]> = {
  Widget: [{}, ''],
  Control: [{}, ''],
  Container: [{}, 'padding'],
  Panel: [{}, 'padding background'],
  Row: [{}, STACK],
  Column: [{}, STACK],
  Grid: [{ columns: 2 }, 'padding gap rowGap align'],
  Label: [{ text: 'a' }, `${TEXT} heading`],
  RichLabel: [{ text: '[link=a]a[/link]' }, `${TEXT} icons onLink`],
  Picture: [{}, 'image fit sheet frame animation onError'],
  Button: [{ text: 'a' }, 'variant shortcut onClick onChange'],
  Toggle: [{}, 'text checked onChange', { size: () => ({ width: 8, height: 8 }), paint: () => {} }],
  Checkbox: [{}, 'text checked onChange'],
  Switch: [{}, 'text checked onChange'],
  Slider: [{}, 'min max step value orientation onChange'],
  ProgressBar: [{}, 'min max value text color'],
  RadioGroup: [{ options }, 'value gap orientation onChange'],
  Select: [{ options }, 'value placeholder onChange'],
  Tabs: [{ options }, 'value padding onChange'],
  TextBox: [{}, 'placeholder align direction'],
  TextInput: [{}, `${FIELD} maxLength direction filter validate`],
  TextArea: [{}, `${FIELD} lines validate`],
  NumberInput: [{}, `${FIELD} min max step`],
  Scroller: [{}, 'onScroll', { measure: () => ({ width: 500, height: 500 }) }],
  VirtualList: [{}, LIST, rows],
  ScrollView: [{}, 'orientation padding onScroll'],
  ListView: [{ count: 3, createRow: () => new Label(), bindRow: () => {} }, `${LIST} rowPadding`],
  Table: [{ rows: [1], columns: [{ text: 'a', cell: String }] }, `${LIST} sort onSort`],
  TreeView: [{ items }, `${LIST} onExpand`],
  Slot: [{ item: 1, look: () => ({ text: 'a' }) }, 'accepts onDrop onChange onClick'],
  Tooltip: [{ text: 'a' }, 'delay'],
  ContextMenu: [{ items }, ''],
  HoldPopup: [{ content: () => {} }, ''],
  FloatingPanel: [{}, 'owner target padding'],
  Popup: [{}, 'owner target onClose'],
  Menu: [{ items }, 'owner target onClose'],
  WindowBase: [{}, ''],
  Dialog: [{}, 'title padding onClose'],
  Toast: [{ text: 'a' }, 'engine variant duration'],
  Inspector: [{}, 'engine width'],
};
const JUNK = [-1, Number.NaN, 'junk', { junk: 1 }, [7]];

function bench() {
  const { ui, window } = mount(() => {}, { width: 120, height: 80 });
  const { engine } = ui;
  const make = (name: string, given: object): Widget =>
    new (toolkit as any)[name](
      { parent: window, owner: window, engine, ...WIDGETS[name]![0], ...given },
      WIDGETS[name]![2],
    );
  const leftovers = () => [...window.children, ...engine.windows.overlay.children].map(String);
  return { ui, make, leftovers };
}

it('covers every widget that the toolkit exports', () => {
  const exported = Object.entries<any>(toolkit).filter(
    ([, value]) => value === Widget || value?.prototype instanceof Widget,
  );
  expect(exported.map(([name]) => name).sort()).toEqual(Object.keys(WIDGETS).sort());
});

describe.each(Object.entries(WIDGETS))('%s', (name, [good, more]) => {
  it('refuses junk by name and leaves nothing behind, or else works with it', () => {
    const { ui, make, leftovers } = bench();
    const own = name === 'Toast' || name === 'Inspector';
    const keys = [...(own ? [] : COMMON.split(' ')), ...Object.keys(good), ...more.split(' ')].filter(Boolean);
    const faults: string[] = [];
    for (const key of keys) {
      for (const junk of JUNK) {
        const fault = (what: unknown) => faults.push(`${key}: ${JSON.stringify(junk)}: ${what}`);
        let widget: Widget | undefined;
        try {
          widget = make(name, { [key]: junk });
          if (widget instanceof toolkit.WindowBase) ui.engine.windows.pushWindow(widget);
          ui.click({ x: 8, y: 8 });
          ui.type('1\n');
          ui.click({ x: 8, y: 8 }, { button: 'right' });
          ui.outline();
          widget.dispose();
        } catch (error) {
          const helps = error instanceof BanneretError && error.message.startsWith(name) && /; \w/.test(error.message);
          if (widget || !helps) fault(error);
          widget?.dispose();
        }
        if (leftovers().length > 0) return expect.fail(`${key}: ${junk} left ${leftovers()}; ${faults}`);
      }
    }
    expect(faults).toEqual([]);
  });
});

it.each([
  ['Slider', { min: 5, max: 1 }, /min 5 above max 1; swap/],
  ['ProgressBar', { min: 5, max: 1 }, /min 5 above max 1; swap/],
  ['NumberInput', { min: 5, max: 1 }, /min of 5 above its max of 1; swap/],
  ['Checkbox', { width: -1 }, /-1 for width; give a finite number of at least 0/],
  ['Select', { theme: { acent: 'red' } }, /unknown theme token "acent"/],
  ['ProgressBar', { color: 'succes' }, /"succes" for a colour/],
  ['Label', { color: 'acent' }, /"acent" for a colour/],
  ['Label', { color: 'feild' }, /"feild" for a colour/],
  ['Panel', { background: 'surfce' }, /"surfce" for a colour/],
  ['RichLabel', { text: '[b]a' }, /BAD_MARKUP/],
  ['Switch', { onChange: 'save()' }, /"save\(\)" for onChange; give a function/],
  ['Slot', { look: undefined }, /undefined for look; give a function/],
  ['Menu', { items: ['Open'] }, /"Open" among its items; give an object with a text/],
  ['Toast', { engine: undefined }, /undefined for engine; give an Engine/],
])('%s refuses %o', (name, given, message) => {
  const { make, leftovers } = bench();
  expect(() => make(name, given)).toThrow(new RegExp(`^${name}.*${message.source}`));
  expect(leftovers()).toEqual([]);
});

it.each(Object.entries({ alert, confirm, prompt }))('%s refuses a missing engine or message', (name, ask: any) => {
  const { ui } = bench();
  expect(() => ask('Sure?')).toThrow(`${name} got "Sure?" for engine`);
  expect(() => ask(ui.engine, { title: 'Sure?' })).toThrow(`${name} got an object for its message`);
  expect(ui.engine.windows.count).toBe(1);
});
