// What styles cost on WebGL, and frosted glass over a game's scene. webgl-pictures.test.ts judges how they look.
import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { useFixture } from './test-support/pages';
import type { fixture } from './test-support/webgl-fixture';

declare const G: typeof fixture;

/** The share of a normal distribution that lies below -2, -1, 0, 1 and 2 deviations, in levels of 255. */
const BLURRED_EDGE = [6, 40, 128, 215, 249];

describeInBrowsers('styles on WebGL', (browser) => {
  const { open } = useFixture(browser, { entry: 'test/browsers/test-support/webgl-fixture.ts' });
  const inPage: Awaited<ReturnType<typeof open>>['evaluate'] = async (action, ...args) =>
    (await open('')).evaluate(action, ...args);

  it('upload no texture for boxes, clips or effects, at first or while they ease', async () => {
    const result = await inPage(() => {
      const canvas = G.addCanvas(680, 550);
      const host = new G.WebGLHost({ canvas });
      const uploads = G.countUploads(host.gl);
      const engine = new G.Engine({ host });
      const styles = [...G.BOXES, ...G.COLOR_EFFECTS, ...G.PICTURE_EFFECTS, { backdropBlur: 5, radius: 9 }];
      const tiles = G.showTiles(engine, styles, (style, box) =>
        new G.Widget({ ...box, style, clip: true }).build(
          () => new G.Widget({ width: 40, height: 40, background: 'red' }),
        ),
      );
      const pictures = [G.pictureOn(canvas)];
      for (const [at, tile] of tiles.entries()) tile.style = [styles.at(at - 1)!, { transition: 90 }];
      for (let frame = 0; frame < 4; frame++) {
        engine.frame(30);
        pictures.push(G.pictureOn(canvas));
      }
      const changes = pictures.slice(1).filter((picture, at) => G.differenceOf(picture, pictures[at]!)).length;
      const forStyles = uploads();
      G.show(engine, () => new G.Label({ text: 'Text is uploaded' }));
      return { forStyles, eased: changes >= 3, counts: uploads() > 0 };
    });
    expect(result).toEqual({ forStyles: 0, eased: true, counts: true });
  });

  it('keep the text, images and 2D drawing of a widget whose box and filter ease, until its colour changes', async () => {
    const result = await inPage(() => {
      const canvas = G.addCanvas();
      const host = new G.WebGLHost({ canvas });
      const uploads = G.countUploads(host.gl);
      const engine = new G.Engine({ host });
      const icon = (ctx: CanvasRenderingContext2D) => ctx.fillRect(0, 0, 16, 16);
      const base = { background: 'navy', radius: 6, color: 'lime', textShadow: '0 0 3px #000', filter: 'sepia(0.01)' };
      const [card] = G.show(engine, () => {
        const card = new G.Widget({ width: 200, height: 100, style: base }).build(() => {
          new G.Picture({ x: 30, width: 20, height: 20, image: G.quarters(8, 8) });
          new G.Label({ y: 40, text: 'Card' });
          new G.Widget({ x: 60, width: 20, height: 20 }).paint = icon;
        });
        card.paintWith = (brush) => brush.picture(icon, 0, 0, 16, 16, brush.textColor!);
      }).children;
      const look = { background: 'linear-gradient(red, blue)', boxShadow: '0 0 9px gold', filter: 'invert(1)' };
      return [look, { color: 'blue' }].map((change) => {
        const before = uploads();
        card!.style = [base, change, { transition: 60 }];
        for (let frame = 0; frame < 5; frame++) engine.frame(20);
        const [red, green, blue] = G.colorAt(G.pictureOn(canvas), 8, 8).map((level) => level > 127);
        return { uploaded: uploads() > before, red, green, blue };
      });
    });
    expect(result).toEqual([
      { uploaded: false, red: true, green: false, blue: true },
      { uploaded: true, red: false, green: false, blue: true },
    ]);
  });

  it('leave plain widgets their one draw call and their small shader, and share draw calls among styled ones', async () => {
    const [plain, styled] = await inPage(() =>
      [{}, { background: 'linear-gradient(red, blue)', boxShadow: '0 1px 3px' }].map((look) => {
        const host = new G.WebGLHost({ canvas: G.addCanvas() });
        const engine = new G.Engine({ host });
        G.show(engine, () => {
          for (let at = 0; at < 100; at++) {
            const box = { x: 40 * (at % 10), y: 3 * (at - (at % 10)), width: 36, height: 26 };
            new G.Label({ ...box, text: `${at}`, style: { background: 'navy', radius: 4, borderWidth: 1, ...look } });
          }
        });
        engine.windows.totalRedraw();
        const { draws } = G.countGlCalls(() => engine.frame(16));
        const { gl } = host;
        return { draws, hasSteps: !!gl.getUniformLocation(gl.getParameter(gl.CURRENT_PROGRAM), 'steps') };
      }),
    );
    expect([plain, styled!.hasSteps]).toEqual([{ draws: 1, hasSteps: false }, true]);
    // Each label has 18 vectors of steps, and a draw call holds at least 200.
    expect(styled!.draws).toBeLessThanOrEqual(10);
  });

  it.for([
    ['a canvas', {}],
    ['an opaque canvas with antialiasing', { attributes: { alpha: false, antialias: true } }],
    ['a render target whose first row is its top', { format: 'RGBA8', flipY: true }],
    ['a render target with several samples', { format: 'RGBA8', samples: 4 }],
    ['a render target of floats', { format: 'RGBA16F' }],
  ] as const)("blur a game's live scene under frosted glass, on %s", async ([, setup], { skip }) => {
    const result = await inPage((setup: any) => {
      const gl: any = G.addCanvas(200, 100).getContext('webgl2', { antialias: false, ...setup.attributes });
      if (setup.format === 'RGBA16F' && !gl.getExtension('EXT_color_buffer_float')) return null;
      const createTarget = (samples: number) => {
        const target = gl.createFramebuffer();
        gl.bindFramebuffer(gl.FRAMEBUFFER, target);
        const storage = gl.createRenderbuffer();
        gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
        gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, gl[setup.format], 200, 100);
        gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage);
        return target;
      };
      const [readable, target] = setup.format ? [createTarget(0), createTarget(setup.samples ?? 0)] : [null, null];
      const host = new G.WebGLHost({ gl });
      const uploads = G.countUploads(gl);
      const engine = new G.Engine({ host });
      G.show(engine, () => new G.Widget({ x: 40, y: 10, width: 120, height: 30, radius: 6, backdropBlur: 8 }));
      const rows = [90, 110].flatMap((edge) => {
        // The scene is black, with white to the right of the edge.
        gl.bindFramebuffer(gl.FRAMEBUFFER, target);
        gl.enable(gl.SCISSOR_TEST);
        for (const level of [0, 1]) {
          gl.scissor(level * edge, 0, 200, 100);
          gl.clearBufferfv(gl.COLOR, 0, [level, level, level, 1]);
        }
        engine.frame(16);
        host.draw({ flipY: setup.flipY });
        gl.disable(gl.SCISSOR_TEST);
        if (target) {
          gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, readable);
          gl.blitFramebuffer(0, 0, 200, 100, 0, 0, 200, 100, gl.COLOR_BUFFER_BIT, gl.NEAREST);
          gl.bindFramebuffer(gl.FRAMEBUFFER, readable);
        }
        const levelAt = (x: number, y: number) => {
          const isFloat = setup.format === 'RGBA16F';
          const pair = isFloat ? new Float32Array(8) : new Uint8Array(8);
          gl.readPixels(x - 1, setup.flipY ? y : 99 - y, 2, 1, gl.RGBA, isFloat ? gl.FLOAT : gl.UNSIGNED_BYTE, pair);
          return ((pair[0]! + pair[4]!) / 2) * (isFloat ? 255 : 1);
        };
        return [25, 75].map((y) => [-16, -8, 0, 8, 16].map((dx) => levelAt(edge + dx, y)));
      });
      return { rows, uploads: uploads(), error: gl.getError() };
    }, setup);
    if (!result) return skip('This browser cannot draw to floats.');
    const [frosted, sharp] = [BLURRED_EDGE.map((level) => expect.closeTo(level, -0.8)), [0, 0, 127.5, 255, 255]];
    expect(result).toEqual({ rows: [frosted, sharp, frosted, sharp], uploads: 0, error: 0 });
  });
});
