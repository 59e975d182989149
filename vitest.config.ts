import { fileURLToPath } from 'node:url';
import { type ConfigEnv, defineConfig, type ViteUserConfig } from 'vitest/config';
import { BUILT_ENTRIES, USES_BUILD } from './examples/server/built-package.ts';
import tsconfig from './tsconfig.json' with { type: 'json' };

// Tests are outside the type checker's project, so its `paths` are handed over as aliases.
const SOURCE_ENTRIES: Record<string, string> = Object.fromEntries(
  Object.entries(tsconfig.compilerOptions.paths).map(([name, [file = '']]) => [
    name,
    fileURLToPath(new URL(file, import.meta.url)),
  ]),
);

// The slow suites run only under their own `--mode`.
const SLOW_SUITES: Record<string, string> = {
  // The packed package and the manual, which need the npm registry.
  release: 'test/release/**/*.test.ts',
  // The host in pages: `browsers/` runs in Chromium, Firefox and WebKit, and `browser/` needs Chromium's own protocol.
  browsers: 'test/{browser,browsers}/**/*.test.ts',
};
/** Whole games, and walks through whole screens. They would take `npm test` over five minutes, so they run under `--mode long`. */
const LONG: readonly string[] = [
  'packages/game-demo/**/{play,planner,autopilot,client-socket,game-handler,telling,config-files,audit}.test.ts',
  'examples/**/{gallery,pictures,card-game,colony,audit,source-edits}.test.ts',
  'scripts/oldest-browsers.test.ts',
  'test/contract/repaint.test.ts',
];
const JUDGES = 'test/{contract,judges}/**/*.test.ts';
const ALL = '{packages,examples,scripts,test}/**/*.test.ts';

interface Suite {
  readonly name: string;
  readonly include: string | readonly string[];
  readonly exclude?: readonly string[];
  /** Whether `banneret` is the built package. */
  readonly built?: boolean;
  readonly slow?: boolean;
}

function projectOf({ name, include, exclude = [], built = false, slow = false }: Suite): ViteUserConfig {
  const entries = Object.entries({ ...SOURCE_ENTRIES, ...(built && BUILT_ENTRIES) });
  return {
    resolve: { alias: entries.map(([entry, replacement]) => ({ find: new RegExp(`^${entry}$`), replacement })) },
    oxc: { target: 'es2022' },
    test: {
      name,
      include: [include].flat(),
      exclude: ['**/node_modules/**', ...exclude],
      // Node loads the built files itself, as it does for a user.
      server: { deps: { external: [/\/dist\/lib\//] } },
      // No test mocks a module, and loading the toolkit again for each file would double the time.
      isolate: slow,
      // A poll waits for a browser, however busy the machine is.
      expect: slow ? { poll: { timeout: 15_000 } } : {},
      testTimeout: 300_000,
      hookTimeout: 300_000,
    },
  };
}

function suitesOf(mode: string): Suite[] {
  const slowSuite = SLOW_SUITES[mode];
  if (slowSuite) return [{ name: mode, include: slowSuite, built: USES_BUILD, slow: true }];
  if (mode === 'long') return [{ name: mode, include: LONG }];
  return [
    { name: 'units', include: ALL, exclude: [JUDGES, ...LONG, ...Object.values(SLOW_SUITES)] },
    { name: 'judges', include: JUDGES, exclude: LONG, built: USES_BUILD },
  ];
}

export default defineConfig(({ mode }: ConfigEnv): ViteUserConfig => {
  const suites = suitesOf(mode);
  // A browser's test spends much of its time waiting for frames, so two cores have room for a third.
  return { test: { maxWorkers: mode in SLOW_SUITES ? 3 : 2, projects: suites.map(projectOf) } };
});
