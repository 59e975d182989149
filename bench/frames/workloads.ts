import {
  Button,
  Column,
  Dialog,
  type Engine,
  fontOf,
  GridView,
  Label,
  ListView,
  Panel,
  ProgressBar,
  Row,
  ScrollView,
  Table,
  TextArea,
  type Transition,
  Widget,
  WindowBase,
} from 'banneret';

/** One thing that games do. `start` builds it in a window, and returns what happens before each frame. */
export interface Workload {
  readonly title: string;
  start(engine: Engine, window: WindowBase): (frame: number) => void;
}

const WORDS = 'the banner rode north over cold hills while scouts counted spears by the river'.split(' ');
const sentence = (seed: number, words: number): string =>
  Array.from(
    { length: words },
    (_: unknown, at: number): string | undefined => WORDS[(seed * 7 + at * at) % WORDS.length],
  ).join(' ');
const times = <T>(count: number, make: (at: number) => T): T[] =>
  Array.from({ length: count }, (_: unknown, at: number): T => make(at));

/** A flick of five frames, and then a glide. */
function fling(engine: Engine): (frame: number) => void {
  return (frame) => {
    const step = frame % 40;
    const type = step === 0 ? 'pointerdown' : step < 5 ? 'pointermove' : 'pointerup';
    if (step <= 5) engine.input.push({ type, pointer: 'touch', x: 300, y: 800 - Math.min(step, 4) * 150 });
  };
}

function scrollList(count: number): Workload {
  return {
    title: `Scrolling a ListView of ${count.toLocaleString('en')} rows`,
    start: (): ((frame: number) => void) => {
      const bindRow = (row: Label, index: number): void => {
        row.text = `Recruit ${index % 1000}`;
      };
      const list = new ListView({
        x: 40,
        y: 40,
        width: 400,
        height: 800,
        count,
        rowHeight: 24,
        createRow: (): Label => new Label(),
        bindRow,
      });
      return (frame: number): void => {
        list.scrollY = count * 6 + frame * 37;
      };
    },
  };
}

/** The floor under a workload that repaints the screen: its boxes and texts as canvas calls written by hand. */
function byHand(
  title: string,
  count: number,
  columns: number,
  boxEvery: number,
  text: (at: number) => string,
): Workload {
  const [width, height] = [Math.floor(1920 / columns), Math.floor((1080 * columns) / count)];
  const texts = times(count, text);
  class Sheet extends Widget {
    override paint(ctx: CanvasRenderingContext2D): void {
      ctx.font = fontOf(this.theme);
      for (let at = 0; at < count; at++) {
        const [x, y] = [(at % columns) * width, Math.floor(at / columns) * height];
        if (at % boxEvery === 0) {
          ctx.fillStyle = this.theme.control;
          ctx.beginPath();
          ctx.roundRect(x, y, width - 2, height - 2, 6);
          ctx.fill();
          ctx.fillStyle = this.theme.text;
        }
        ctx.fillText(texts[at] ?? '', x + 8, y + 15);
      }
    }
  }
  return {
    title,
    start: (): ((frame: number) => void) => {
      const sheet = new Sheet({ anchor: 'fill' });
      return (): void => sheet.redraw();
    },
  };
}

export const workloads: Record<string, Workload> = {
  healthBars: {
    title: '200 health bars that move every frame',
    start: (): ((frame: number) => void) => {
      const bars = times(200, (): ProgressBar => new ProgressBar({ width: 60, height: 8, max: 100, color: 'success' }));
      return (frame: number): void =>
        bars.forEach((bar: ProgressBar, at: number): void => {
          bar.moveTo(930 + 900 * Math.sin(at * 1.7 + frame / 90), 530 + 500 * Math.cos(at * 2.3 + frame / 70));
          bar.value = (at + frame) % 101;
        });
    },
  },
  chat: {
    title: 'A chat log of 500 lines that gains one each frame',
    start: (): ((frame: number) => void) => {
      const log = new Column({
        parent: new ScrollView({ x: 20, y: 660, width: 520, height: 400, stickToEnd: true }),
        gap: 2,
      });
      const say = (at: number): Label =>
        new Label({ parent: log, wrap: true, text: `Player ${at}: ${sentence(at, 4 + (at % 17))}` });
      times(500, say);
      return (frame: number): void => void say(500 + frame);
    },
  },
  typing: {
    title: 'Typing in the middle of a 100,000-character TextArea',
    start: (engine: Engine): ((frame: number) => void) => {
      const value = times(400, (at: number): string => sentence(at, 50))
        .join('\n')
        .slice(0, 100_000);
      const area = new TextArea({ x: 40, y: 40, width: 800, height: 600, value });
      area.select(50_000);
      area.focus();
      return (frame: number): void => engine.input.push({ type: 'text', text: frame % 6 ? 'e' : ' ' });
    },
  },
  table: {
    title: 'Flinging a Table of a million rows',
    start: (engine: Engine): ((frame: number) => void) => {
      const cells = [
        (row: number): string => `Unit ${row}`,
        (row: number): number => row % 97,
        (row: number): number => row * 13,
        (row: number): string => sentence(row, 3),
      ];
      const columns = cells.map((cell: (row: number) => string | number, at: number) => ({
        text: `Column ${at}`,
        cell,
      }));
      new Table({ x: 40, y: 40, width: 900, height: 800, columns, rows: times(1e6, (row: number): number => row) });
      return fling(engine);
    },
  },
  grid: {
    title: 'Flinging a GridView of 100,000',
    start: (engine) => {
      const bindCell = (cell: Label, index: number): void => {
        cell.text = String(index);
      };
      const cells = { count: 100_000, cellWidth: 72, cellHeight: 72, createCell: () => new Label({ align: 'center' }) };
      new GridView({ x: 40, y: 40, width: 900, height: 800, ...cells, bindCell });
      return fling(engine);
    },
  },
  resize: {
    title: 'Resizing a window with 2,000 laid-out widgets',
    start: (_: Engine, window: WindowBase): ((frame: number) => void) => {
      new Column({ parent: new Panel({ anchor: 'fill', padding: 8 }), anchor: 'fill', gap: 2 }).build((): unknown =>
        times(
          50,
          (row: number): Row =>
            new Row({ gap: 2, grow: 1, height: 0 }).build((): unknown =>
              times(
                39,
                (at: number): Widget => new (at % 2 ? Label : Button)({ text: String(row + at), grow: 1, width: 0 }),
              ),
            ),
        ),
      );
      return (frame: number): void => window.resize(1700 + 3 * (frame % 70), 1000 + (frame % 70));
    },
  },
  resizeFloor: byHand('… and only its canvas calls, by hand', 1950, 39, 2, (at: number): string => String(at % 89)),
  dialog: {
    title: 'Opening and closing a dialog over a screen of 600 buttons',
    start: (engine: Engine): ((frame: number) => void) => {
      buildOrders();
      return (frame: number): void =>
        frame % 2 ? engine.windows.popWindows(1) : engine.windows.pushWindow(sampleDialog());
    },
  },
  dialogFloor: byHand(
    '… and only the canvas calls of those buttons, by hand',
    600,
    20,
    1,
    (at: number): string => `Order ${at}`,
  ),
  shortList: scrollList(1000),
  longList: scrollList(1_000_000),
};

/** Constructs a screen of 600 buttons. */
export function buildOrders(): void {
  times(
    600,
    (at) => new Button({ x: (at % 20) * 96, y: Math.floor(at / 20) * 36, width: 92, height: 32, text: `Order ${at}` }),
  );
}

export function sampleDialog(transition?: Transition): Dialog {
  return new Dialog({ title: 'End turn?', transition }).build(
    (): Column =>
      new Column({ gap: 12, width: 360 }).build((): void => {
        new Label({ text: sentence(1, 24), wrap: true });
        new Row({ gap: 8, justify: 'end' }).build((): Button[] => [
          new Button({ text: 'Cancel', tooltip: 'Stay' }),
          new Button({ text: 'OK' }),
        ]);
      }),
  );
}

/** Builds a workload on `engine`, and paints its first frame. */
export function startWorkload(engine: Engine, workload: Workload): (frame: number) => void {
  const window = new WindowBase({ x: 0, y: 0 });
  let step = (_frame: number): void => {};
  window.build((): void => {
    step = workload.start(engine, window);
  });
  engine.windows.pushWindow(window);
  engine.frame(0);
  return step;
}
