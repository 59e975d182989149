import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bin, createProject, firstSampleOf, pack } from './test-support/project';
import { run } from './test-support/run';
import { itSavesOnSignals } from './test-support/signals';

const root = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), 'banneret-install-'));
let tarball = '';
let packed: string[] = [];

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

const project = (name: string, ...install: string[]) => createProject(join(scratch, name), ...install);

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
  ({ tarball, packed } = await pack(scratch));
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe('the tarball', () => {
  it('holds only what users need, with the licences of what is bundled', () => {
    expect(
      packed.filter(
        (file) =>
          !/^(dist\/(lib|demo)\/.*(?<!\.map|\.test\.js)|dist\/lib\/[\w-]+\.js\.map|package\.json|README\.md|LICENSE|CHANGELOG\.md)$/.test(
            file,
          ),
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

  // A git URL gives the same files, so one resolution shows that it has its declarations.
  const resolutions = [['nodenext', 'nodenext'], ...(source === 'the tarball' ? [['bundler', 'esnext']] : [])];

  it.each(resolutions)('runs from strict TypeScript under %s', async (moduleResolution, module) => {
    const compilerOptions = {
      strict: true,
      target: 'es2022',
      module,
      moduleResolution,
      outDir: moduleResolution,
      types: ['node'],
    };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts', 'all.ts'] }));
    writeFileSync(join(folder, 'program.ts'), firstSampleOf('README.md'));
    writeFileSync(join(folder, 'all.ts'), asModule);
    await run(folder, bin('tsc'));
    rmSync(join(folder, 'confirm.png'), { force: true });
    await run(folder, process.execPath, `${moduleResolution}/program.js`);
    expect(readFileSync(join(folder, 'confirm.png')).subarray(1, 4).toString()).toBe('PNG');
  });

  it('plays the demo through npx', async () => {
    expect(
      await run(folder, 'npx', '--no', '--', 'banneret-demo', '--days', '1', '--out', 'pictures', '--json'),
    ).toMatch(/\{ ?"day": ?1, ?"stateHash"/);
    expect(readdirSync(join(folder, 'pictures')).join()).toMatch(/\.png/);
  });

  if (source === 'the tarball') itSavesOnSignals(() => folder);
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
