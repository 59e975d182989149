import { fileURLToPath } from 'node:url';
import { type ConfigEnv, defineConfig, type ViteUserConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Tests are outside the type checker's project, so its `paths` are handed over as aliases.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [file = '']]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}));

// The slow suites run only under their own `--mode`.
const SLOW_SUITES: Record<string, string> = {
  // The packed package and the manual, which need the npm registry.
  release: 'test/release/**/*.test.ts',
  // The host in pages: `browsers/` runs in Chromium, Firefox and WebKit, and `browser/` needs Chromium's own protocol.
  browsers: 'test/{browser,browsers}/**/*.test.ts',
};

export default defineConfig(
  ({ mode }: ConfigEnv): ViteUserConfig => ({
    resolve: { alias },
    oxc: { target: 'es2022' },
    test: {
      include: [SLOW_SUITES[mode] ?? '{packages,examples,scripts,test}/**/*.test.ts'],
      exclude: ['**/node_modules/**', ...(mode in SLOW_SUITES ? [] : Object.values(SLOW_SUITES))],
      maxWorkers: 2,
      // No test mocks a module, and loading the toolkit again for each file would double the time.
      isolate: mode in SLOW_SUITES,
      // A poll waits for a browser, however busy the machine is.
      expect: mode in SLOW_SUITES ? { poll: { timeout: 15_000 } } : {},
      testTimeout: 300_000,
      hookTimeout: 300_000,
    },
  }),
);
