import { defineConfig, type Options } from 'tsup';
import { demoBuilds } from './packages/game-demo/build';
import { writeLicences } from './scripts/licences';

const entryPoints: Record<string, string> = {
  index: 'packages/windows/src/banneret.ts',
  dispatch: 'packages/dispatch/src/index.ts',
  widgets: 'packages/widgets/src/index.ts',
  windows: 'packages/windows/src/index.ts',
  kit: 'packages/widgets/src/kit.ts',
  node: 'packages/windows/src/node/index.ts',
  browser: 'packages/windows/src/browser/index.ts',
  webgl: 'packages/windows/src/webgl/index.ts',
  react: 'packages/windows/src/react/index.ts',
  testing: 'packages/windows/src/testing/index.ts',
  vite: 'packages/windows/src/vite/index.ts',
};

const toolkit: Options = {
  // The Vite plugin loads its code for the page by its path, so that has no types and no entry point.
  entry: { ...entryPoints, 'vite-page': 'packages/windows/src/vite/vite-page.ts' },
  outDir: 'dist/lib',
  format: 'esm',
  target: 'es2022',
  // Shared chunks give a program one construction stack, whichever entry points it imports.
  splitting: true,
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  onSuccess: writeLicences,
  dts: {
    entry: entryPoints,
    banner: '/// <reference lib="esnext.disposable" />\n/// <reference lib="dom" />',
    // `npm run typecheck` checks the source. Doing it here too would double the time of every build.
    compilerOptions: { ignoreDeprecations: '6.0', noCheck: true },
  },
};

export default defineConfig([toolkit, ...demoBuilds]);
