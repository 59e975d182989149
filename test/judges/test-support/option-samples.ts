// Values to try for every option. A new option needs a line here, unless its name has one already or it is a callback.

import { createCanvas } from '@napi-rs/canvas';
import * as B from 'banneret';
import type { Driver } from 'banneret/testing';

/** What a sample can refer to on the screen where it is tried. */
export interface Scene {
  readonly engine: B.Engine;
  /** Two more widgets, to be a parent or an owner. */
  readonly others: readonly [B.Widget, B.Widget];
  /** A callback that notes its calls under `name`. */
  spy(name: string): (...args: unknown[]) => void;
}

export interface Sample {
  /** Two values, which differ from each other. */
  readonly values: readonly [unknown, unknown] | ((scene: Scene) => readonly [unknown, unknown]);
  /** Other options, without which it would not show. */
  readonly beside?: object;
  /** It shows only in use. */
  readonly inUse?: boolean;
  /** How to use it, where the workbench's `use` would not show it. */
  readonly use?: (ui: Driver, widget: any) => void;
  /** It has no default, so it starts as the class needs it and is never `undefined`. */
  readonly required?: boolean;
  /** Undoes what a live widget rightly keeps and a new one lacks. It runs on both, before each look. */
  readonly level?: (widget: any) => void;
}

const two = (a: unknown, b: unknown, more: Omit<Sample, 'values'> = {}): Sample => ({ values: [a, b], ...more });
const flag = (more?: Omit<Sample, 'values'>) => two(true, false, more);
const inUse = true;
const required = true;

const inside = ({ pos }: B.Widget) => ({ x: pos.x + 10, y: pos.y + 10 });
const hold = (button: 'left' | 'right'): Omit<Sample, 'values'> => ({
  inUse,
  use(ui, widget) {
    ui.pointerDown(inside(widget), { button });
    ui.advance(500);
  },
});
const dropOn: Omit<Sample, 'values'> = {
  inUse,
  use(ui, slot) {
    const from = new B.Slot({ parent: slot.parent, x: 60, item: 2, look: () => ({ text: 'b' }) });
    ui.advance(0);
    ui.drag(inside(from), inside(slot));
    from.dispose();
    slot.ariaLabel = `Holds ${slot.item}`;
  },
};
const rebind: Omit<Sample, 'values'> = {
  inUse,
  use(ui, button) {
    ui.click(inside(button));
    ui.press('ArrowUp');
  },
};
const spies: Sample['values'] = ({ spy }) => [spy('first'), spy('second')];

const swatch = (color: string) => B.brushDrawable((brush, width, height) => brush.box(0, 0, width, height, 0, color));
function stripes(...colors: string[]) {
  const canvas = createCanvas(8 * colors.length, 8);
  const context = canvas.getContext('2d');
  for (const [at, color] of colors.entries()) {
    context.fillStyle = color;
    context.fillRect(8 * at, 0, 8, 8);
  }
  return canvas;
}
const image = stripes('red', 'green', 'blue', 'gold');
const sheet = { frameWidth: 8, frameHeight: 8 };
const prose = { text: 'The quick brown fox jumps over the lazy dog', width: 70, height: 64 };
const wide = { width: 110, height: 90 };
const typed = { value: 'abc', width: 110 };
const leaves = [{ text: 'x' }, { text: 'y' }];
const tree = [{ text: 'p', children: leaves }, { text: 'q' }];
const numbered = (row: B.Label, index: number) => (row.text = `${index}`);
/** Decluttering takes time, and favours what had room before. */
function declutterAfresh(layer: B.WorldLayer): void {
  layer.disposeChildren();
}
/** A live view zooms about its middle, and a new one starts at its corner. */
function lookAtCorner(view: B.ZoomView): void {
  view.children[0]!.children[0]!.background = 'linear-gradient(red, blue)';
  view.center = { x: 0, y: 0 };
  // It is sharp again only once it has come to rest.
  for (let frame = 0; frame < 2; frame++) (view.stage!.topWindow as B.WindowBase).engine!.frame(0);
}
const leaving = (scene: Scene, name: string) => ({ enter() {}, leave: () => scene.spy(name)() });

/** By `Class.option`, where the class may be a base class, or else by the option's name. */
export const dropFocus = (widget: B.Widget) => (widget.stage?.events.focused as B.Widget | undefined)?.blur();

const SAMPLES: Record<string, Sample> = {
  visible: flag(),
  x: two(9, 20),
  y: two(7, 15),
  width: two(90, '40%'),
  height: two(70, '40%'),
  minWidth: two(105, '50%'),
  maxWidth: two(40, 80),
  minHeight: two(95, 50),
  maxHeight: two(20, '45%'),
  aspectRatio: two(2, 0.75),
  margin: two(6, { left: 'auto', top: -3 }),
  grow: two(1, 2),
  shrink: two(1, 0),
  basis: two(30, '50%'),
  alignSelf: two('end', 'center'),
  columnSpan: two(2, 3),
  anchor: two('fill', { right: 4, bottom: '6%' }),
  name: two('one', 'two'),
  used: two(B.Events.WHEEL, B.Events.LCLICK | B.Events.DRAG_POPUP, { inUse }),
  parent: { values: ({ others }) => others, required },
  blocksPointer: flag(),
  clip: flag(),
  focusable: flag(),
  focusOnPress: flag({ inUse }),
  'Dialog.focusable': flag({ level: (dialog) => dialog.blur() }),
  // A popup takes the focus as it opens, and these take that away.
  'Popup.focusable': flag({ level: dropFocus }),
  'Popup.visible': flag({ level: dropFocus }),
  'Popup.inputEnabled': two(false, true, { level: dropFocus }),
  paintMargin: two(3, 20),
  cursor: two('grab', 'help'),
  style: two({ background: 'navy', ':disabled': { opacity: 0.5 } }, [{ boxShadow: '2px 2px red' }, { minWidth: 70 }]),
  background: two('linear-gradient(red, accent)', 'navy'),
  borderColor: two('red', 'accent'),
  borderWidth: two(3, 0),
  radius: two('50%', 0),
  boxShadow: two('0 0 0 4px red', 'inset 0 0 0 2px blue'),
  textShadow: two('1px 1px red', 'none'),
  filter: two('invert(1)', 'sepia(1)'),
  tint: two('red', 'accent'),
  mask: two('linear-gradient(black, transparent)', '#0008'),
  backdropBlur: two(1, 0),
  theme: two({ fontSize: 20, spacing: 4 }, { text: '#ff0000', accent: '#00ff00', surface: '#223344' }),
  tooltip: two('Hint', 'Tip', { inUse }),
  ariaLabel: two('First', 'Second'),
  inputEnabled: two(false, true),
  navigable: two(false, true, {
    inUse,
    use(ui, window) {
      new B.Button({ parent: window });
      ui.press('Tab');
    },
  }),
  transition: {
    values: (scene) => [leaving(scene, 'first'), leaving(scene, 'second')],
    inUse,
    use: (_ui, widget) => (widget.close ?? widget.dispose).call(widget),
  },
  engine: { values: ({ engine }) => [engine, engine], required },

  padding: two(9, { left: 3, top: 14 }),
  'TextBox.padding': two(20, { left: 3, top: 14, right: 3 }, { beside: { placeholder: 'Name' } }),
  'NumberInput.padding': two({ left: 30 }, { right: 30 }, { beside: { buttons: false } }),
  'Slot.padding': two(9, 15, { beside: { item: 1, look: () => ({ text: 'a', icon: swatch('red') }) } }),
  gap: two(5, 11),
  rowGap: two(0, 9, { beside: { gap: 4 } }),
  'Grid.gap': two(5, 12, { beside: { columns: 2 } }),
  'Grid.columns': two(3, [20, 'auto']),
  align: two('center', 'end', { beside: wide }),
  justify: two('end', 'evenly', { beside: wide }),
  reverse: flag({ beside: wide }),
  lineGap: two(0, 9, { beside: { width: 20, height: 30, wrap: true, gap: 4 } }),
  alignContent: two('center', 'end', { beside: { ...wide, wrap: true } }),
  wrap: flag({ beside: { width: 40, height: 40 } }),
  raised: flag(),

  text: two('One', 'Another'),
  'Tooltip.text': two('One', 'Another', { inUse, required }),
  'Tooltip.shortcut': two('home', 'end', {
    inUse,
    beside: { content: () => new B.Button({ text: 'x' }) },
    use(ui, tooltip) {
      ui.press('F9');
      tooltip.parent.focus();
      ui.advance(600);
      ui.press('Home');
    },
  }),
  'Tooltip.content': two(
    () => new B.Label({ text: 'x' }),
    () => new B.Label({ text: 'y' }),
    hold('right'),
  ),
  tags: two({ b: { fontSize: 22 } }, { b: { color: 'danger' } }, { beside: { text: 'a [b]b[/b]' } }),
  tooltips: two({ a: 'One' }, { a: () => new B.Label({ text: 'Two' }) }, hold('right')),
  'Button.color': two('danger', '#00ff00', { beside: { text: 'One' } }),
  'Button.fontSize': two(30, 9, { beside: { text: 'One' } }),
  'RichLabel.text': two('[i]One[/i]', '[link=b]Two[/link] [link=c]more[/link]'),
  heading: two(true, 3),
  fontFamily: two('serif', 'monospace'),
  fontSize: two(22, 9),
  bold: flag(),
  italic: flag(),
  color: two('danger', '#00ff00'),
  'ProgressBar.color': two('danger', '#00ff00', { beside: { value: 0.5 } }),
  'RichLabel.color': two('danger', '#00ff00', { beside: prose }),
  verticalAlign: two('top', 'bottom', { beside: wide }),
  'Label.wrap': flag({ beside: prose }),
  'RichLabel.wrap': flag({ beside: prose }),
  maxLines: two(1, 2, { beside: { ...prose, wrap: true } }),
  ellipsis: two(false, true, { beside: prose }),
  outline: two(true, { color: 'red', width: 4 }, { beside: { ...prose, ellipsis: false } }),
  shadow: two({ color: 'red', x: 5 }, true),
  direction: two('rtl', 'ltr', { beside: wide }),
  icons: two(
    { gem: swatch('red') },
    { gem: swatch('blue') },
    { beside: { text: '[icon=gem]', icons: { gem: swatch('gold') } }, required },
  ),

  image: two(image, swatch('red'), { beside: { width: 40 } }),
  sheet: two(sheet, { frameWidth: 16, frameHeight: 8 }, { beside: { image } }),
  frame: two(1, 3, { beside: { image, sheet } }),
  animation: two({ frames: [2, 1], fps: 1 }, { fps: 3, loop: false }, { beside: { image, sheet }, inUse }),
  fit: two('cover', 'integer', { beside: { image, ...wide } }),
  pixelated: flag({ beside: { image, ...wide } }),

  icon: two(swatch('red'), swatch('blue')),
  variant: two('danger', 'normal'),
  shortcut: two('right', 'cancel', { inUse }),
  repeat: flag(hold('left')),
  toggle: flag({ beside: { toggle: undefined }, inUse }),
  checked: flag(),

  min: two(-10, 0.5),
  max: two(0.75, 200, { beside: { value: 150 } }),
  step: two(0.5, 10, { beside: { value: 12.5 } }),
  'Slider.value': two(30, 70),
  'ProgressBar.value': two(0.3, 0.7),
  'NumberInput.value': two(30, -7),
  indeterminate: flag(),
  orientation: two('vertical', 'horizontal', { inUse }),
  options: two(['a', 'c', 'd'], [{ value: 'e', text: 'E', inputEnabled: false }, 'a'], {
    required,
    inUse,
    beside: { value: 'a' },
  }),
  value: two('b', 'a'),
  placeholder: two('Name', 'Your title'),

  readOnly: flag({ inUse }),
  'TextInput.align': two('center', 'end', { beside: typed }),
  'TextInput.direction': two('rtl', 'ltr', { beside: typed }),
  'TextBox.align': two('center', 'end', { inUse }),
  'TextBox.direction': two('rtl', 'ltr', { inUse }),
  'NumberInput.align': two('start', 'end'),
  blurOnCancel: flag({
    inUse,
    use(ui, field) {
      field.focus();
      ui.press('Escape');
    },
  }),
  password: flag({ beside: typed }),
  maxLength: two(3, 4, { beside: typed, inUse }),
  'TextInput.filter': two(
    () => '',
    (text: string) => text + text,
    { inUse },
  ),
  validate: two(
    () => 'Wrong',
    (text: string) => (text.includes('1') ? 'No digits' : undefined),
    { beside: typed, inUse },
  ),
  showError: flag({ beside: { ...typed, validate: () => 'Wrong' } }),
  lines: two(2, 3),
  buttons: two(false, true, { inUse }),

  stickToEnd: flag({ level: (view) => view.stickToEnd || Object.assign(view, { scrollY: 0 }) }),
  scrollBars: two(false, true),
  rowHeight: two(14, 40),
  selectionMode: two('multiple', 'none', { inUse }),
  framed: two(false, true),
  'VirtualList.value': two('1', '0'),
  'ListView.value': two(1, 0),
  'Table.value': two(1, 0),
  'TreeView.value': two(leaves[0], tree[1], {
    beside: { items: tree, height: 110, rowHeight: 16 },
    level: (view) => view.setExpanded(tree[0], true),
  }),
  count: two(1, 50, { required }),
  createRow: two(
    () => new B.Button(),
    () => new B.Label({ bold: true }),
    { required, beside: { bindRow: numbered } },
  ),
  bindRow: two(numbered, (row: B.Label) => (row.text = 'same'), { required }),
  keyOf: two(String, () => 0),
  rowPadding: two(0, 30, { beside: { bindRow: numbered } }),
  'Table.columns': two(
    [
      { text: 'n', cell: () => 7, width: 40, align: 'right' },
      { text: 'm', cell: String, width: 40 },
    ],
    [{ text: 'z', cell: String, sortable: false }],
    { required, inUse },
  ),
  rows: two(['z'], [...'qrstuv'], { required, beside: { sort: { column: 0, direction: 'descending' } } }),
  sort: two({ column: 0, direction: 'descending' }, { column: 0, direction: 'ascending' }),
  'TreeView.items': two(tree, [{ text: 'r', expanded: true, children: leaves }], { required }),

  item: two(2, 3, { beside: { item: undefined, look: (item: number) => ({ text: `${item}` }) } }),
  look: two(
    () => ({ text: 'b', count: 2 }),
    () => ({ text: 'c', icon: swatch('red') }),
    { required },
  ),
  tapToPick: flag({ inUse }),
  group: two('bag', 'belt', dropOn),
  'Slot.onDrop': { values: ({ spy }) => [() => spy('first')(), () => spy('second')()], ...dropOn },
  'Slot.onChange': { values: spies, beside: { onDrop: undefined }, ...dropOn },
  accepts: two(
    () => false,
    () => true,
    dropOn,
  ),

  delay: two(0, 5000, { inUse }),
  items: two(
    [{ text: 'a', checked: true }],
    [{ text: 'b', inputEnabled: false }, 'separator', { text: 'c', hint: 'C' }],
    { required, inUse },
  ),
  content: two(
    () => new B.Label({ text: 'x' }),
    () => new B.Label({ text: 'y' }),
    { required, ...hold('right') },
  ),
  owner: { values: ({ others }) => others, required },
  target: two({ x: 30, y: 20 }, { x: 5, y: 5, width: 20, height: 30 }),
  title: two('One', 'Two'),
  modal: two(false, true),
  draggable: flag({
    beside: { title: 'One', width: 90, height: 80 },
    inUse,
    use: (ui, dialog) => ui.drag(inside(dialog), { x: 40, y: 40 }),
  }),
  closable: two(false, true, { beside: { title: 'One' }, inUse }),
  'Toast.text': two('One', 'Another', { required }),
  duration: two(500, 9000, { inUse }),
  flashDamage: two(false, true),
  languages: two({ German: { locale: 'de' } }, { Arabic: { direction: 'rtl' } }),

  'GridView.value': two(1, 0),
  cellWidth: two(25, 60, { required, beside: { bindCell: numbered } }),
  cellHeight: two(18, 50, { required, beside: { bindCell: numbered } }),
  cellPadding: two(0, 9, { beside: { bindCell: numbered } }),
  createCell: two(
    () => new B.Button(),
    () => new B.Label({ bold: true }),
    { required, beside: { bindCell: numbered } },
  ),
  bindCell: two(numbered, (cell: B.Label) => (cell.text = 'same'), { required }),
  'RadialProgress.value': two(0.3, 0.7),
  'RadialProgress.variant': two('sweep', 'ring'),
  thickness: two(2, 12),
  'ShortcutGlyph.shortcut': two('right', 'cancel', { required }),
  'RebindButton.shortcut': two('right', 'cancel', { required }),
  device: two('gamepad', 'keyboard', { beside: { shortcut: 'accept' } }),
  rivals: two(['up'], [], rebind),
  reserved: two(['up'], [], rebind),
  deadZone: two(0, 0.9, { inUse, use: (ui, { pos }) => ui.pointerDown({ x: pos.x + 50, y: pos.y + 40 }) }),
  shortcuts: two({ left: 'menu' }, { up: 'menu' }, { inUse, use: (ui) => ui.press('ContextMenu') }),
  'RadialMenu.items': two([{ text: 'a', checked: true }], leaves, { required }),
  'RadialMenu.radius': two(30, 45),
  'OnScreenKeyboard.target': two({ x: 30, y: 20 }, { x: 5, y: 5 }, { beside: { width: 60, height: 60 } }),
  'WorldLayer.items': two([{ x: 60, y: 70 }], () => [{ x: 80, y: 50 }], { required }),
  key: two(
    (unit: B.Point) => unit.x,
    (unit: B.Point) => -unit.x,
  ),
  project: two(
    ({ x }: B.Point) => ({ x, y: 90 }),
    ({ x, y }: B.Point) => ({ x: 2 * x, y }),
    { required },
  ),
  create: two(
    () => new B.Label({ text: 'x' }),
    () => new B.Label({ text: 'y' }),
    { required },
  ),
  pivot: two({ x: 0, y: 0 }, { x: 0.5, y: 0.5 }),
  declutter: two('fade', 'stack', { beside: { project: ({ x }: B.Point) => ({ x, y: 90 }) }, level: declutterAfresh }),
  priority: two(
    (unit: B.Point) => unit.x,
    (unit: B.Point) => -unit.x,
    { beside: { declutter: 'fade' }, level: declutterAfresh },
  ),
  offscreen: two('edge', 'hide'),
  'WorldLayer.padding': two(20, { right: 40 }, { beside: { offscreen: 'edge' } }),
  zoom: two(2, 0.5, { level: lookAtCorner }),
  minZoom: two(2, 1.5, { level: lookAtCorner }),
  maxZoom: two(0.5, 0.75, { level: lookAtCorner }),
  'Pane.onBoundsChange': {
    values: spies,
    beside: { width: 90, height: 80 },
    inUse,
    use: (ui, pane) => ui.drag(inside(pane), { x: 40, y: 40 }),
  },
  resizable: flag({ beside: { width: 90, height: 80 } }),
  pages: two(B.KeyboardLayouts.numbers, [{ text: 'a', rows: ['a b', 'c'] }]),
};

/** The sample for an option of a class, if there is one. */
export function sampleFor(name: string, option: string): Sample | undefined {
  for (let type = (B as any)[name]; type?.name; type = Object.getPrototypeOf(type)) {
    const own = SAMPLES[`${type.name}.${option}`];
    if (own) return own;
  }
  return /^on[A-Z]/.test(option) ? { values: spies, inUse } : SAMPLES[option];
}
