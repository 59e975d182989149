import type { Server } from 'node:http';
import { darkTheme } from 'banneret';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import type { fixture } from '../../examples/engines/test-support/shared-context';
import { bundle } from '../../examples/server/bundle';
import { serveExamples } from '../../examples/server/example-server';
import { lacksChromium } from '../test-support/chromium';
import { lacksEngines, originOf, ROOT, screenshotOf, useChromium } from './test-support/pages';

declare const E: typeof fixture;

const GRASS = [0x3f, 0x7d, 0x4e, 255];
const ORANGE = [200, 100, 20, 255];

describe.skipIf(lacksChromium() || lacksEngines())("WebGLHost in an engine's context", () => {
  const { visit } = useChromium();
  let server: Server;
  let script: string;
  beforeAll(async () => {
    server = await serveExamples(ROOT, 0);
    script = await bundle(ROOT, 'examples/engines/test-support/shared-context.ts');
  });
  afterAll(() => void server.close());

  async function open() {
    const page = await visit(originOf(server));
    await page.addScriptTag({ content: script, type: 'module' });
    await page.waitForFunction('window.E');
    return page;
  }

  /** Plays four frames of a game alone, and four with the interface drawn after each. */
  const play = async ([name, handOver]: readonly [string, string]) => {
    const alone = await E.GAMES[name]!();
    const game = await E.GAMES[name]!();
    const { gl } = game;
    const resetState = { resetState: game.resetState, restoring: undefined, nothing: () => {} }[handOver];
    const host = new E.WebGLHost({ gl, resetState });
    const ui = new E.Engine({ host });
    class Swatch extends E.Widget {
      override paint(ctx: CanvasRenderingContext2D) {
        ctx.fillStyle = 'rgb(200,100,20)';
        ctx.fillRect(0, 0, 20, 20);
      }
    }
    const parent = new E.WindowBase();
    new Swatch({ parent, x: 10, y: 10, width: 20, height: 20 });
    const button = new E.Button({ parent, x: 10, y: 120 });
    ui.windows.pushWindow(parent);
    const colorAt = (x: number, y: number) => [
      ...E.pictureOf(gl)
        .data.slice(4 * (320 * y + x))
        .subarray(0, 4),
    ];
    const [changed, ours]: [number[], number[][]] = [[], []];
    for (let frame = 0; frame < 4; frame++) {
      alone.render(frame);
      game.render(frame);
      const [expected, actual] = [E.pictureOf(alone.gl).data, E.pictureOf(gl).data];
      changed.push(actual.filter((byte, at) => byte !== expected[at]).length);
      // The third frame paints nothing, and is only drawn.
      if (frame !== 2) button.text = `Day ${frame}`;
      E.transformOf(button).rotation = 0.1;
      ui.frame(16);
      host.draw();
      ours.push(colorAt(20, 20), colorAt(315, 195));
    }
    game.throughTarget((options) => host.draw(options));
    const inTarget = colorAt(20, 20);
    ui.dispose();
    alone.render(4);
    game.render(4);
    const expected = E.pictureOf(alone.gl).data;
    changed.push(E.pictureOf(gl).data.filter((byte, at) => byte !== expected[at]).length);
    return { changed, ours, inTarget, colors: new Set(new Int32Array(expected.buffer)).size, error: gl.getError() };
  };

  it.each([
    ['three.js', 'resetState'],
    ['three.js', 'restoring'],
    ['PixiJS', 'resetState'],
    ['PixiJS', 'restoring'],
    ['Phaser', 'restoring'],
  ] as const)(
    'draws over %s and into its target, and by %s leaves its next frame unchanged',
    async (name, handOver) => {
      const { changed, ours, inTarget, colors, error } = await (await open()).evaluate(play, [name, handOver] as const);
      expect(colors).toBeGreaterThan(3);
      expect(changed).toEqual([0, 0, 0, 0, 0]);
      expect(ours).toEqual([0, 1, 2, 3].flatMap(() => [ORANGE, GRASS]));
      for (const [at, level] of inTarget.entries()) expect(Math.abs(level - ORANGE[at]!)).toBeLessThan(2);
      expect(error).toBe(0);
    },
  );

  it.each(['three.js', 'PixiJS', 'Phaser'])(
    'would be seen to spoil %s if the state were left as it is',
    async (name) => {
      const { changed } = await (await open()).evaluate(play, [name, 'nothing'] as const);
      expect(Math.max(...changed)).toBeGreaterThan(1000);
    },
  );

  it('shows a panel on a mesh in three.js, which can be clicked and typed in', async () => {
    const page = await visit(`${originOf(server)}/three-panel`);
    const button = page.getByRole('button', { name: 'Carve it' });
    await button.waitFor({ state: 'attached' });
    const game = (await page.locator('#game canvas').boundingBox())!;
    /** Where the example's camera sees a point of the panel, which is 300 × 200 on a board of 3 × 2. */
    const seenAt = (x: number, y: number) => {
      const [across, up] = [x / 100 - 1.5, 1 - y / 100];
      const zoom = game.height / 2 / Math.tan(Math.PI / 9) / (4 + across * Math.sin(0.45));
      const sideways = across * Math.cos(0.45) - 0.4;
      return [game.x + game.width / 2 + sideways * zoom, game.y + game.height / 2 - up * zoom] as const;
    };
    // The mirror's elements lie where the widgets would if the panel filled the canvas.
    const rowOf = async (element: typeof button) => {
      const { y, height } = (await element.boundingBox())!;
      return ((y + height / 2 - game.y) / game.height) * 200;
    };
    const [fieldRow, buttonRow] = [await rowOf(page.getByRole('textbox', { name: 'Name' })), await rowOf(button)];
    await expect.poll(async () => (await screenshotOf(page))(...seenAt(8, 100))).toBe(darkTheme.surface);
    const accent = (await screenshotOf(page))(...seenAt(40, buttonRow));
    expect(Number.parseInt(accent.slice(1, 3), 16)).toBeCloseTo(Number.parseInt(darkTheme.accent.slice(1, 3), 16), -1);

    await page.mouse.click(...seenAt(250, fieldRow));
    await page.keyboard.type('Old Grey');
    await page.mouse.click(...seenAt(250, buttonRow));
    await page.getByRole('heading', { name: 'Old Grey' }).waitFor({ state: 'attached' });
    expect(await page.textContent('#clicks')).toBe('0');

    // Beside the board, though on the button if the panel were flat.
    await page.mouse.click(game.x + game.width * 0.9, game.y + (game.height * buttonRow) / 200);
    await expect.poll(() => page.textContent('#clicks')).toBe('1');
  });
});
