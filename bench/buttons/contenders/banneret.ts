import { Button, type ButtonOptions, createTheme, Engine, type HandlerResult, Widget, WindowBase } from 'banneret';
import { type Contender, type Handlers, makeCanvas } from '../contender';
import { FONT_FAMILY, HEIGHT, type Scene, WIDTH } from '../scene';

export function create(): Contender {
  const createSurface = (width: number, height: number): CanvasRenderingContext2D =>
    makeCanvas(width, height).getContext('2d') as CanvasRenderingContext2D;
  const context = createSurface(WIDTH, HEIGHT);
  const engine = new Engine({ host: { width: WIDTH, height: HEIGHT, pixelRatio: 1, context, createSurface } });
  let buttons: Button[] = [];
  let handlers: Handlers;

  /** The stock button, which only adds the report that the benchmark's check needs. */
  class Tile extends Button {
    readonly id: number;

    constructor(id: number, options: ButtonOptions) {
      super(options);
      this.id = id;
    }

    override hover(on: boolean): HandlerResult {
      if (on) handlers.hovered(this.id);
      return super.hover(on);
    }
  }
  function onClick(this: Tile): void {
    handlers.clicked(this.id);
  }

  return {
    build({ groups, width, height, radius, fontSize }: Scene, to: Handlers): void {
      handlers = to;
      engine.theme = createTheme({ radius, fontSize, fontFamily: FONT_FAMILY });
      const window = new WindowBase({ width: WIDTH, height: HEIGHT }).build((): void => {
        for (const { tiles, ...box } of groups) {
          new Widget(box).build((): void => {
            for (const { id, x, y, text } of tiles) buttons.push(new Tile(id, { x, y, width, height, text, onClick }));
          });
        }
      });
      engine.windows.pushWindow(window);
    },
    move: (x: number, y: number): void => void engine.deliver({ type: 'pointermove', x, y }),
    click(x: number, y: number): void {
      engine.deliver({ type: 'pointerdown', x, y });
      engine.deliver({ type: 'pointerup', x, y });
    },
    repaint(): void {
      engine.windows.totalRedraw();
      engine.frame(16);
    },
    relabel(id: number, text: string): void {
      (buttons[id] as Button).text = text;
      engine.frame(16);
    },
    destroy(): void {
      engine.windows.topWindow()?.dispose();
      buttons = [];
      // Some of the work waits for the end of a frame.
      engine.frame(16);
    },
    context: () => context,
  };
}
