import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createCanvas } from '@napi-rs/canvas';
import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { useFixture } from './test-support/pages';
import type { fixture } from './test-support/webgl-fixture';

declare const G: typeof fixture;

const MIB = 2 ** 20;
const RED = [255, 0, 0, 255];

describeInBrowsers('WebGLHost', (browser) => {
  const { open } = useFixture(browser, { entry: 'test/browsers/test-support/webgl-fixture.ts' });
  const inPage: Awaited<ReturnType<typeof open>>['evaluate'] = async (action, ...args) =>
    (await open('')).evaluate(action, ...args);

  it("is seen in the page, over a game's canvas, and takes clicks and text", async () => {
    const tab = await open('<canvas width="400" height="300" style="display:block;background:#00f"></canvas>');
    await tab.evaluate(() => {
      const engine = new G.Engine({ host: new G.WebGLHost({ over: document.querySelector('canvas')! }) });
      const [field] = G.show(engine, () => {
        new G.TextInput({ x: 10, y: 10, width: 200 });
        new G.Panel({ x: 10, y: 100, width: 50, height: 50, background: '#ff0000' });
      }).children;
      Object.assign(window, { field });
      engine.mainLoop();
    });
    await tab.mouse.click(50, 25);
    await tab.keyboard.type('Maud');
    await expect.poll(() => tab.evaluate(() => (window as any).field.value)).toBe('Maud');
    const colorAt = await tab.screenshot();
    expect([colorAt(35, 125), colorAt(300, 200)]).toEqual(['#ff0000', '#0000ff']);
  });

  it('calls nothing at rest, and moves 300 cards in one draw call without painting one', async () => {
    const result = await inPage(() => {
      const engine = new G.Engine({ host: new G.WebGLHost({ canvas: G.addCanvas() }) });
      let paints = 0;
      const icon = (ctx: CanvasRenderingContext2D) => ctx.fillRect(0, 0, 5, 5 + 0 * paints++);
      const { children } = G.show(engine, () => {
        for (let at = 0; at < 300; at++) new G.Button({ x: at, y: (at * 7) % 260, width: 24, height: 20, icon });
      });
      const turn = (by: number) => {
        for (const card of children) G.transformOf(card).rotation = by;
        engine.frame(16);
      };
      turn(0.1);
      paints = 0;
      const moving = G.countGlCalls(() => turn(0.2));
      return { moving, paints, resting: G.countGlCalls(() => engine.frame(16)).calls };
    });
    expect(result).toMatchObject({ moving: { draws: 1, bytes: 300 * 96 }, paints: 0, resting: 0 });
  });

  it('repaints the plates that change together, under a HUD that is never painted again', async () => {
    const result = await inPage(() => {
      const engine = new G.Engine({ host: new G.WebGLHost({ canvas: G.addCanvas() }) });
      const units = Array.from({ length: 60 }, (_, at) => ({ x: 30 + ((at * 47) % 340), y: 30 + ((at * 29) % 260) }));
      const bars: InstanceType<typeof G.ProgressBar>[] = [];
      const paints = { hud: 0, names: 0 };
      const counted = (what: keyof typeof paints, options: object) =>
        new (class extends G.Label {
          override paintWith(brush: any) {
            paints[what]++;
            super.paintWith(brush);
          }
        })(options);
      const create = () =>
        new G.Column({ gap: 0 }).build(() => [
          counted('names', { text: 'Maud' }),
          bars.push(new G.ProgressBar({ width: 40, height: 6 })),
        ]);
      G.show(engine, () => {
        new G.WorldLayer({ items: units, project: (unit) => unit, create });
        new G.Panel({ x: 20, y: 20 }).build(() => counted('hud', { text: 'Gold' }));
      });
      const { draws, uploads, copies } = G.countGlCalls(() => {
        for (const unit of units) unit.x += 1.5;
        for (const bar of bars.slice(0, 20)) bar.value = 0.5;
        engine.frame(16);
      });
      return { draws, uploads, copies, paints, resting: G.countGlCalls(() => engine.frame(16)).calls };
    });
    expect(result).toEqual({ draws: 3, uploads: 0, copies: 0, paints: { hud: 1, names: 60 }, resting: 0 });
  });

  it('copies a canvas that is drawn with a version only when that changes', async () => {
    const result = await inPage(() => {
      const canvas = G.addCanvas();
      const engine = new G.Engine({ host: new G.WebGLHost({ canvas }) });
      const surface = engine.host.createSurface(20, 20);
      let version = 0;
      class Chunk extends G.Widget {
        override paintWith(brush: any) {
          brush.image(surface.canvas, 0, 0, 20, 20, { version });
        }
      }
      const [chunk] = G.show(engine, () => new Chunk({ x: 0, y: 0, width: 20, height: 20 })).children;
      return [1, 1, 2].map((next, step) => {
        surface.fillStyle = step === 0 ? '#f00' : '#00f';
        surface.fillRect(0, 0, 20, 20);
        version = next;
        chunk!.redraw();
        engine.frame(16);
        return G.colorAt(G.pictureOn(canvas), 10, 10);
      });
    });
    expect(result).toEqual([RED, RED, [0, 0, 255, 255]]);
  });

  it('keeps what paint and showAll have drawn until they are redrawn', async () => {
    const counts = await inPage(() => {
      const engine = new G.Engine({ host: new G.WebGLHost({ canvas: G.addCanvas() }) });
      const calls = { paint: 0, showAll: 0 };
      class Painted extends G.Widget {
        override paint() {
          calls.paint++;
        }
      }
      class Wrapped extends G.Panel {
        override showAll(ctx: CanvasRenderingContext2D) {
          calls.showAll++;
          super.showAll(ctx);
        }
      }
      const box = { width: 100, height: 100 };
      const { children } = G.show(engine, () => [new Painted(box), new Wrapped(box), new G.Button({ text: 'Over' })]);
      const inner = new G.Label({ parent: children[1], text: 'In' });
      const changes = [
        () => {},
        () => children[2]!.moveBy(5, 5),
        () => children[0]!.moveBy(5, 5),
        () => children[0]!.redraw(),
        () => inner.moveBy(5, 5),
      ];
      return changes.map((change) => {
        change();
        engine.frame(16);
        return Object.values(calls).join();
      });
    });
    expect(counts).toEqual(['1,2', '1,2', '1,2', '2,2', '2,3']);
  });

  it("draws in an engine's context with one call and no upload at rest, whatever state it finds, and restores that", async () => {
    const result = await inPage(() => {
      const canvas = G.addCanvas();
      const gl = canvas.getContext('webgl2', { preserveDrawingBuffer: true, stencil: true })!;
      for (const name of [gl.SCISSOR_TEST, gl.CULL_FACE, gl.DEPTH_TEST, gl.RASTERIZER_DISCARD]) gl.enable(name);
      gl.cullFace(gl.FRONT_AND_BACK);
      gl.scissor(1, 2, 3, 4);
      gl.viewport(5, 6, 7, 8);
      gl.colorMask(false, true, false, true);
      gl.blendEquation(gl.MIN);
      gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 3);
      gl.bindSampler(0, gl.createSampler());
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, gl.createBuffer());
      gl.bindVertexArray(gl.createVertexArray());
      gl.activeTexture(gl.TEXTURE2);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      // Whatever the context can say of itself.
      const names = Object.keys(WebGL2RenderingContext).filter((key) => /^[A-Z]/.test(key));
      const state = () => {
        const values = names.map((name) => gl.getParameter((gl as any)[name]));
        while (gl.getError());
        return values.map((value) => (value?.length === undefined ? value : String(value)));
      };
      const before = state();
      const host = new G.WebGLHost({ gl });
      const engine = new G.Engine({ host });
      G.show(engine, () => new G.Picture({ image: G.quarters(40, 40), x: 10, y: 10, width: 40, height: 40 }));
      const { draws, bytes } = G.countGlCalls(() => [engine.frame(16), host.draw()]);
      const error = gl.getError();
      const changed = state().flatMap((value, at) => (value === before[at] ? [] : [names[at]]));
      const known = before.filter((value) => value !== null).length > 80;
      return { draws, bytes, error, changed, known, color: G.colorAt(G.pictureOn(canvas), 15, 15) };
    });
    expect(result).toEqual({ draws: 1, bytes: 0, error: 0, changed: [], known: true, color: RED });
  });

  it("follows the pixels of an engine's canvas, and the bars of a fitted screen", async () => {
    const result = await inPage(() => {
      const canvas = Object.assign(G.addCanvas(), { width: 800, height: 600 });
      const host = new G.WebGLHost({ gl: canvas.getContext('webgl2')! });
      const engine = new G.Engine({ host });
      G.fitScreen(engine, { width: 100, height: 100 });
      G.show(engine, () => new G.Picture({ image: G.quarters(2, 2), anchor: 'fill', pixelated: true }));
      host.draw();
      const picture = G.pictureOn(canvas);
      return { ratio: host.pixelRatio, row: [99, 100, 399, 400, 699, 700].map((x) => G.colorAt(picture, x, 0).join()) };
    });
    const [clear, red, lime] = ['0,0,0,0', '255,0,0,255', '0,255,0,255'];
    expect(result).toEqual({ ratio: 6, row: [clear, red, red, lime, lime, clear] });
  });

  it.each(['canvas', 'gl'])('comes back from a lost context with what changed meanwhile, given %s', async (option) => {
    const result = await inPage(async (option) => {
      const canvas = G.addCanvas();
      const host = new G.WebGLHost(option === 'gl' ? { gl: canvas.getContext('webgl2')! } : { canvas });
      const engine = new G.Engine({ host });
      const look = () => {
        engine.frame(16);
        if (option === 'gl') host.draw();
        return G.pictureOn(canvas);
      };
      const button = G.show(engine, () => new G.Button({ x: 50, y: 50, width: 90, text: 'After' })).children[0] as any;
      G.transformOf(button).rotation = 0.3;
      engine.windows.pushWindow(new G.Dialog({ title: 'Over', width: 120, height: 80 }));
      const expected = look();
      button.text = 'Before';
      look();
      const switches = host.gl.getExtension('WEBGL_lose_context')!;
      const after = (type: string, act: () => void) =>
        new Promise((resolve) => {
          canvas.addEventListener(type, () => setTimeout(resolve), { once: true });
          act();
        });
      await after('webglcontextlost', () => [switches.loseContext(), look()]);
      button.text = 'After';
      look();
      await after('webglcontextrestored', () => switches.restoreContext());
      const difference = G.differenceOf(look(), expected) ?? null;
      return { difference, painted: expected.data.some(Boolean), error: host.gl.getError() };
    }, option);
    expect(result).toEqual({ difference: null, painted: true, error: 0 });
  });

  it('paints the right picture within its budgets when one frame needs more than its atlases hold', async () => {
    const result = await inPage(async () => {
      const bytes: number[] = [];
      const compared = await G.compareBackends(
        (engine, look, onWebGL) => {
          const objects = onWebGL ? G.watchObjects((engine.host as any).gl) : () => [];
          // Each label takes about a tenth of a page, and so does its picture.
          const { children } = G.show(engine, () => {
            for (let at = 0; at < 24; at++) {
              const color = `hsl(${at * 15} 80% 60%)`;
              new G.Label({ x: at * 9 - 150, y: at * 11 - 90, text: `${at}. I`, fontSize: 200, color });
            }
          });
          look();
          for (const label of children) G.transformOf(label).opacity = 0.7;
          engine.frame(16);
          look();
          bytes.push(objects().reduce((sum, { bytes }) => sum + bytes, 0));
        },
        { host: { textureMemory: 0 }, engine: { layerMemory: 0 } },
      );
      return { ...compared, bytes: bytes[1] };
    });
    // One page for each atlas.
    expect(result).toEqual({ wrong: [], pictures: 2, bytes: 8 * MIB });
  });

  it('shows an image and a line of text that are longer than the largest texture', async () => {
    const result = await inPage(() => {
      const gl = document.createElement('canvas').getContext('webgl2')!;
      const width = gl.getParameter(gl.MAX_TEXTURE_SIZE) + 1000;
      const image = G.quarters(width, 40);
      return G.compareBackends((engine, look) => {
        const { children } = G.show(engine, () => {
          new G.Picture({ image, x: 200 - width / 2, width, height: 40 });
          new G.Picture({ image, y: 50, width: 400, height: 40, fit: 'fill' });
          new G.Label({ x: -width, y: 120, width: 3 * width, text: 'A long way. '.repeat(width / 40) });
        });
        look();
        for (const child of children) child.moveBy(-700, 0);
        engine.frame(16);
        look();
      });
    });
    expect(result).toEqual({ wrong: [], pictures: 2 });
  });

  it('reports an image from another origin once and paints the rest, and shows it if it comes with CORS', async () => {
    const art = createCanvas(8, 8);
    Object.assign(art.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 8, 8);
    const headers = { 'content-type': 'image/png', 'access-control-allow-origin': '*', connection: 'close' };
    const server = createServer((_, response) => response.writeHead(200, headers).end(art.toBuffer('image/png')));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { errors, colors, text } = await inPage(async (origin) => {
      const foreign = Object.assign(new Image(), { src: `${origin}/a.png` });
      const shared = Object.assign(new Image(), { crossOrigin: 'anonymous', src: `${origin}/b.png` });
      await Promise.all([foreign.decode(), shared.decode()]);
      const [canvas, errors] = [G.addCanvas(), [] as string[]];
      const engine = new G.Engine({ host: new G.WebGLHost({ canvas }), onError: (e: any) => errors.push(e.message) });
      const box = { y: 100, width: 40, height: 40 };
      G.show(engine, () => {
        new G.Label({ text: 'Before' });
        new G.Picture({ ...box, image: foreign });
        new G.Picture({ ...box, x: 50, name: 'raw', image: (ctx) => ctx.drawImage(foreign, 0, 0, 40, 40) });
        new G.Picture({ ...box, x: 100, image: shared });
        new G.Picture({ ...box, x: 150, image: (ctx) => ctx.drawImage(shared, 0, 0, 40, 40) });
      });
      engine.windows.totalRedraw();
      engine.frame(16);
      const picture = G.pictureOn(canvas);
      const colors = [20, 70, 120, 170].map((x) => G.colorAt(picture, x, 120));
      return { errors, colors, text: picture.data.subarray(0, 4 * 400 * 30).some(Boolean) };
    }, origin);
    expect(errors).toEqual([
      expect.stringMatching(/^Picture drew ".*\/a\.png" from another origin.*crossOrigin.*\[FOREIGN_IMAGE]$/),
      expect.stringMatching(/^Picture.*raw.* drew an image from another origin.*\[FOREIGN_IMAGE]$/),
    ]);
    expect({ colors, text }).toEqual({ colors: [[0, 0, 0, 0], [0, 0, 0, 0], RED, RED], text: true });
  });

  it('says what to use without WebGL 2, and leaves the canvas fit for that', async () => {
    const result = await inPage(() => {
      const messageOf = (make: () => unknown) => {
        try {
          return String(make());
        } catch (error: any) {
          return error.message;
        }
      };
      const canvas = G.addCanvas();
      const before = canvas.outerHTML;
      const { getContext } = canvas as any;
      canvas.getContext = (kind: string) => (kind === 'webgl2' ? null : getContext.call(canvas, kind)) as never;
      const missing = messageOf(() => new G.WebGLHost({ canvas }));
      const untouched = canvas.outerHTML.length === before.length;
      G.show(new G.Engine({ host: new G.BrowserHost({ canvas }), background: 'red' }), () => {});
      const wrong = [
        { gl: G.addCanvas().getContext('webgl') },
        { gl: undefined },
        { gl: null },
        {},
        { canvas, pixelRatio: 2 },
        { canvas, textureMemory: -1 },
        { canvas, mapPointer: 'ray' },
      ].map((options) => messageOf(() => new G.WebGLHost(options as never)));
      const drawing = messageOf(() => new G.WebGLHost({ canvas: G.addCanvas() }).draw());
      return { messages: [missing, ...wrong, drawing], untouched, color: G.colorAt(G.pictureOn(canvas), 5, 5) };
    });
    expect(result).toEqual({
      untouched: true,
      color: RED,
      messages: [
        /no WebGL 2.*use BrowserHost instead\. \[MISSING_WEBGL]/,
        /no WebGL 2 context.*WebGL 1.*use BrowserHost with over\. \[MISSING_WEBGL]/,
        /undefined for gl.*runs on WebGPU.*use BrowserHost with over\. \[MISSING_WEBGL]/,
        /null for gl.*runs on WebGPU.*\[MISSING_WEBGL]/,
        /give it canvas, over or gl\. \[INVALID_OPTION]/,
        /pixelRatio.* only with gl.*\[INVALID_OPTION]/,
        /-1 for textureMemory.*\[INVALID_NUMBER]/,
        /"ray" for mapPointer.*\[INVALID_OPTION]/,
        /draw needs an engine's context.*\[INVALID_OPTION]/,
      ].map((pattern) => expect.stringMatching(pattern)),
    });
  });

  it('gives the keys back when a click misses the mesh that shows a field', async () => {
    const result = await inPage(() => {
      const canvas = G.addCanvas();
      const mapPointer = ({ x, y }: { x: number; y: number }) => (x < 0.5 ? { x, y } : undefined);
      const engine = new G.Engine({ host: new G.WebGLHost({ gl: canvas.getContext('webgl2')!, mapPointer }) });
      G.show(engine, () => new G.TextInput({ anchor: 'fill' }));
      const box = canvas.getBoundingClientRect();
      const keyReachesGame = (share: number) => {
        const at = { clientX: box.x + box.width * share, clientY: box.y + 5, bubbles: true };
        for (const type of ['pointerdown', 'pointerup']) canvas.dispatchEvent(new PointerEvent(type, at));
        let reached = false;
        addEventListener('keydown', () => (reached = true), { once: true });
        document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key: 'w', bubbles: true }));
        return reached;
      };
      const reached = [keyReachesGame(0.1), keyReachesGame(0.9)];
      engine.dispose();
      return reached;
    });
    expect(result).toEqual([false, true]);
  });

  it.each(['canvas', 'gl'])('frees all that it made when it is disposed, given %s', async (option) => {
    const result = await inPage((option) => {
      const canvas = G.addCanvas();
      const host = new G.WebGLHost(option === 'gl' ? { gl: canvas.getContext('webgl2')! } : { canvas });
      const objects = G.watchObjects(host.gl);
      const engine = new G.Engine({ host });
      engine.windows.pushWindow(new G.GalleryWindow());
      engine.windows.pushWindow(new G.Dialog({ title: 'Over', transition: G.Transitions.pop }));
      for (const ms of [16, 16]) engine.frame(ms);
      if (option === 'gl') host.draw();
      const kinds = [...new Set(objects().map(({ kind }) => kind))].sort();
      engine.dispose();
      const left = { objects: objects(), elements: document.body.childElementCount, error: host.gl.getError() };
      // The canvas can serve another host.
      G.show(new G.Engine({ host: new G.WebGLHost({ canvas }), background: 'red' }), () => {});
      return { kinds, left, color: G.colorAt(G.pictureOn(canvas), 5, 5) };
    }, option);
    expect(result.kinds).toEqual(
      expect.arrayContaining(['Buffer', 'Framebuffer', 'Program', 'Texture', 'VertexArray']),
    );
    expect(result).toMatchObject({ left: { objects: [], elements: 1, error: 0 }, color: RED });
  });
});
