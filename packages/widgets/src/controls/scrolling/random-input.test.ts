import {
  Checkbox,
  Column,
  Events,
  highContrastTheme,
  Label,
  ListView,
  lightTheme,
  Panel,
  ProgressBar,
  RadioGroup,
  Row,
  ScrollView,
  Select,
  Slider,
  Switch,
  Table,
  Tabs,
  TreeView,
} from 'banneret';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const KEYS = [
  'Tab',
  'Tab',
  'Enter',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'PageDown',
  'End',
  'Shift+ArrowDown',
  'Ctrl+PageDown',
];

function everything() {
  const options = ['One', 'Two', 'Three'];
  const rows = Array.from({ length: 30 }, (_, n) => n);
  const items = rows.map((n) => ({ text: `Branch ${n}`, children: [{ text: 'Leaf' }] }));
  const list = () =>
    new ListView({
      height: 110,
      count: 500,
      selectionMode: 'multiple',
      createRow: () => new Label(),
      bindRow: (row, n) => (row.text = `Row ${n}`),
    });
  const columns = [
    { text: 'A', cell: (n) => n % 7, width: 90 },
    { text: 'B', cell: (n) => n, width: 90, align: 'right' },
  ];
  new Panel({ anchor: 'fill', padding: 6 }).build(() =>
    new Row({ gap: 6 }).build(() => {
      new ScrollView({ width: 170, height: 280 }).build(() =>
        new Column().build(() => {
          const bar = new ProgressBar({ max: 100, text: 'Loading' });
          new Slider({ onChange: (value) => (bar.value = value) });
          new Checkbox({ text: 'Grid' });
          new Switch({ text: 'Music' });
          new Select({ options });
          new RadioGroup({ options });
          list();
          list();
        }),
      );
      new Tabs({ options, width: 200, height: 280 }).build(() => [
        new Table({ rows, columns }),
        new TreeView({ items }),
        list(),
      ]);
    }),
  );
}

it.each([
  [1, lightTheme],
  [1.5, highContrastTheme],
])(
  'equals a full repaint under random input at a pixel ratio of %s, and leaves nothing behind',
  (pixelRatio, theme) => {
    const { ui, window } = mount(everything, { theme, pixelRatio });
    const { stage } = window;
    const point = fc.record({ x: fc.integer({ min: 0, max: 399 }), y: fc.integer({ min: 0, max: 299 }) });
    const step = fc.noBias(fc.tuple(fc.nat(5), point, point, fc.constantFrom(...KEYS)));
    for (const [kind, from, to, key] of fc.sample(step, { seed: 7, numRuns: 100 })) {
      if (kind === 0) ui.click(from);
      else if (kind === 1) ui.wheel(from, to.y - 150);
      else if (kind === 2) ui.drag(from, to, { steps: 3, duration: 48, pointer: to.x % 2 ? 'touch' : 'mouse' });
      else ui.press(key);
      ui.advance(16);
      expectEqualsFullRepaint(ui);
    }
    ui.engine.windows.popWindows(1);
    ui.advance(0);
    expect(stage.timerCount).toBe(0);
    expect(Object.values(Events).flatMap((list) => ui.engine.events.listeners(list))).toEqual([]);
  },
);
