import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { takeErrors, useFixture } from './test-support/pages';

// These pages have no toolkit in them. If one fails, mend the driver before believing the other suites.
describeInBrowsers('the driver', (browser) => {
  const { open } = useFixture(browser);

  it('gives each page only when its modules have run', async () => {
    for (const name of ['first', 'second']) {
      const tab = await open(`<script type="module">
        for (const end = Date.now() + 200; Date.now() < end; );
        document.title = '${name}';
      </script>`);
      expect(await tab.evaluate(() => [document.title, document.readyState])).toEqual([name, 'complete']);
    }
  });

  it('clicks and types in a plain field', async () => {
    const tab = await open('<input style="width:200px;height:40px">');
    await tab.mouse.click(50, 20);
    await tab.keyboard.type('old');
    await tab.keyboard.press('Control+a');
    await tab.keyboard.type('Eve e!?');
    await tab.keyboard.press('Backspace');
    expect(await tab.evaluate(() => document.querySelector('input')!.value)).toBe('Eve e!');
  });

  it('turns the wheel more than once', async () => {
    const tab = await open('<div style="height:300px" onwheel="calls.push([Math.sign(event.deltaY)])"></div>');
    await tab.mouse.move(50, 50);
    for (const [at, dy] of [120, 120, -120].entries()) {
      await tab.mouse.wheel(0, dy);
      await expect.poll(() => tab.evaluate(() => calls.length), { timeout: 10_000 }).toBe(at + 1);
    }
    expect(await tab.evaluate(() => calls.flat())).toEqual([1, 1, -1]);
  });

  it('resizes the viewport, and takes its picture', async () => {
    const tab = await open('<div style="width:50vw;height:50vh;background:#00f"></div>');
    await tab.resize(600, 400);
    const colorAt = await tab.screenshot();
    expect([colorAt(299, 199), colorAt(300, 199), colorAt(299, 200)]).toEqual(['#0000ff', '#ffffff', '#ffffff']);
  });

  it('reports what the page throws', async () => {
    const tab = await open('<script>throw new Error("early")</script>');
    expect(await takeErrors(tab)).toEqual([expect.stringContaining('early')]);
    await expect(tab.evaluate(() => Promise.reject(new Error('late')))).rejects.toThrow('late');
  });
});
