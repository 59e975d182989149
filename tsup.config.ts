import { defineConfig, type Options } from 'tsup';
import { demoBuilds } from './packages/game-demo/build';
import { writeLicences } from './scripts/licences';

const toolkit: Options = {
  entry: {
    index: 'packages/windows/src/banneret.ts',
    dispatch: 'packages/dispatch/src/index.ts',
    widgets: 'packages/widgets/src/index.ts',
    windows: 'packages/windows/src/index.ts',
    node: 'packages/windows/src/node/index.ts',
    browser: 'packages/windows/src/browser/index.ts',
    webgl: 'packages/windows/src/webgl/index.ts',
    react: 'packages/windows/src/react/index.ts',
    testing: 'packages/windows/src/testing/index.ts',
    vite: 'packages/windows/src/vite/index.ts',
    'vite-page': 'packages/windows/src/vite/vite-page.ts',
  },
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
    banner: '/// <reference lib="esnext.disposable" />\n/// <reference lib="dom" />',
    // `npm run typecheck` checks the source. Doing it here too would double the time of every build.
    compilerOptions: { ignoreDeprecations: '6.0', noCheck: true },
  },
};

export default defineConfig([toolkit, ...demoBuilds]);
