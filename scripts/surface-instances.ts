import type * as Toolkit from 'banneret';
import type * as NodeEntry from 'banneret/node';

/**
 * One object of each released class that runs in Node, after it has been laid out, painted and clicked. They show the
 * fields that are put on an object from outside its class.
 */
export function liveInstances(exports: Record<string, unknown>): object[] {
  const built = exports as unknown as typeof Toolkit & typeof NodeEntry;
  const host = new built.NodeHost({ width: 200, height: 200 });
  const engine = new built.Engine({ host });
  const [options, rows, items] = [['a', 'b'], ['a'], [{ text: 'a' }]];
  const widgets: Toolkit.Widget[] = [];
  const window = new built.WindowBase().build((owner) => {
    const { Widget, Control, Container, Panel, Row, Column, Label, RichLabel, Picture, ProgressBar, Slider } = built;
    const { Button, Checkbox, Switch, TextInput, TextArea, NumberInput, ScrollView } = built;
    const plain = [Widget, Control, Container, Panel, Row, Column, Label, RichLabel, Picture, ProgressBar, Slider];
    for (const Type of [...plain, Button, Checkbox, Switch, TextInput, TextArea, NumberInput, ScrollView])
      widgets.push(new Type());
    widgets.push(
      new built.Grid({ columns: 1 }),
      new built.RadioGroup({ options }),
      new built.Select({ options }),
      new built.Tabs({ options }),
      new built.Slot({ look: () => ({ text: 'a' }) }),
      new built.ListView({ count: 1, createRow: () => new Label(), bindRow: () => {} }),
      new built.Table({ rows, columns: [{ text: 'a', cell: String }] }),
      new built.TreeView({ items }),
      new built.Tooltip({ text: 'a' }),
      new built.ContextMenu({ items }),
      new built.HoldPopup({ content: () => {} }),
    );
    engine.post(() => {
      widgets.push(new built.FloatingPanel({ owner }), new built.Popup({ owner }), new built.Menu({ owner, items }));
    });
  });
  const dialog = new built.Dialog();
  engine.windows.pushWindow(window);
  widgets.push(window, dialog, new built.Toast({ engine, text: 'a' }), new built.Inspector({ engine }));
  engine.input.push({ type: 'pointerdown', x: 5, y: 5 });
  engine.input.push({ type: 'pointerup', x: 5, y: 5 });
  engine.frame(16);
  engine.windows.pushWindow(dialog);
  engine.frame(16);
  const { events, input } = engine;
  const others = [new built.EventHandlers(), new built.BanneretError('CYCLE', 'A sample.')];
  return [...widgets, ...others, host, engine, events, events.keyMap, input];
}
