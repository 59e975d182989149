import { expect, it } from 'vitest';
import { importGraph, rings, upwardImports } from './import-order';

const graph = importGraph(process.cwd(), 'packages/widgets');

it('has every folder of the widgets import only from those below it, types included', () => {
  expect(graph.size).toBeGreaterThan(100);
  expect(upwardImports(graph)).toEqual([]);
});

// The linter refuses any ring of values. These are types that naturally name each other.
it('has no ring of imports but three small ones of types', () => {
  expect(rings(graph).map((ring) => ring.map((file) => file.replace('packages/widgets/src/', '')))).toEqual([
    ['drawing/brush.ts', 'drawing/drawable.ts', 'theme/theme.ts'],
    ['node/children.ts', 'node/node.ts', 'node/scene.ts'],
    ['widget/stage.ts', 'widget/widget-options.ts', 'widget/widget.ts'],
  ]);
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
