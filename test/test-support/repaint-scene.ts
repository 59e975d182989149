// The widgets of the programs in repaint-program.ts. This runs both in Node and in a page.
import * as B from 'banneret';
import type { Random } from './random';

const WORDS = ['Aldric', 'gold', 'fjord', 'Wyvern', 'quay', 'Éowyn', '1,250', 'jig'];

export const words = ({ int, pick }: Random, most: number) =>
  Array.from({ length: int(1, most) }, () => pick(WORDS)).join(' ');

export const color = ({ int, pick }: Random) => `rgba(${int(0, 255)},${int(0, 255)},${int(0, 255)},${pick([1, 0.6])})`;

const gem: B.Drawable = (ctx, width, height) => {
  ctx.arc(width / 2, height / 2, Math.min(width, height) / 2, 0, 7);
  ctx.fill();
};

/** A widget of a user's, which changes its colour when it is hovered. */
export class Painter extends B.Widget {
  color = 'teal';

  constructor(options: B.WidgetOptions) {
    super({ width: 60, height: 40, used: B.Events.HOVER, ...options });
  }

  override hover(on: boolean) {
    this.color = on ? 'rgba(255,160,0,0.7)' : 'teal';
    this.redraw();
    return B.PASS_THROUGH;
  }
}

/** Curves, a gradient and text on the raw context, partly outside its box. */
class Emblem extends Painter {
  override paint(ctx: CanvasRenderingContext2D) {
    const { width, height } = this;
    const gradient = ctx.createLinearGradient(0, 0, width, height);
    gradient.addColorStop(0, this.color);
    gradient.addColorStop(1, 'navy');
    ctx.fillStyle = gradient;
    ctx.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 7);
    ctx.fill();
    ctx.lineWidth = 3;
    ctx.stroke();
    ctx.fillStyle = 'white';
    ctx.font = `12px ${this.theme.fontFamily}`;
    ctx.fillText('Sir', 2, 12, width);
  }
}

class Plaque extends Painter {
  override paintWith(brush: B.Brush) {
    brush.box(0, 0, this.width, this.height, 9, this.color, 'silver', 2);
    brush.line([4, 4, this.width - 4, this.height - 4], 'white', 2);
  }
}

class Spinner extends Painter {
  override show(ctx: CanvasRenderingContext2D) {
    const { width, height } = this;
    const angle = (this.stage?.time ?? 0) / 100;
    ctx.fillStyle = this.color;
    ctx.ellipse(width / 2, height / 2, width / 2, height / 2, 0, angle, angle + 3);
    ctx.fill();
  }
}

class Faded extends Painter {
  override showAll(ctx: CanvasRenderingContext2D) {
    ctx.globalAlpha *= 0.5;
    super.showAll(ctx);
  }
}

/** Adds a widget that changes with time and never asks for a repaint, to show that the comparison can fail. */
export function addForgetfulWidget(engine: B.Engine) {
  class Forgetful extends B.Widget {
    override paintWith(brush: B.Brush) {
      brush.box(0, 0, 4, 4, 0, `hsl(${engine.stage.time % 360},100%,50%)`);
    }
  }
  new Forgetful({ parent: engine.windows.overlay, width: 4, height: 4 });
}

type Make = (at: B.WidgetOptions, random: Random) => B.Widget;

const options = ['North', 'South', 'East'];
const view = { width: 150, height: 100 };

/** Widgets that hold none of the others. A new control needs one line here. */
export const LEAVES: Record<string, Make> = {
  label: (at, random) => new B.Label({ ...at, text: words(random, 3) }),
  richLabel: (at, random) => new B.RichLabel({ ...at, width: 110, text: `[b]Note[/b] ${words(random, 5)}` }),
  button: (at, random) => new B.Button({ ...at, text: words(random, 2), icon: gem, tooltip: words(random, 3) }),
  checkbox: (at, random) => new B.Checkbox({ ...at, text: words(random, 1) }),
  switch: (at, random) => new B.Switch({ ...at, text: words(random, 1) }),
  slider: (at) => new B.Slider({ ...at, width: 110, min: 0, max: 100, value: 30 }),
  progressBar: (at, { chance }) => new B.ProgressBar({ ...at, width: 100, value: 0.4, indeterminate: chance(0.2) }),
  radioGroup: (at) => new B.RadioGroup({ ...at, options }),
  select: (at) => new B.Select({ ...at, options }),
  textInput: (at, random) => new B.TextInput({ ...at, width: 120, value: words(random, 2) }),
  textArea: (at, random) => new B.TextArea({ ...at, width: 130, lines: 2, value: words(random, 9) }),
  numberInput: (at) => new B.NumberInput({ ...at, width: 110, value: 5 }),
  picture: (at) => new B.Picture({ ...at, width: 30, height: 30, image: gem }),
  slot: (at, { pick }) => new B.Slot({ ...at, item: pick(['gem', undefined]), look: (text) => ({ text, icon: gem }) }),
  card: (at, { chance }) => {
    const card = new B.Button({ ...at, text: 'Card' });
    B.draggable(card, { item: 'gem', tapToPick: chance(0.5) });
    B.dropTarget(card, { onDrop: () => {} });
    return card;
  },
  checkedField: (at, random) =>
    new B.TextInput({ ...at, width: 120, value: words(random, 1), showError: true, validate: (text) => text }),
  longTabs: (at) => new B.Tabs({ ...at, width: 140, options: [...new Set(WORDS)] }),
  listView: (at) =>
    new B.ListView({
      ...at,
      ...view,
      count: 60,
      rowHeight: 22,
      createRow: () => new B.Label(),
      bindRow: (row, index) => Object.assign(row, { text: `Row ${index}` }),
    }),
  table: (at) =>
    new B.Table({
      ...at,
      ...view,
      rows: WORDS,
      columns: [
        { text: 'Name', cell: (word) => word, sortable: true },
        { text: 'Size', cell: (word) => word.length, createCell: () => new B.Checkbox() },
      ],
    }),
  treeView: (at) =>
    new B.TreeView({ ...at, ...view, items: options.map((text) => ({ text, children: [{ text: 'Keep' }] })) }),
  gridView: (at) =>
    new B.GridView({
      ...at,
      ...view,
      count: 200,
      cellWidth: 41,
      cellHeight: 30,
      createCell: () => new B.Label(),
      bindCell: (cell, index) => Object.assign(cell, { text: `${index}` }),
    }),
  radialProgress: (at, { pick }) =>
    new B.RadialProgress({
      ...at,
      value: 0.4,
      text: '3',
      icon: pick([gem, undefined]),
      variant: pick(['ring', 'sweep'] as const),
    }),
  shortcutGlyph: (at, { pick }) => new B.ShortcutGlyph({ ...at, shortcut: pick(['accept', 'up', 'nextTab']) }),
  rebindButton: (at) => new B.RebindButton({ ...at, width: 130, shortcut: 'jump' }),
  joystick: (at) => new B.Joystick({ ...at, width: 70, height: 70 }),
  worldLayer: (at, { pick }) => {
    const layer: B.WorldLayer<number> = new B.WorldLayer({
      ...at,
      ...view,
      anchor: {},
      items: [0, 1, 2, 3],
      project: (unit) => {
        const turn = unit + (layer.stage?.time ?? 0) / 300;
        return { x: 75 + 110 * Math.sin(turn), y: 50 + 12 * unit, scale: unit ? 1 : 1.3, depth: Math.cos(turn) };
      },
      create: (unit) => new B.Button({ text: WORDS[unit] }),
      declutter: pick(['none', 'fade', 'stack'] as const),
      offscreen: pick(['hide', 'edge'] as const),
    });
    return layer;
  },
  emblem: (at) => new Emblem({ ...at, paintMargin: 2 }),
  plaque: (at) => new Plaque({ ...at, focusable: true }),
  spinner: (at) => new Spinner({ ...at, width: 24, height: 24 }),
};

/** Widgets that hold others. */
export const HOLDERS: Record<string, Make> = {
  panel: (at, { chance }) => new B.Panel({ ...at, ...view, raised: chance(0.5), clip: chance(0.5) }),
  scrollView: (at) => new B.ScrollView({ ...at, ...view, orientation: 'both' }),
  tabs: (at) => new B.Tabs({ ...at, width: 200, height: 130, options }),
  pane: (at) => new B.Pane({ ...at, ...view, title: 'Bag' }),
  resizablePane: (at) => new B.Pane({ ...at, ...view, title: 'Chat', resizable: true }),
  zoomView: (at, { pick }) => new B.ZoomView({ ...at, ...view, zoom: pick([1, 0.6, 1.5]) }),
  faded: (at) => new Faded({ ...at, ...view }),
};

/** A length, which now and then is no whole number. */
export const length = ({ int, chance, pick }: Random, min: number, max: number) =>
  int(min, max) + (chance(0.2) ? pick([0.5, 0.3]) : 0);

/** Constructs a widget, and perhaps some inside it, in the open scope. Gives all that it made. */
export function makeWidgets(random: Random, at: B.WidgetOptions, mayHold = true): B.Widget[] {
  const { int, chance, pick } = random;
  if (!mayHold || chance(0.7)) return [pick(Object.values(LEAVES))(at, random)];
  const holder = pick(Object.values(HOLDERS))(at, random);
  const made = [holder];
  holder.build(() => {
    new B.Column({ gap: length(random, 0, 6), padding: 4, align: 'start' }).build(() => {
      for (let count = int(2, 5); count > 0; count--) made.push(...makeWidgets(random, {}, false));
    });
  });
  return made;
}
