// Prints the table of docs/browser.md: the oldest version of each browser that has all that the toolkit needs. Build first.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { BrowserName, CompatData, CompatStatement, Identifier } from '@mdn/browser-compat-data';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { platformFeaturesOf } from './platform-features';
import { syntaxFeaturesOf } from './syntax-features';

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS: readonly BrowserName[] = [
  'chrome',
  'edge',
  'firefox',
  'safari',
  'chrome_android',
  'firefox_android',
  'safari_ios',
];

/** What a page can import: each built file, with its source. */
const ENTRIES: Record<string, string> = {
  'dist/lib/index.js': 'packages/windows/src/banneret.ts',
  'dist/lib/browser.js': 'packages/windows/src/browser/index.ts',
};

/** Features that the code names but can do without, and how. An interface stands for its members too. */
const OPTIONAL: Record<string, string> = {
  'javascript.builtins.Symbol.dispose': 'the toolkit defines it',
  'api.Document.pointerLockElement': 'without it, no pointer is locked',
  'api.HTMLElement.autocapitalize': 'it is a hint for on-screen keyboards',
  'api.OffscreenCanvas': 'without it, each layer keeps a canvas of its own',
  'api.Touch': 'without it, no touch event arrives',
  'api.TouchEvent': 'without it, no touch event arrives',
};

const isOptional = (key: string): boolean => Object.keys(OPTIONAL).some((each) => `${key}.`.startsWith(`${each}.`));

function compatOf(key: string): CompatStatement | undefined {
  let node = data as unknown as Identifier | undefined;
  for (const name of key.split('.')) node = node && Object.hasOwn(node, name) ? node[name] : undefined;
  return node?.__compat;
}

/** The version since which `browser` has had the feature with no prefix or flag, or `Infinity` if it lacks it. */
export function firstVersionWith(key: string, browser: BrowserName): number {
  const compat = compatOf(key);
  if (!compat) throw new Error(`MDN's data has no ${key}; look up its present key.`);
  const versions = [compat.support[browser] ?? []]
    .flat()
    .filter(({ prefix, flags, alternative_name }) => !prefix && !flags && !alternative_name)
    // A partial implementation is "removed" by the version that completes it.
    .filter(({ version_removed, partial_implementation }) => !version_removed || partial_implementation)
    .map(({ version_added }) => Number.parseFloat(String(version_added).replace('≤', '')));
  return Math.min(...versions.filter(Number.isFinite));
}

/** The keys in MDN's data for all that the toolkit needs in a page. */
export function neededFeatures(): string[] {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, types: [], baseUrl: '.' }, process.cwd());
  const entryPoints = Object.keys(ENTRIES);
  const built = buildSync({ entryPoints, bundle: true, format: 'esm', write: false, outdir: '.', tsconfigRaw: {} });
  const keys = [
    ...built.outputFiles.flatMap(({ text }) => syntaxFeaturesOf(text)),
    ...platformFeaturesOf(Object.values(ENTRIES), options).flatMap((spellings) => spellings.find(compatOf) ?? []),
  ];
  return [...new Set(keys)].filter((key) => !isOptional(key)).sort();
}

/** A Markdown table of each browser's oldest version with all of `features`, and the features that set it. */
export function oldestBrowsersTable(features: readonly string[]): string {
  const rows = BROWSERS.map((browser) => {
    const { name } = data.browsers[browser];
    const oldest = Math.max(...features.map((key) => firstVersionWith(key, browser)));
    const latest = features.filter((key) => firstVersionWith(key, browser) === oldest);
    if (oldest === Infinity)
      throw new Error(`${name} lacks ${latest.join(', ')}; give each a fallback, and add it to OPTIONAL.`);
    // An interface is named without its members.
    const names = latest
      .filter((key) => !latest.some((other) => key.startsWith(`${other}.`)))
      .map((key) => `\`${key.replace(/^(api|javascript\.\w+)\./, '')}\``);
    return `| ${name} | ${oldest} | ${names.join(', ')} |`;
  });
  return ['| Browser | Oldest version | Set by |', '| --- | --- | --- |', ...rows].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(oldestBrowsersTable(neededFeatures()));
