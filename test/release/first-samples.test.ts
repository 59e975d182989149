// What a newcomer pastes first must run with no setting changed.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { describeInBrowsers, useBrowser } from '../browsers/test-support/browsers';
import { ERROR_LOG, takeErrors } from '../browsers/test-support/pages';
import { bin, createProject, firstSampleOf, pack } from './test-support/project';
import { run } from './test-support/run';
import { startVite } from './test-support/vite';

const DARK_SLATE_GRAY = '#2f4f4f';
const scratch = mkdtempSync(join(tmpdir(), 'banneret-first-'));
const project = join(scratch, 'project');
const readme = firstSampleOf('README.md');
const withUsing = readme.replace(/this\.build\(\(\) => \{([\s\S]*?)\n {4}\}\);/, 'using _ = this.construction();$1');

/** A new folder in the project, with these files. */
function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(project, 'app-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

beforeAll(async () => {
  await createProject(project, (await pack(scratch)).tarball);
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each([
  ['README.md', 'confirm.png', 182, 232],
  ['docs/tutorial.md', 'shop.png', 240, 160],
])('the first sample of %s', (page, picture, x, y) => {
  /** Runs `main.js`, whose picture must have something opaque at (x, y) that is not what is at its corner. */
  async function expectWindow(folder: string) {
    await run(folder, process.execPath, 'main.js');
    const ctx = createCanvas(640, 400).getContext('2d');
    ctx.drawImage(await loadImage(readFileSync(join(folder, picture))), 0, 0);
    const { data } = ctx.getImageData(x, y, 1, 1);
    expect(data[3]).toBe(255);
    expect(data).not.toEqual(ctx.getImageData(0, 0, 1, 1).data);
  }

  it('runs in Node as JavaScript', () => expectWindow(folderWith({ 'main.js': firstSampleOf(page) })));

  it('compiles under tsc --init, and runs in Node', async () => {
    const folder = folderWith({ 'main.ts': firstSampleOf(page) });
    await run(folder, bin('tsc'), '--init');
    await run(folder, bin('tsc'));
    await expectWindow(folder);
  });
});

it('runs using in Node once tsc has the target that the manual gives', async () => {
  expect(withUsing).toContain('using _');
  const folder = folderWith({ 'main.ts': withUsing });
  await run(folder, bin('tsc'), '--init');
  await run(folder, bin('tsc'), '--target', 'es2022');
  await run(folder, process.execPath, 'main.js');
  expect(readFileSync(join(folder, 'confirm.png')).subarray(1, 4).toString()).toBe('PNG');
});

describe("the README's first sample", () => {
  const html = `<!doctype html>${ERROR_LOG}<body style="margin:0"><script type="module" src="/main.ts"></script>`;
  const WAYS = {
    "under Vite's dev server": ['dev', { 'main.ts': readme }],
    'built by Vite': ['preview', { 'main.ts': readme }],
    "with using, under Vite's dev server and the target that the manual gives": [
      'dev',
      { 'main.ts': withUsing, 'vite.config.js': "export default { oxc: { target: 'es2022' } };" },
    ],
  } as const;
  const servers = new Map<string, Awaited<ReturnType<typeof startVite>>>();

  beforeAll(async () => {
    for (const [way, [command, files]] of Object.entries(WAYS)) {
      // With a package.json of its own, each server has its own cache.
      const folder = folderWith({ 'index.html': html, 'package.json': '{ "type": "module" }', ...files });
      if (command === 'preview') await run(folder, bin('vite'), 'build');
      servers.set(way, await startVite(folder, command));
    }
  });
  afterAll(() => Promise.all([...servers.values()].map((server) => server.stop())));

  describeInBrowsers('in a page', (browser) => {
    const visit = useBrowser(browser);

    it.each(Object.keys(WAYS))('shows a button that closes its window, %s', async (way) => {
      const tab = await visit(servers.get(way)!.url);
      // The window is centred, at (160, 130), so its button covers (176, 214) to (272, 250).
      const background = async () => {
        const colorAt = await tab.screenshot();
        return [colorAt(0, 0) === DARK_SLATE_GRAY, colorAt(182, 232) === DARK_SLATE_GRAY];
      };
      await expect.poll(background).toEqual([true, false]);
      await tab.mouse.click(182, 232);
      await expect.poll(background).toEqual([true, true]);
      expect(await takeErrors(tab)).toEqual([]);
    });
  });
});
