// Plays a game with and without the interface in its context.
import { Button, Engine, Panel, transformOf, Widget, WindowBase } from 'banneret';
import { WebGLHost, type WebGLHostOptions } from 'banneret/webgl';
import { type Game, HEIGHT, WIDTH } from './game';

export type CreateGame = (settings?: string) => Game | Promise<Game>;

/** The interface stays left of this, and the games' action is right of it. */
const INTERFACE_WIDTH = 100;
const FRAMES = 5;

/** What the canvas shows, in sRGB, at one pixel for each unit. */
function pictureOf({ canvas }: WebGL2RenderingContext) {
  const ctx = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d')!;
  ctx.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  return new Uint32Array(ctx.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
}

const colorAt = (picture: Uint32Array, x: number, y: number) => [
  ...new Uint8Array(picture.buffer, 4 * (WIDTH * y + x), 4),
];

/** The middles of what a brush and a 2D context paint in orange. */
const swatchesIn = (picture: Uint32Array) => [colorAt(picture, 20, 20), colorAt(picture, 60, 20)];

function createInterface(options: WebGLHostOptions) {
  const host = new WebGLHost(options);
  const ui = new Engine({ host });
  class Swatch extends Widget {
    override paint(ctx: CanvasRenderingContext2D) {
      ctx.fillStyle = '#c86414';
      ctx.fillRect(0, 0, 20, 20);
    }
  }
  const parent = new WindowBase();
  new Panel({ parent, x: 10, y: 10, width: 20, height: 20, background: '#c86414' });
  new Swatch({ parent, x: 50, y: 10, width: 20, height: 20 });
  new Panel({
    parent,
    x: 10,
    y: 50,
    width: 60,
    height: 40,
    background: '#fff3',
    backdropBlur: 6,
    boxShadow: '0 2px 6px',
  });
  const button = new Button({ parent, x: 10, y: 120, width: 80 });
  transformOf(button).rotation = 0.1;
  ui.windows.pushWindow(parent);
  /** Runs a frame of the interface. The third paints nothing, and the others paint text and a layer. */
  const step = (frame: number) => {
    if (frame !== 2) button.text = `Day ${frame}`;
    ui.frame(16);
  };
  return { host, ui, step };
}

/** `spoil` runs after the interface is drawn, to show that the judge would notice. */
export async function compare(createGame: CreateGame, settings: string, spoil?: (game: Game) => void) {
  const [alone, game] = [await createGame(settings), await createGame(settings)];
  const { host, ui, step } = createInterface({ gl: game.gl });
  const [changed, swatches, pictures] = [[] as number[], [] as number[][], new Set<string>()];
  for (let frame = 0; frame <= FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    // The game goes on for one frame after the interface is disposed.
    if (frame === FRAMES) ui.dispose();
    alone.render(frame);
    game.render(frame);
    if (frame < FRAMES) {
      step(frame);
      host.draw({ toCanvas: true });
    }
    const [expected, actual] = [pictureOf(alone.gl), pictureOf(game.gl)];
    changed.push(actual.filter((pixel, at) => at % WIDTH >= INTERFACE_WIDTH && pixel !== expected[at]).length);
    if (frame < FRAMES) swatches.push(...swatchesIn(actual));
    pictures.add(expected.join());
    spoil?.(game);
  }
  return { changed, swatches, pictures: pictures.size, error: game.gl.getError() };
}

/** Binds a render target, and only then runs and draws each frame of the interface. */
export async function drawToTarget(createGame: CreateGame) {
  const game = await createGame();
  const { host, step } = createInterface({ gl: game.gl });
  const swatches: number[][] = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    game.render(frame);
    game.throughTarget((options) => {
      step(frame);
      host.draw(options);
    });
    swatches.push(...swatchesIn(pictureOf(game.gl)));
  }
  return { swatches, error: game.gl.getError() };
}
