// The manual's recipes for state, and the plugin, in a Vite project that is made from the tarball.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { screenshotOf, useChromium } from '../browser/test-support/pages';
import { lacksChromium } from '../test-support/chromium';
import { DESIGN_APPS } from './test-support/design-apps';
import { createProject, pack } from './test-support/project';
import { startVite } from './test-support/vite';

const scratch = mkdtempSync(join(tmpdir(), 'banneret-state-'));
const project = join(scratch, 'project');
const installed = (name: string) =>
  `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;

/** Notes the texts that are painted, and whether the page has been loaded again. */
const SPY = `<script>
  window.painted = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (...args) { painted.push(args[0]); fillText.apply(this, args); };
</script>`;

describe.skipIf(lacksChromium())('under Vite', () => {
  const { visit } = useChromium();
  beforeAll(async () => {
    const peers = ['react', 'react-dom', 'react-reconciler', 'vite'].map(installed);
    await createProject(project, (await pack(scratch)).tarball, ...peers, '@vitejs/plugin-react@6');
  });
  afterAll(() => rmSync(scratch, { recursive: true }));

  async function serve(entry: string, body: string, files: Record<string, string>) {
    const folder = mkdtempSync(join(project, 'app-'));
    const html = `<!doctype html>${SPY}<body style="margin:0">${body}<script type="module" src="/${entry}"></script>`;
    for (const [name, text] of Object.entries({ ...files, 'index.html': html }))
      writeFileSync(join(folder, name), text);
    const vite = await startVite(folder, 'dev');
    onTestFinished(() => vite.stop());
    const page = await visit(vite.url, { viewport: { width: 700, height: 700 } });
    return {
      page,
      read: () =>
        Object.fromEntries(Object.keys(files).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
      shows: (text: string) => expect.poll(() => page.evaluate('painted.at(-1)'), { timeout: 60_000 }).toBe(text),
      edit: (name: string, from: string, to: string) =>
        writeFileSync(join(folder, name), files[name]!.replace(from, to)),
    };
  }

  it('reloads an edited screen of plain code, and keeps the state', async () => {
    const blocks = [...readFileSync('docs/recipes.md', 'utf8').matchAll(/```ts (\w+\.ts)\n([\s\S]*?)```/g)];
    const files = Object.fromEntries(blocks.map(([, name, code]) => [name, code]));
    const { page, shows, edit } = await serve('main.ts', '<canvas></canvas>', files);
    await shows('Gold: 0');
    await page.mouse.dblclick(25, 25);
    await shows('Gold: 2');
    edit('hud.ts', 'Gold:', 'Coins:');
    await shows('Coins: 2');
    // A quick third click in the same place would be kept from the new window.
    await page.mouse.click(50, 15);
    await shows('Coins: 3');
  });

  it("lays React's widgets over a game, with context and errors crossing, and keeps their state through an edit", async () => {
    const { page, shows, edit } = await serve('main.tsx', '<div id="app"></div>', {
      'vite.config.js': `import react from '@vitejs/plugin-react'; export default { plugins: [react()] };`,
      'score.ts': `import { createContext } from 'react'; export const Score = createContext(-1);`,
      'hud.tsx': `import { Button } from 'banneret/react';
        import { useContext, useState } from 'react';
        import { Score } from './score';
        export function Hud() {
          const [clicks, setClicks] = useState(0);
          if (clicks === 3) throw new Error('three');
          return <Button onClick={() => setClicks(clicks + 1)}>Clicks {clicks}, score {useContext(Score)}</Button>;
        }`,
      'main.tsx': `import { Interface } from 'banneret/react';
        import { Component, StrictMode, useRef, useState } from 'react';
        import { createRoot } from 'react-dom/client';
        import { Hud } from './hud';
        import { Score } from './score';
        class Boundary extends Component {
          static getDerivedStateFromError = (error) => ({ error });
          render() { return this.state?.error ? <p>{this.state.error.message}</p> : this.props.children; }
        }
        const hud = <Hud />;
        function App() {
          const [score, setScore] = useState(0);
          const game = useRef(null);
          return <Score value={score}>
            <Boundary><Interface over={game}>{hud}</Interface></Boundary>
            <canvas ref={game} onClick={() => setScore(score + 10)} />
          </Score>;
        }
        createRoot(document.getElementById('app')).render(<StrictMode><App /></StrictMode>);`,
    });
    await shows('Clicks 0, score 0');
    expect(await page.locator('canvas').count()).toBe(2);
    await page.mouse.dblclick(25, 25);
    await page.mouse.click(250, 120);
    await shows('Clicks 2, score 10');
    edit('hud.tsx', '>Clicks', '>Taps');
    await shows('Taps 2, score 10');
    await page.mouse.click(25, 25);
    expect(await page.locator('p').textContent()).toBe('three');
    await expect.poll(() => page.locator('canvas').count()).toBe(1);
  });

  it.each(DESIGN_APPS)(
    "writes the inspector's edits to $name, and swaps in what is saved by hand",
    async ({ files, designed }) => {
      const { page, read, edit } = await serve('main.ts', '<canvas width="300" height="240"></canvas>', files);
      const control = (role: 'button' | 'textbox', name: string) => page.getByRole(role, { name, exact: true });
      const saved = (what: string) =>
        expect.poll(() => page.getByRole('status', { name: 'Status' }).textContent()).toMatch(`Saved ${what}`);
      const type = async (name: string, value: string) => {
        await control('textbox', name).fill(value);
        await page.keyboard.press('Enter');
        await saved(name);
      };
      const picture = async (of: Page) => {
        await of.mouse.move(290, 5);
        return of.evaluate("document.querySelector('canvas').toDataURL()");
      };
      await page.waitForFunction('window.hud?.children.length === 3');
      await page.mouse.click(40, 195);
      await page.keyboard.type('half typed');
      await page.evaluate('inspect()');

      if ((await control('button', 'Select').getAttribute('aria-pressed')) !== 'true')
        await control('button', 'Select').click();
      await page.mouse.click(40, 35);
      await type('background', '#a02040');
      await type('boxShadow', '0 4px 8px black');
      await control('button', ':hover').click();
      await type('background', '#20a040');
      await control('button', ':hover').click();
      await page.mouse.move(50, 35);
      await page.mouse.down();
      await page.mouse.move(90, 65, { steps: 4 });
      await page.mouse.up();
      await saved('x, y');
      await type('radius', '12');
      expect(read()).toEqual({ ...files, ...designed });

      // A second page is what a reload would show, and the first keeps its history.
      const fresh = await visit(page.url());
      await fresh.waitForFunction('window.hud?.children.length === 3');
      await fresh.evaluate("hud.children[2].value = 'half typed'");
      await page.evaluate('hud.children[2].blur()');
      await expect.poll(async () => (await picture(fresh)) === (await picture(page))).toBe(true);
      expect((await screenshotOf(fresh))(66, 66)).toBe('#a02040');
      await fresh.mouse.move(80, 66);
      await expect.poll(async () => (await screenshotOf(fresh))(66, 66)).toBe('#20a040');

      for (let edits = 0; edits < 5; edits++) await control('button', 'Undo').click();
      await expect.poll(read).toEqual(files);
      await expect.poll(() => fresh.evaluate('hud.children[0].x')).toBe(20);

      await fresh.close();
      edit('styles.ts', 'radius: 4', "borderColor: '#ffffff2'");
      await page.getByText(/^styles.ts was saved, but .*#ffffff2/).waitFor();
      edit('styles.ts', 'width: 150', 'width: 222');
      await expect
        .poll(() => page.evaluate('[hud.children[2].width, hud.children[2].value]'))
        .toEqual([222, 'half typed']);
      edit('styles.ts', 'width: 150', 'width: 100 + 11');
      await page.waitForFunction("window.hud?.children[2]?.width === 111 && hud.children[2].value === ''");
    },
  );
});
