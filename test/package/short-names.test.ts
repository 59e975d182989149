import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { declaredNames, fixedNames } from '../../scripts/member-names';
import { SHORTENED } from '../../scripts/short-names';

const textOf = (folder: string, ending: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');

it('shortens no name that is public, was released, belongs to the platform, or is written as a string', () => {
  const fixed = fixedNames(process.cwd());
  const released = textOf('test/package/fixtures', '.json').match(/\w+/g) ?? [];
  const open = new Set([...declaredNames(textOf('dist/lib', '.d.ts')), ...released]);
  expect(['fillStyle', 'clickReleased', 'pointerType'].filter((name) => !fixed.has(name))).toEqual([]);
  expect(open).toContain('pushWindow');
  expect(SHORTENED.filter((name) => fixed.has(name) || open.has(name))).toEqual([]);
});

it('has shortened them in the build', () => {
  expect(textOf('dist/lib', '.js')).not.toMatch(new RegExp(`\\w\\.(${SHORTENED.join('|')})\\(`));
});
