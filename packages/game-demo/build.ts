import { cp } from 'node:fs/promises';
import type { Options } from 'tsup';

const ROOT = 'packages/game-demo';
const OUT = 'dist/demo';

const command: Options = {
  entry: { cli: `${ROOT}/src/cli/main.ts`, 'ai-worker': `${ROOT}/src/players/ai/ai-worker.ts` },
  outDir: OUT,
  format: 'esm',
  platform: 'node',
  target: 'es2022',
  // Each entry finds its neighbours by its own URL, so none of its code may move into a shared chunk.
  splitting: false,
  removeNodeProtocol: false,
  external: [/^banneret(\/|$)/, '@napi-rs/canvas'],
  esbuildOptions(options) {
    // jsonc-parser's `main` is a UMD file that cannot be bundled.
    options.mainFields = ['module', 'main'];
  },
  // Config is read at start, so that an edit to it needs no rebuild.
  onSuccess: () => cp(`${ROOT}/config`, `${OUT}/config`, { recursive: true }),
};

/** How the game is bundled. Paths are relative to the repository's root. */
export const demoBuilds: Options[] = [command];
