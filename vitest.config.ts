import { fileURLToPath } from 'node:url';
import { type ConfigEnv, defineConfig, type ViteUserConfig } from 'vitest/config';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Tests are outside the type checker's project, so its `paths` are handed over as aliases.
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [file = '']]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(file, import.meta.url)),
}));

// `--mode release` runs the slow checks of the packed package and the manual, which need the npm registry.
const RELEASE = 'test/release/**/*.test.ts';

export default defineConfig(
  ({ mode }: ConfigEnv): ViteUserConfig => ({
    resolve: { alias },
    oxc: { target: 'es2022' },
    test: {
      include: [mode === 'release' ? RELEASE : '{packages,examples,scripts,test}/**/*.test.ts'],
      exclude: ['**/node_modules/**', ...(mode === 'release' ? [] : [RELEASE])],
      maxWorkers: 2,
      testTimeout: 300_000,
      hookTimeout: 300_000,
    },
  }),
);
