import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSurface, removals, type Surface, takenNames } from '../../scripts/surface';
import { liveInstances } from '../../scripts/surface-instances';

const FIXTURES = 'test/package/fixtures';
const releases = readdirSync(FIXTURES).map((file) => file.replace(/\.json$/, ''));
const now = readSurface('.', liveInstances);

it('knows the first release', () => {
  expect(releases).toContain('0.1.0');
});

describe.each(releases)('the surface of %s', (version) => {
  const released: Surface = JSON.parse(readFileSync(`${FIXTURES}/${version}.json`, 'utf8'));

  it('is all still there', () => {
    expect(removals(released, now)).toEqual([]);
  });

  it('leaves subclasses their names: add a function, an option, a symbol or a #private member instead', () => {
    expect(takenNames(released, now)).toEqual([]);
  });

  it('would notice an inherited member that a control lost, or a name that it took', () => {
    const changed = structuredClone(now);
    const { members } = changed.declared.Button!;
    members.splice(members.indexOf('protected raiseChild'), 1);
    changed.built.Button!.push('opacity');
    expect(removals(released, changed)).toContain('Button lost protected raiseChild');
    expect(takenNames(released, changed)).toContain('Button gained opacity at run time');
  });
});
