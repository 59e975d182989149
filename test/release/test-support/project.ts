import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run';

const root = process.cwd();

/** A tool that this repository has installed. */
export const bin = (name: string) => join(root, 'node_modules/.bin', name);

export const firstSampleOf = (page: string) => /```ts\n([\s\S]*?)```/.exec(readFileSync(page, 'utf8'))![1]!;

/** Packs what is built into `folder`, and gives the tarball and the files in it. */
export async function pack(folder: string) {
  const output = await run(root, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder);
  const [report] = JSON.parse(output.slice(output.indexOf('[\n')));
  return { tarball: join(folder, report.filename), packed: report.files.map((file: any) => file.path) as string[] };
}

/** Makes an empty project of ES modules in `folder`, and installs into it. */
export async function createProject(folder: string, ...install: string[]) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...install);
  return folder;
}
