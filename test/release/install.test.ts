import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lacksChromium, launchChromium } from '../test-support/chromium';
import { run } from './test-support/run';

const root = process.cwd();
const bin = (name: string) => join(root, 'node_modules/.bin', name);
const scratch = mkdtempSync(join(tmpdir(), 'banneret-install-'));
let tarball = '';
let packed: string[] = [];

/** The README's program, followed by a click on its button. */
const typescript = `${/```ts\n([\s\S]*?)```/.exec(readFileSync('README.md', 'utf8'))![1]}
for (const type of ['pointerdown', 'pointerup'] as const) engine.input.push({ type, x: 300, y: 330 });
engine.frame();
console.log('windows:', engine.windows.count);`;

const javascript = `class Confirm extends WindowBase {
  constructor(question) {
    super({ width: 320, height: 140 });
    this.build(() => {
      new Label({ x: 16, y: 16, text: question });
      new Button({ x: 16, y: 84, width: 96, height: 36, text: 'OK', onClick: () => this.close() });
    });
  }
}
const ui = createDriver();
ui.engine.windows.pushWindow(new Confirm('End turn?'));
ui.click(ui.getByRole('button', { name: 'OK' }));
console.log('windows:', ui.engine.windows.count, ui.host instanceof NodeHost);`;

const IMPORTS = Object.entries({
  'banneret/widgets': 'Label',
  banneret: 'Button',
  'banneret/windows': 'WindowBase',
  'banneret/node': 'NodeHost',
  'banneret/testing': 'createDriver',
  'banneret/browser': 'BrowserHost',
  'banneret/dispatch': 'Events',
});
const asModule = IMPORTS.map(([entry, name]) => `import { ${name} } from '${entry}';`).join('\n');

async function project(name: string, ...install: string[]) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...install);
  return folder;
}

/** A repository that holds the working tree as it is now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'banneret.git');
  const git = (...args: string[]) => run(root, 'git', `--git-dir=${repository}`, `--work-tree=${root}`, ...args);
  await run(scratch, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git(
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-m',
    'All',
  );
  return `git+${pathToFileURL(repository)}`;
}

function node(folder: string, file: string, source: string) {
  writeFileSync(join(folder, file), source);
  return run(folder, process.execPath, file);
}

beforeAll(async () => {
  const [report] = JSON.parse(
    await run(root, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch).then((text) =>
      text.slice(text.indexOf('[\n')),
    ),
  );
  tarball = join(scratch, report.filename);
  packed = report.files.map((file: any) => file.path);
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe('the tarball', () => {
  it('holds only what users need, with the licences of what is bundled', () => {
    expect(
      packed.filter(
        (file) =>
          !/^(dist\/(lib|demo)\/.*(?<!\.map|\.test\.js)|package\.json|README\.md|LICENSE|CHANGELOG\.md)$/.test(file),
      ),
    ).toEqual([]);
    expect(packed).toContain('dist/demo/THIRD-PARTY-LICENSES.txt');
    const licences = readFileSync('dist/demo/THIRD-PARTY-LICENSES.txt', 'utf8');
    for (const name of ['zod', 'ws', 'pure-rand', 'jsonc-parser', '@fontsource/inter'])
      expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
  });

  it('passes publint and are-the-types-wrong', async () => {
    expect(await run(root, bin('publint'), 'run', tarball, '--strict')).toContain('All good');
    expect(await run(root, bin('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed')).toContain(
      'node16 (from ESM)',
    );
  });
});

describe.each(['the tarball', 'a git URL'])('installed from %s', (source) => {
  let folder = '';
  beforeAll(async () => {
    folder = await project(
      source.replaceAll(' ', '-'),
      source === 'the tarball' ? tarball : await gitUrl(),
      '@types/node@20',
    );
  });

  it('runs from an ES module', async () => {
    expect(await node(folder, 'main.js', `${asModule}\n${javascript}`)).toBe('windows: 0 true\n');
  });

  it('runs from require', async () => {
    const required = IMPORTS.map(([entry, name]) => `const { ${name} } = require('${entry}');`).join('\n');
    expect(await node(folder, 'main.cjs', `${required}\n${javascript}`)).toBe('windows: 0 true\n');
  });

  it.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('runs from strict TypeScript under %s', async (moduleResolution, module) => {
    const compilerOptions = {
      strict: true,
      target: 'es2022',
      module,
      moduleResolution,
      outDir: moduleResolution,
      types: ['node'],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts', 'all.ts'] }));
    writeFileSync(join(folder, 'program.ts'), typescript);
    writeFileSync(join(folder, 'all.ts'), asModule);
    await run(folder, bin('tsc'));
    expect(await run(folder, process.execPath, `${moduleResolution}/program.js`)).toContain('windows: 0');
    expect(readFileSync(join(folder, 'confirm.png')).subarray(1, 4).toString()).toBe('PNG');
  });

  it('plays the demo through npx', async () => {
    expect(
      await run(folder, 'npx', '--no', '--', 'banneret-demo', '--days', '1', '--out', 'pictures', '--json'),
    ).toMatch(/\{ ?"day": ?1, ?"stateHash"/);
    expect(readdirSync(join(folder, 'pictures')).join()).toMatch(/\.png/);
  });
});

it('works without optional dependencies, until the Node host says what to install', async () => {
  const folder = await project('bare', tarball, '--omit=optional');
  const output = await node(
    folder,
    'main.js',
    `${asModule}\nconsole.log(new Button({ text: 'OK' }).text); try { new NodeHost({ width: 1, height: 1 }); } catch (error) { console.log(error.message); }`,
  );
  expect(output).toBe(
    'OK\nPainting in Node needs @napi-rs/canvas; run "npm install @napi-rs/canvas". [MISSING_CANVAS]\n',
  );
  await expect(run(folder, 'npx', '--no', '--', 'banneret-demo')).rejects.toThrow(/npm install @napi-rs\/canvas/);
  expect(await run(folder, 'npx', '--no', '--', 'banneret-demo', 'simulate', '--days', '1', '--json')).toContain(
    'stateHash',
  );
});

it.skipIf(lacksChromium())('runs in a page that Vite has built', async () => {
  const folder = await project('vite', tarball, '--omit=optional');
  writeFileSync(
    join(folder, 'index.html'),
    '<body style="margin:0"><canvas width="300" height="200"></canvas><script type="module" src="main.ts"></script>',
  );
  const page = `import { Button, Engine, WindowBase } from 'banneret';
    import { BrowserHost } from 'banneret/browser';
    const engine = new Engine({ host: new BrowserHost({ canvas: document.querySelector('canvas')! }) });
    engine.windows.pushWindow(new WindowBase().build(() => new Button({ text: 'OK', onClick: () => (document.title = 'clicked') })));
    engine.mainLoop();`;
  writeFileSync(join(folder, 'main.ts'), page);
  await run(folder, bin('vite'), 'build');
  const browser = await launchChromium();
  try {
    const tab = await browser.newPage();
    await tab.route('**/*', (route) =>
      route.fulfill({ path: join(folder, 'dist', new URL(route.request().url()).pathname) }),
    );
    await tab.goto('http://localhost/index.html');
    await tab.mouse.click(10, 10);
    await expect.poll(() => tab.title()).toBe('clicked');
  } finally {
    await browser.close();
  }
});
