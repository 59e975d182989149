// Canvas 2D is the judge of WebGL. test-support/tolerance.ts says how near their pictures must be.
import { describe, expect, it } from 'vitest';
import { delivered, field, Table } from '../../packages/game-demo/src/test-support/games';
import { connectTo } from '../../packages/game-demo/src/test-support/screens';
import { describeInBrowsers, ratiosIn } from './test-support/browsers';
import { useFixture } from './test-support/pages';
import type { fixture } from './test-support/webgl-fixture';

declare const G: typeof fixture;

const entry = 'test/browsers/test-support/webgl-fixture.ts';
/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = Number(process.env.PROGRAMS ?? 1);

describeInBrowsers('a picture on WebGL', (browser) => {
  describe.each(ratiosIn(browser))('at a pixel ratio of %s', (pixelRatio) => {
    const { open } = useFixture(browser, { pixelRatio, entry });

    it.each(pixelRatio === 1 ? ['skinned', 'pixel', 'modern'] : ['plain'])(
      'is that of Canvas 2D in the %s gallery',
      async (skin) => {
        const tab = await open('');
        const result = await tab.evaluate(
          (skin) =>
            G.compareBackends(
              (engine, look) => {
                if (skin === 'modern') engine.theme = G.modernTheme;
                else if (skin !== 'plain')
                  engine.theme = (skin === 'pixel' ? G.pixelTheme : G.skinnedTheme)(engine.host);
                const gallery = new G.GalleryWindow();
                engine.windows.pushWindow(gallery);
                const treeOf = (widget: any): any[] => [widget, ...widget.children.flatMap(treeOf)];
                const tabs = treeOf(gallery).find(({ name }) => name === 'pages');
                for (const value of ['Controls', 'Content', 'Styles', 'Popups', 'Motion', 'Game', 'More']) {
                  tabs.value = value;
                  engine.frame(500);
                  look();
                }
              },
              { width: 680, height: 560 },
            ),
          skin,
        );
        expect(result).toEqual({ wrong: [], pictures: 7 });
      },
    );

    it('is that of Canvas 2D in random programs, and equals its own full repaint', async () => {
      const tab = await open('');
      for (let at = 0; at < programs; at++) {
        const { wrong, pictures, mismatches } = await tab.evaluate(
          async (seed) => {
            let mismatches: unknown[] = [];
            const result = await G.compareBackends((engine, look) => {
              let looks = 0;
              // While a view scrolls, Canvas 2D shows its content up to a pixel off. So after each full repaint it gets time to rest.
              const lookAndRest = () => {
                const picture = G.pictureOn((engine.host as any).canvas);
                if (looks++ % 2) return picture;
                engine.frame(300);
                look();
                return picture;
              };
              ({ mismatches } = G.runRepaintProgram(engine, seed, 16, lookAndRest));
            });
            return { ...result, mismatches };
          },
          // A program with an odd seed is styled all over.
          pixelRatio * 1000 + at + Number(pixelRatio > 1),
        );
        expect({ at, wrong, mismatches }).toEqual({ at, wrong: [], mismatches: [] });
        expect(pictures).toBeGreaterThan(4);
      }
    });

    it('is that of Canvas 2D for a marching crowd, and equals a fresh paint', async () => {
      const tab = await open('');
      for (let at = 0; at < programs; at++) {
        const result = await tab.evaluate(
          async (seed) => {
            const faults: unknown[] = [];
            const { wrong, pictures } = await G.compareBackends((engine, look) => {
              faults.push(...G.runCrowdProgram(engine, seed, 5, look).wrong);
            });
            return { wrong, faults, differ: pictures >= 5 };
          },
          pixelRatio * 1000 + at + Number(pixelRatio > 1),
        );
        expect(result).toEqual({ wrong: [], faults: [], differ: true });
      }
    });

    it.each([{}, { mask: 'linear-gradient(#000, #0008)' }])(
      'is that of Canvas 2D while a sheet of pictures grows, with %o',
      async (effects) => {
        const result = await (await open('')).evaluate(
          (effects) =>
            G.compareBackends((engine, look) => {
              const parent = G.show(engine, () => {});
              // Five of these fill a shelf, and two shelves fill a new sheet.
              const size = { width: 380 / engine.host.pixelRatio, height: 240 / engine.host.pixelRatio };
              for (const count of [14, 14]) {
                for (let at = 0; at < count; at++) {
                  const step = parent.children.length;
                  const background = `linear-gradient(hsl(${step * 47} 80% 50%), #fff)`;
                  G.transformOf(
                    new G.Widget({ parent, ...size, ...effects, x: 4 * step, background, radius: 8 }),
                  ).offsetY = 4 + 4 * step;
                }
                engine.frame(16);
                look();
              }
            }),
          effects,
        );
        expect(result).toEqual({ wrong: [], pictures: 2 });
      },
    );

    it('has the text of a plate at rest as sharp as text of that size, at every scale', async () => {
      const differences = await (await open('')).evaluate(async () => {
        const found: unknown[] = [];
        await G.compareBackends(
          (engine, look) => {
            const { pixelRatio: ratio } = engine.host;
            const unit = { x: 24, y: 24, scale: 1 };
            const paintWith = (brush: any) => brush.text('Éowyn’s jig', 0, 16, '16px sans-serif', '#fff');
            const create = () => Object.assign(new G.Widget({ width: 110, height: 24 }), { paintWith });
            const pivot = { x: 0, y: 0 };
            G.show(engine, () => new G.WorldLayer({ items: [unit], project: (it) => it, create, pivot }));
            for (const scale of [0.6, 1, 1.37, 2.5]) {
              // It comes there by a zoom, and stands between two pixels.
              for (const share of [1.3, 1.2, 1.1, 1, 1, 1]) {
                Object.assign(unit, { x: 24.2, y: 24.2, scale: share * scale });
                engine.frame(16);
              }
              const { width, height } = (engine.host as any).canvas;
              const canvas = Object.assign(document.createElement('canvas'), { width, height });
              const ctx = Object.assign(canvas.getContext('2d')!, { font: '16px sans-serif', fillStyle: '#fff' });
              const [zoom, corner] = [scale * ratio, Math.round(24.2 * ratio)];
              ctx.setTransform(zoom, 0, 0, zoom, corner, corner + Math.round(16 * zoom));
              ctx.fillText('Éowyn’s jig', 0, 0);
              found.push(G.differenceOf(look(), G.pictureOn(canvas), 2) ?? null);
            }
          },
          { width: 320, height: 100 },
        );
        return found;
      });
      expect(differences).toEqual(Array(8).fill(null));
    });

    it('has the very pixels of Canvas 2D for text, also when it is enlarged and has come to rest', async () => {
      const differences = await (await open('')).evaluate(async () => {
        const pictures: any[] = [];
        await G.compareBackends((engine, look) => {
          // A place that is exact at every ratio. Elsewhere, rounding can move a glyph by a quarter of a pixel.
          const options = { x: 152, y: 132, text: 'Éowyn’s jig, 1,250', italic: true };
          const label = G.show(engine, () => new G.Label(options)).children[0]!;
          pictures.push(look());
          G.animate(label, { scale: 3 }, { duration: 64 });
          for (let frame = 0; frame < 8; frame++) engine.frame(16);
          pictures.push(look());
        });
        const inkOf = ({ data }: any) => data.filter((alpha: number, at: number) => at % 4 === 3 && alpha).length;
        const grown = inkOf(pictures[3]) / inkOf(pictures[2]);
        return { grown, off: [0, 1].map((at) => G.differenceOf(pictures[at], pictures[at + 2], 2) ?? null) };
      });
      expect(differences.off).toEqual([null, null]);
      expect(differences.grown).toBeGreaterThan(4);
    });

    it('is that of Canvas 2D for gradients, corners and shadows, also on large boxes', async () => {
      const tab = await open('');
      const result = await tab.evaluate(() =>
        G.compareBackends(
          (engine, look) => {
            const tiles = G.showTiles(engine, G.BOXES, (style, box) => new G.Widget({ ...box, style }));
            look();
            for (const [at, tile] of tiles.entries())
              G.configure(tile, {
                visible: [10, 12, 15].includes(at),
                x: 20 + 220 * [10, 12, 15].indexOf(at),
                y: 30,
                width: 200,
                height: 220,
              });
            engine.frame(16);
            look();
          },
          { width: 680, height: 280 },
        ),
      );
      expect(result).toEqual({ wrong: [], pictures: 2 });
    });

    it('is that of Canvas 2D for the shadows of text, and for paths', async () => {
      const tab = await open('');
      const result = await tab.evaluate(() =>
        G.compareBackends(
          (engine, look) => {
            const shadows = ['2px 2px #000', '0 0 6px yellow', '-1px 3px 2px #f008, 5px -4px 14px white'];
            const paths = [
              'M5 5 Q80 0 40 30 T10 55',
              'm10 30 c0-40 30-30 30 0 s30 40 30 0z',
              'M20 45a25 20 30 1130 0',
              'M10,30A1 1 0 0 1 66,30h-20v25H30L1e1 40',
            ];
            G.showTiles(engine, [...shadows, ...paths, ...paths], (item, box) => {
              if (shadows.includes(item)) return new G.Label({ ...box, text: 'Glow', fontSize: 28, textShadow: item });
              const widget = new G.Widget({
                ...box,
                paintMargin: 20,
                theme: { direction: box.y > 50 ? 'rtl' : 'ltr' },
              });
              widget.paintWith = (brush) =>
                G.rtlBrush(brush, widget).path(item, { fill: '#f808', stroke: 'white', width: 4 });
            });
            look();
          },
          { width: 680, height: 190 },
        ),
      );
      expect(result).toEqual({ wrong: [], pictures: 1 });
    });

    it('is that of Canvas 2D for filters, masks and round clips, also under a transform', async () => {
      const tab = await open('');
      const result = await tab.evaluate(() =>
        G.compareBackends(
          (engine, look) => {
            const art = G.quarters(16, 16);
            const disc = (ctx: CanvasRenderingContext2D) => [ctx.arc(40, 30, 28, 0, 7), ctx.fill()];
            const clips = ['50%', '0 30px 8px 40px / 20px', 24].map((radius) => ({ clip: true, radius }));
            const styles = [...G.COLOR_EFFECTS, ...G.PICTURE_EFFECTS, { mask: disc }, ...clips];
            const tiles = G.showTiles(engine, [...styles, undefined], (style, box) =>
              style
                ? G.createCard({ ...box, ...style })
                : new G.Picture({ ...box, image: art, fit: 'fill', clip: true, radius: '50%' }),
            );
            // A blend mode has the pixels beneath it read back, and must still keep to both clips.
            const inner = new G.Widget({
              parent: tiles[16],
              x: -9,
              y: 9,
              width: 60,
              height: 70,
              clip: true,
              radius: 22,
            });
            new G.Widget({ parent: inner, anchor: 'fill' }).paint = (ctx) =>
              Object.assign(ctx, { globalCompositeOperation: 'difference', fillStyle: '#fff' }).fillRect(0, 0, 60, 70);
            engine.frame(16);
            look();
            for (const tile of tiles) Object.assign(G.transformOf(tile), { rotation: 0.2, scale: 1.1, opacity: 0.8 });
            engine.frame(16);
            look();
          },
          { width: 680, height: 280 },
        ),
      );
      expect(result).toEqual({ wrong: [], pictures: 2 });
    });

    it('is that of Canvas 2D for frosted glass, while what is beneath it moves', async () => {
      const tab = await open('');
      const result = await tab.evaluate(() =>
        G.compareBackends(
          (engine, look) => {
            const panes = [1, 4, 12, 60, 6, 6].map((backdropBlur, at) => ({
              backdropBlur,
              radius: at % 2 ? '50%' : 9,
            }));
            const [, , , , turned, faded] = G.showTiles(engine, panes, (style, box) => new G.Widget({ ...box, style }));
            const window = turned!.parent!;
            const ball = new G.Widget({ parent: window, y: 40, width: 30, height: 30, radius: 15, background: 'red' });
            G.transformOf(ball).zIndex = -1;
            G.transformOf(turned!).rotation = 0.3;
            G.transformOf(faded!).opacity = 0.5;
            const group = G.createCard({ parent: window, x: 100, y: 110, width: 80, height: 60 });
            new G.Widget({ parent: group, x: 40, y: 10, width: 90, height: 60, backdropBlur: 4, background: '#fff3' });
            G.transformOf(group).offsetX = 10;
            for (const x of [120, 240, 470]) {
              ball.x = x;
              engine.frame(16);
              look();
            }
          },
          { width: 680, height: 190 },
        ),
      );
      expect(result).toEqual({ wrong: [], pictures: 3 });
    });

    if (pixelRatio !== 1) return;

    it('is that of Canvas 2D in the game', async () => {
      const messages: unknown[] = [];
      connectTo(new Table().handler, ['red']).listen({ message: (message) => messages.push(message), closed() {} });
      await delivered();
      const result = await (await open('')).evaluate(
        (messages) =>
          G.compareBackends(
            async (engine, look) => {
              await G.joinGame(engine, messages);
              for (const key of ['Shift', '+', 'h', 'Escape', 't', 'Escape', 'o']) {
                for (const type of ['keydown', 'keyup'] as const) engine.input.push({ type, key });
                for (const ms of [0, 1000, 1000]) engine.frame(ms);
                look();
              }
            },
            { width: 700, height: 600 },
          ),
        messages,
      );
      expect(result).toEqual({ wrong: [], pictures: 7 });
    });

    it("needs no upload to scroll the game's map over land that it has shown", async () => {
      const messages: unknown[] = [];
      const table = new Table({ scenario: field([60, 2]), settings: { cheatsAllowed: true } });
      table.say('red', 'revealMap');
      connectTo(table.handler, ['red']).listen({ message: (message) => messages.push(message), closed() {} });
      await delivered();
      const uploads = await (await open('')).evaluate(async (messages) => {
        const canvas = G.addCanvas();
        const engine = new G.Engine({ host: new G.WebGLHost({ canvas }) });
        await G.joinGame(engine, messages);
        const gl: any = canvas.getContext('webgl2');
        const upload = gl.texSubImage2D.bind(gl);
        let count = 0;
        gl.texSubImage2D = (...args: unknown[]) => [count++, upload(...args)];
        for (const ms of [0, 1000, 1000]) engine.frame(ms);
        const { map } = engine.windows.topWindow() as any;
        return [0, 1].map(() => {
          count = 0;
          for (const step of [90, 90, 90, -90, -90, -90]) {
            map.scrollBy(step, 0);
            engine.frame(16);
          }
          return count;
        });
      }, messages);
      expect([uploads[0]! > 0, uploads[1]]).toEqual([true, 0]);
    });

    it('is that of Canvas 2D for nested transforms, clips and the opacity of a group', async () => {
      const result = await (await open('')).evaluate(() =>
        G.compareBackends((engine, look) => {
          const window = G.show(engine, () => {});
          const outer = new G.Panel({ parent: window, x: 80, y: 60, width: 220, height: 150, clip: true });
          const inner = new G.Panel({ parent: outer, x: 120, y: 40, width: 140, height: 90 });
          for (const x of [0, 30]) new G.Button({ parent: inner, x, y: x / 2, text: 'Overlap', variant: 'primary' });
          const steps = [
            [inner, { opacity: 0.5 }],
            [inner, { rotation: 0.5 }],
            [outer, { rotation: -0.3, opacity: 0.8 }],
            [outer, { scaleX: -1.3 }],
            // Too large for a picture, and then too stretched for a picture of what is seen.
            [outer, { rotation: 0, scale: 12, offsetX: -300 }],
            [outer, { scaleX: 40, scaleY: 1 }],
          ] as const;
          for (const [widget, values] of steps) {
            Object.assign(G.transformOf(widget), values);
            for (let frame = 0; frame < 3; frame++) engine.frame(16);
            look();
          }
        }),
      );
      expect(result).toEqual({ wrong: [], pictures: 6 });
    });

    it('is that of Canvas 2D for each call of a brush, and for widgets that use the context in every way', async () => {
      const result = await (await open('')).evaluate(() =>
        G.compareBackends((engine, look) => {
          const art = G.quarters(16, 16);
          const add = (x: number, y: number, methods: object) =>
            Object.assign(new G.Widget({ x, y, width: 90, height: 90 }), methods).redraw();
          const raw = (draw: (ctx: CanvasRenderingContext2D, widget: any) => void) => ({
            paint(ctx: CanvasRenderingContext2D) {
              ctx.fillStyle = 'orange';
              draw(ctx, this);
            },
          });
          const ramp = ['red', 'rgb(0 255 0 / 50%)', 'navy'];
          const brushes: ((brush: any) => void)[] = [
            (brush) => brush.box(0, 0, 90, 40, 12, G.linearGradient(ramp, 'horizontal'), 'hsl(50 90% 70%)', 3),
            (brush) => brush.box(0, 45, 90, 45, 0, G.linearGradient(ramp), 'color(srgb 0.2 0.9 0.9 / 0.5)', 9),
            (brush) => [0.4, 2, 3.6, 5, 7].map((to, at) => brush.arc(45, 45, 44 - 9 * at, 0.2, to, 'pink', 7)),
            (brush) => brush.withOpacity(0.5, () => brush.line([5, 5, 80, 30, 5, 80, 60, 5], 'white', 6)),
            (brush) => brush.image(art, 0, 0, 90, 40),
            (brush) => brush.image(art, 0, 45, 48, 36, { pixelated: true, area: { x: 4, y: 4, width: 8, height: 12 } }),
            (brush) => brush.withClip(10, 10, 60, 22, () => brush.text('Clipped', 0, 36, '24px sans-serif', 'red', 2)),
            (brush) => brush.withContext(() => brush.box(0, 50, 30, 30, 0, 'lime')),
          ];
          const window = G.show(engine, () => {
            new G.Panel({ anchor: 'fill', background: '#4070a0' });
            for (const [at, calls] of [
              [0, 1],
              [2, 3],
              [4, 5],
              [6, 7],
            ].entries())
              add(5 + 98 * at, 5, { paintWith: (brush: any) => calls.map((call) => brushes[call]!(brush)) });
            add(
              5,
              110,
              raw((ctx) => ctx.clearRect(10, 10, 50, 50)),
            );
            add(
              103,
              110,
              raw((ctx) => Object.assign(ctx, { globalCompositeOperation: 'multiply' }).fillRect(0, 0, 60, 60)),
            );
            add(
              201,
              110,
              raw((ctx, { pos }) => {
                ctx.resetTransform();
                ctx.fillRect(pos.x, pos.y, 60, 60);
              }),
            );
            add(
              299,
              110,
              raw((ctx) => ctx.drawImage(art, 0, 0, 64, 64)),
            );
          });
          look();
          for (const child of window.children.slice(1)) child.moveBy(3, 40);
          engine.frame(16);
          look();
          // A canvas that is drawn on shows its new picture once whoever draws it is redrawn.
          art.getContext('2d')!.fillRect(0, 0, 16, 12);
          window.redraw();
          engine.frame(16);
          look();
        }),
      );
      expect(result).toEqual({ wrong: [], pictures: 3 });
    });

    it.each([
      ['a faint shadow', { boxShadow: 'none' }],
      ["a gradient's stop", { background: 'linear-gradient(#468, #8ac)' }],
      ['a slight filter', { filter: 'none' }],
    ])('would be seen to differ in a style without %s', async (_, lack) => {
      const { wrong } = await (await open('')).evaluate(
        (lack) =>
          G.compareBackends((engine, look, onWebGL) => {
            const background = 'linear-gradient(#468, #579 20%, #579 80%, #8ac)';
            const style = {
              background,
              boxShadow: '0 3px 8px #0004',
              filter: 'brightness(1.15)',
              ...(onWebGL && lack),
            };
            G.showTiles(engine, [style], (style, box) => new G.Widget({ ...box, style }));
            look();
          }),
        lack,
      );
      expect(wrong).toHaveLength(1);
    });

    it.each([
      ['a label of one letter', { text: '' }],
      ["a field's border", { fieldBorder: 'transparent' }],
      ["a panel's faint border", { panelBorder: 'transparent' }],
    ])('would be seen to differ without %s', async (_, lack) => {
      const { wrong } = await (await open('')).evaluate(
        (lack: any) =>
          G.compareBackends(
            (engine, look, onWebGL) => {
              const { border, borderStrong } = G.darkTheme;
              const parts = { text: 'a', panelBorder: border, fieldBorder: borderStrong, ...(onWebGL && lack) };
              G.show(engine, () => {
                new G.Label({ x: 20, y: 20, text: parts.text, color: 'textMuted' });
                new G.TextInput({ x: 20, y: 60, width: 40, theme: { borderStrong: parts.fieldBorder } });
                new G.Panel({ x: 20, y: 120, width: 40, height: 30, theme: { border: parts.panelBorder } });
              });
              look();
            },
            { engine: { background: G.darkTheme.background } },
          ),
        lack,
      );
      expect(wrong).toHaveLength(1);
    });
  });
});
