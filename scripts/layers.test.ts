import { expect, it } from 'vitest';
import { forbiddenImports, layerViolations } from './layers';

it('finds no import in the repository that crosses a layer the wrong way', () => {
  expect(layerViolations(process.cwd())).toEqual([]);
});

it.each([
  ['packages/dispatch/src/a.ts', '@banneret/widgets'],
  ['packages/dispatch/src/a.ts', '../../widgets/src/index'],
  ['packages/widgets/src/a.ts', 'banneret'],
  ['packages/widgets/src/a.ts', 'node:fs'],
  ['packages/windows/src/engine/a.ts', '../node/node-host'],
  ['packages/windows/src/index.ts', './browser'],
  ['packages/game-demo/src/players/a.ts', '@banneret/widgets/internal'],
  ['packages/game-demo/src/rules/a.ts', '../server/game-handler'],
  ['examples/a.ts', '../packages/widgets/src/index'],
])('would refuse %s importing %s', (file, name) => {
  expect(forbiddenImports(file, `import type { A } from '${name}'; const b = import('./b');`)).toEqual([name]);
});
