import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { CANVAS, takeCalls, takeGame, useFixture } from './test-support/pages';

const INTER = readFileSync(
  createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-400-normal.woff2'),
);
const PATIENCE = { timeout: 20_000 };

describeInBrowsers('the page around the canvas', (browser) => {
  const { open, files } = useFixture(browser);

  it('paints text as in a plain page, whatever the canvas inherits', async () => {
    files.set('/inter.woff2', INTER);
    const tab = await open(`<div>${CANVAS}</div>`);
    const differing = await tab.evaluate(
      async (styles) => {
        document.fonts.add(await new FontFace('Inter', 'url(inter.woff2)').load());
        const picture = async (style: string, dir = 'ltr') => {
          document.documentElement.dir = dir;
          const own = document.createElement('canvas');
          own.style.cssText = 'position:fixed;left:0;top:0;width:300px;height:100px';
          canvas.parentElement!.style.cssText = style;
          canvas.after(own);
          const create = () => {
            new B.Button({ text: 'AVATAR office -> 1/2, 110!' }).focus();
            new B.Label({ y: 40, text: 'To Wave (kept)!', width: 200 });
            B.transformOf(new B.Label({ y: 70, text: 'A layer!' })).opacity = 0.5;
          };
          await start({ canvas: own }, create, { theme: B.createTheme({ fontFamily: 'Inter' }) });
          const surface = host.createSurface(100, 20);
          surface.fillText('Surface!', 10, 15);
          const pictures = own.toDataURL() + surface.canvas.toDataURL();
          engine.dispose();
          own.remove();
          return pictures;
        };
        const plain = await picture('');
        const found = (await picture('', 'rtl')) === plain ? [] : ['dir'];
        for (const style of styles) if ((await picture(style)) !== plain) found.push(style);
        return found;
      },
      `direction:rtl letter-spacing:3px word-spacing:9px font-kerning:none font-variant:small-caps font-variant-numeric:tabular-nums
      font-variant-ligatures:none font-feature-settings:"tnum" font-size-adjust:0.9 font-stretch:50% font-style:italic
      font-synthesis:none text-rendering:geometricPrecision writing-mode:vertical-rl text-orientation:upright writing-mode:vertical-rl;text-orientation:upright text-transform:uppercase
      font-variation-settings:"wght"900 text-align:right -webkit-font-smoothing:none -webkit-text-stroke:2px`.split(
        /\s+/,
      ),
    );
    // WebKit keeps a font upright whatever the canvas's own writing mode is.
    expect(differing).toEqual(browser === 'WebKit' ? ['writing-mode:vertical-rl;text-orientation:upright'] : []);
  });

  it('measures in the language of the part of the page that the canvas is in', async () => {
    const tab = await open(`<div lang="ja">${CANVAS}</div>`);
    const [measured, painted] = await tab.evaluate(async () => {
      await start({ canvas }, () => {});
      return [host.createSurface(1, 1), host.context].map((ctx) =>
        ['serif', 'sans-serif', 'monospace', 'system-ui'].map(
          (family) => Object.assign(ctx, { font: `20px ${family}` }).measureText('Wait… “直す”').width,
        ),
      );
    });
    expect(measured).toEqual(painted);
  });

  it('leaves the size of a canvas in em to the page', async () => {
    const tab = await open('<p style="font-size:10px"><canvas style="font-size:2em;width:10em;height:5em"></canvas>');
    const seen = await tab.evaluate(async () => {
      await start({ canvas }, () => {});
      const size = [host.width, host.height];
      engine.dispose();
      return [...size, canvas.style.fontSize];
    });
    expect(seen).toEqual([200, 100, '2em']);
  });

  it('measures text again when a font comes late from a style sheet', async () => {
    let release = () => {};
    files.set('/late.woff2', new Promise((resolve) => (release = () => resolve(INTER))));
    const tab = await open(`<style>@font-face { font-family: Late; src: url(late.woff2) }</style>${CANVAS}`);
    await tab.evaluate(() =>
      start({ canvas }, () => new B.Label({ text: 'iiiiiiiiii' }), {
        theme: B.createTheme({ fontFamily: 'Late, monospace' }),
      }),
    );
    const width = () => tab.evaluate(() => engine.windows.topWindow()!.children[0]!.width);
    const before = await width();
    release();
    // An "i" is less than half as wide in Inter as in any monospaced font.
    await expect.poll(width, PATIENCE).toBeLessThan(before / 1.8);
  });

  it.each(['closed', 'open closed open closed', 'frame', 'late closed'])(
    'takes clicks, keys and text in this place: %s',
    async (place) => {
      const tab = await open(`<iframe style="position:absolute;left:0;top:0;border:0;width:500px;height:400px"
        srcdoc="<body style=margin:0>" ${place.includes('frame') ? '' : 'hidden'}></iframe>${CANVAS}`);
      await tab.evaluate(async (steps) => {
        const move = () => {
          let parent: ParentNode = document.body;
          for (const step of steps) {
            if (step === 'frame') parent = document.querySelector('iframe')!.contentDocument!.body;
            else if (step !== 'late')
              parent = parent.appendChild(document.createElement('div')).attachShadow({ mode: step as 'open' });
          }
          parent.append(canvas);
        };
        if (steps[0] !== 'late') move();
        await start({ canvas }, () => [new B.TextInput({ y: 100, width: 200 }), probe({})]);
        if (steps[0] === 'late') move();
        await nextFrames();
      }, place.split(' '));
      await tab.mouse.click(50, 50);
      expect(await takeCalls(tab)).toEqual(['clickPressed', 'clickReleased']);
      await tab.mouse.click(50, 115);
      await tab.keyboard.type('Evex');
      await tab.keyboard.press('Backspace');
      expect(await tab.evaluate(() => (engine.events.focused as any).value)).toBe('Eve');
      expect(await takeGame(tab)).toEqual([]);
    },
  );

  it('gives the page no click when a drag ends outside the canvas, but its own clicks afterwards', async () => {
    const tab = await open(`${CANVAS}<button style="width:400px;height:100px">Own</button>`);
    await tab.evaluate(() => start({ canvas }, () => new B.Slider({ width: 200, height: 40 })));
    await tab.mouse.move(50, 20);
    await tab.mouse.down();
    await tab.mouse.move(150, 350);
    await tab.mouse.up();
    expect(await takeGame(tab)).toEqual([]);
    await tab.evaluate(() => document.querySelector('button')!.click());
    expect(await takeGame(tab)).toEqual(['click']);
    await tab.mouse.click(150, 350);
    expect(await takeGame(tab)).toEqual(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
  });

  it('leaves Ctrl+wheel to the browser over stock controls, but not over a widget that handles it', async () => {
    const tab = await open();
    const prevented = await tab.evaluate(async () => {
      await start({ canvas }, () => {
        new B.ScrollView({ width: 100, height: 100 }).build(() => new B.Panel({ width: 50, height: 900 }));
        new B.TextArea({ x: 100, width: 100, height: 100, value: 'line\n'.repeat(50) });
        new B.NumberInput({ x: 200, width: 100, height: 100 }).focus();
        probe({ x: 300, y: 0, used: B.Events.WHEEL });
      });
      const turn = (clientX: number, ctrlKey: boolean) =>
        !canvas.dispatchEvent(new WheelEvent('wheel', { clientX, clientY: 20, deltaY: 50, ctrlKey, cancelable: true }));
      return [true, false].map((ctrl) => [20, 120, 220, 320].map((x) => turn(x, ctrl)));
    });
    expect(prevented).toEqual([
      [false, false, false, true],
      [true, true, true, true],
    ]);
  });

  // A driver sends pixels only. Firefox's own events turn into lines if `deltaMode` is read first, and this one does the same.
  it("takes a notch of Firefox's wheel as the pixels that it stands for", async () => {
    const tab = await open();
    const dy = await tab.evaluate(async () => {
      await start({ canvas }, () => probe({ used: B.Events.WHEEL }));
      const read: string[] = [];
      const inLines = (name: string) => read.push(name) && read[0] === 'mode';
      const notch = Object.defineProperties(new WheelEvent('wheel', { clientX: 50, clientY: 50 }), {
        deltaMode: { get: () => (inLines('mode') ? 1 : 0) },
        deltaY: { get: () => (inLines('delta') ? 6 : 102) },
      });
      canvas.dispatchEvent(notch);
      return calls[0]![1].dy;
    });
    expect(dy).toBe(102);
  });
});

describeInBrowsers('at a pixel ratio of 1.25', (browser) => {
  const { open } = useFixture(browser, { pixelRatio: browser === 'WebKit' ? 1 : 1.25 });

  // WebKit has neither fractional ratios nor `devicePixelContentBox`.
  it.skipIf(browser === 'WebKit').each(['canvas', 'over'])(
    'has the pixels that the browser shows, as %s',
    async (option) => {
      const tab = await open('<canvas style="position:absolute"></canvas>');
      const { ratio, made, shown } = await tab.evaluate(async (option) => {
        await start({ [option]: canvas }, () => {});
        const [made, shown] = [[] as number[][], [] as number[][]];
        for (const size of [301, 302, 303, 200.3]) {
          for (const at of [0, 1, 2, 3, 10.7]) {
            Object.assign(canvas.style, {
              left: `${at}px`,
              top: `${at + 1}px`,
              width: `${size}px`,
              height: `${size - 99}px`,
            });
            await nextFrames();
            const [box] = await new Promise<readonly ResizeObserverSize[]>((resolve) => {
              const observer = new ResizeObserver(([entry]) => {
                observer.disconnect();
                resolve(entry!.devicePixelContentBoxSize);
              });
              observer.observe(host.canvas);
            });
            made.push([size, at, host.canvas.width, host.canvas.height]);
            shown.push([size, at, box!.inlineSize, box!.blockSize]);
          }
        }
        return { ratio: devicePixelRatio, made, shown };
      }, option);
      expect(ratio).toBe(1.25);
      expect(made).toEqual(shown);
    },
  );
});
