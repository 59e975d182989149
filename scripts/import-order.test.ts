import { expect, it } from 'vitest';
import { importGraph, rings, upwardImports } from './import-order';

const graph = importGraph(process.cwd(), 'packages/widgets');

it('has every folder of the widgets import only from those below it, types included', () => {
  expect(graph.size).toBeGreaterThan(100);
  expect(upwardImports(graph)).toEqual([]);
});

// The linter refuses any ring of values. Types that naturally name each other lie on one level.
it('has no ring of imports that spans levels', () => {
  const folders = rings(graph).map((ring) => [...new Set(ring.map((file) => file.split('/')[3]))].join(' '));
  expect(folders).toEqual(['css drawing styles theme', 'layers', 'node', 'widget']);
});

it('would notice an upward import, a new folder and a ring', () => {
  const [node, pass, other] = ['node/a.ts', 'passes/b.ts', 'misc/c.ts'].map((file) => `packages/widgets/src/${file}`);
  const bad = new Map([
    [node!, [pass!]],
    [pass!, [node!]],
    [other!, []],
  ]);
  expect(upwardImports(bad)).toEqual([`${node} imports ${pass}`, `${other} is in no listed folder`]);
  expect(rings(bad)).toEqual([[node, pass]]);
});
