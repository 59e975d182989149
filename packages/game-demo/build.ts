import { cp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Options } from 'tsup';

const ROOT = 'packages/game-demo';
const OUT = 'dist/demo';

const INTER = dirname(createRequire(`${process.cwd()}/`).resolve('@fontsource/inter/package.json'));

/** The weights of Inter that the game's themes use. */
async function copyFonts(folder: string): Promise<void> {
  for (const file of ['inter-latin-400-normal.woff2', 'inter-latin-700-normal.woff2'])
    await cp(`${INTER}/files/${file}`, `${folder}/${file}`);
}

const command: Options = {
  entry: { cli: `${ROOT}/src/cli/main.ts`, 'ai-worker': `${ROOT}/src/players/ai/ai-worker.ts` },
  outDir: OUT,
  // The other builds run at the same time, and write these.
  clean: ['!page/**', '!THIRD-PARTY-LICENSES.txt'],
  format: 'esm',
  platform: 'node',
  target: 'es2022',
  // Each entry finds its neighbours by its own URL, so none of its code may move into a shared chunk.
  splitting: false,
  removeNodeProtocol: false,
  external: [/^banneret(\/|$)/, '@napi-rs/canvas', 'bufferutil', 'utf-8-validate'],
  // `ws` is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
  async onSuccess() {
    // Config is read at start, so that an edit to it needs no rebuild.
    await cp(`${ROOT}/config`, `${OUT}/config`, { recursive: true });
    await copyFonts(`${OUT}/fonts`);
    await cp(`${INTER}/LICENSE`, `${OUT}/fonts/LICENSE`);
  },
};

const page: Options = {
  entry: { page: `${ROOT}/src/page/main.ts` },
  outDir: `${OUT}/page`,
  clean: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  splitting: false,
  minify: true,
  // The toolkit's errors name widgets by their class.
  keepNames: true,
  noExternal: [/./],
  async onSuccess() {
    await cp(`${ROOT}/src/page/static`, `${OUT}/page`, { recursive: true });
    await copyFonts(`${OUT}/page`);
  },
};

/** How the game is bundled. Paths are relative to the repository's root. */
export const demoBuilds: Options[] = [command, page];
