import {
  type Brush,
  Button,
  bind,
  Column,
  everyFrame,
  Label,
  Pane,
  Picture,
  type Point,
  ProgressBar,
  type Projection,
  pathDrawable,
  type Rect,
  Row,
  SafeArea,
  type Size,
  type Style,
  spotlight,
  Widget,
  WindowBase,
  WorldLayer,
  ZoomView,
} from 'banneret';
import { landscape } from './landscape';

/** Somebody on the plain. `x` and `y` are shares of the screen, and beyond 0 and 1 they are out of view. */
interface Walker {
  readonly name: string;
  x: number;
  readonly y: number;
  health: number;
}

interface Tech extends Point {
  readonly name: string;
  readonly needs: Tech | undefined;
}

const NODE = { width: 104, height: 32 };
const FIELDS = ['Farming', 'Masonry', 'Archery', 'Riding', 'Writing', 'Sailing'];
const TECHS: Tech[] = [];
for (let at = 0; at < 30; at++) {
  const [tier, row] = [Math.floor(at / 6), at % 6];
  const needs = TECHS[6 * (tier - 1) + (tier % 2 ? row - (row % 2) : row)];
  TECHS.push({ name: `${FIELDS[row]} ${tier + 1}`, x: 16 + 150 * tier, y: 16 + 48 * row, needs });
}

const PLATE: Style = { background: '#101522d0', radius: 6, padding: { left: 8, top: 2, right: 8, bottom: 6 }, gap: 2 };
const MARKER: Style = {
  background: '#7a1f1fe0',
  radius: 14,
  padding: { left: 6, top: 3, right: 10, bottom: 3 },
  gap: 4,
};
const ARROW = pathDrawable('M10 2 17 17 10 13 3 17Z', { size: 20, fill: 'white' });

function project({ x, y }: Walker, { width, height }: Size): Projection {
  return { x: x * width, y: y * height, depth: -y };
}

class TechLines extends Widget {
  override paintWith(brush: Brush): void {
    for (const { x, y, needs } of TECHS) {
      if (!needs) continue;
      const [start, from, to] = [needs.x + NODE.width, needs.y + NODE.height / 2, y + NODE.height / 2];
      const [left, right] = this.theme.direction === 'rtl' ? [this.width - start, this.width - x] : [start, x];
      brush.path(`M${left} ${from} C${right} ${from} ${left} ${to} ${right} ${to}`, {
        stroke: this.theme.accent,
        width: 2,
      });
    }
  }
}

/** Nameplates, damage numbers and markers at the edge, a tech tree in a pane that is remembered, and a tutorial. */
export class Frontier extends WindowBase {
  readonly #settlers: Walker[] = ['Maud', 'Odo', 'Aldric', 'Wren', 'Edith', 'Tam'].map((name, at) => ({
    name,
    x: 0.1 + 0.07 * at,
    y: 0.62 + 0.09 * (at % 3),
    health: 1 - at / 8,
  }));

  /** `saved` is where a game would keep what it stores. */
  constructor(saved: { research?: Rect } = {}) {
    super();
    using _ = this.construction();
    new Picture({ image: landscape, anchor: 'fill' });
    const plates = new WorldLayer({
      items: this.#settlers,
      project,
      declutter: 'stack',
      create: (settler) =>
        new Column({ style: PLATE, align: 'center' }).build(() => {
          new Label({ text: settler.name, color: 'white', fontSize: 13 });
          bind(new ProgressBar({ width: 56, height: 5, color: 'success', ariaLabel: 'Health' }), {
            value: () => settler.health,
          });
        }),
    });
    new WorldLayer({
      items: [{ name: 'Raiders', x: -0.6, y: 0.2, health: 1 }],
      project,
      offscreen: 'edge',
      create: (band, entry) =>
        new Row({ style: MARKER, align: 'center' }).build(() => {
          entry.aim(new Picture({ image: ARROW, width: 20, height: 20 }));
          new Label({ text: band.name, color: 'white', bold: true });
        }),
    });

    using _safe = new SafeArea().construction();
    const bar = new Row({ x: 12, y: 12, gap: 8 });
    const volley = new Button({ parent: bar, text: 'Volley', onClick: () => this.#volley(plates) });
    new Button({ parent: bar, text: 'Research', onClick: () => research.open() });
    new Button({ parent: bar, text: 'Tutorial', onClick: () => teach(volley, research) });
    const research = new Pane({
      ...(saved.research ?? { anchor: { right: 12, bottom: 12 }, width: 420, height: '70%' }),
      title: 'Research',
      padding: 8,
      resizable: true,
      onBoundsChange: (bounds) => (saved.research = bounds),
    }).build(() => {
      new ZoomView({ anchor: 'fill', minZoom: 0.4, maxZoom: 2, ariaLabel: 'Technologies' }).build(() => {
        new TechLines({ anchor: 'fill' });
        for (const { name, x, y } of TECHS) new Button({ text: name, x, y, ...NODE, toggle: true, checked: x < 100 });
      });
    });
    everyFrame(this, (ms) => this.#walk(ms));
  }

  #walk(ms: number): void {
    if (this.stage?.reducedMotion) return;
    const time = this.stage?.time ?? 0;
    for (const [at, settler] of this.#settlers.entries()) settler.x += (Math.sin(time / 2000 + 2 * at) * ms) / 30_000;
  }

  #volley(plates: WorldLayer<Walker>): void {
    for (const [at, settler] of this.#settlers.entries()) {
      const damage = 4 + ((5 * at) % 13);
      settler.health = settler.health > 0.2 ? settler.health - damage / 100 : 1;
      const style = { color: '#ffd26b', fontSize: 20, bold: true, textShadow: '0 1px 3px black' };
      plates.spawn(settler, () => new Label({ text: `-${damage}`, y: -30, style }));
    }
  }
}

async function teach(volley: Button, research: Pane): Promise<void> {
  if (!(await spotlight(volley, { text: 'Loose a volley, and see what it does.', closable: true }))) return;
  research.open();
  await spotlight(research, {
    text: 'Drag the tree to pan it, and turn the wheel to zoom.',
    content: (end) => new Button({ text: 'Got it', variant: 'primary', alignSelf: 'end', onClick: () => end() }),
    until: () => !research.isOpen,
  });
}
