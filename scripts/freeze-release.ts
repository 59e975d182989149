// Keeps the surface and the samples of a release as fixtures: `npx tsx scripts/freeze-release.ts <its built checkout>`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileNameOf, samplesOf } from './samples';
import { readSurface } from './surface';
import { liveInstances } from './surface-instances';

const root = process.argv[2] ?? '.';
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as { version: string };

// One line for each name keeps the file readable.
const sections = Object.entries(readSurface(root, liveInstances)).map(([section, names]) => {
  const lines = Object.entries(names).map(([name, value]) => `    "${name}": ${JSON.stringify(value)}`);
  return `  "${section}": {\n${lines.join(',\n')}\n  }`;
});

// What a release promised never changes, so nothing is written over.
const once = { flag: 'wx' };
mkdirSync('test/package/fixtures', { recursive: true });
writeFileSync(`test/package/fixtures/${version}.json`, `{\n${sections.join(',\n')}\n}\n`, once);
const folder = `test/release/fixtures/${version}`;
mkdirSync(folder, { recursive: true });
for (const sample of samplesOf(root)) writeFileSync(join(folder, fileNameOf(sample)), sample.code, once);
