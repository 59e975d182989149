import { Engine } from 'banneret';
import { NodeHost } from 'banneret/node';
import { expect, it } from 'vitest';
import { ACTIONS, runRepaintProgram } from '../test-support/repaint-program';
import { addForgetfulWidget } from '../test-support/repaint-scene';
import { fonts, withInter } from '../test-support/screen';

/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = 2 * Number(process.env.PROGRAMS ?? 1);

const engineAt = (pixelRatio: number) =>
  new Engine({ host: new NodeHost({ width: 400, height: 300, pixelRatio, fonts }), theme: withInter() });

it('paints what a full repaint would, in random programs over the stock controls', () => {
  const results = [1, 1.25, 1.5, 2].flatMap((ratio) =>
    Array.from({ length: programs }, (_, at) => runRepaintProgram(engineAt(ratio), ratio * 1000 + at, 30)),
  );
  expect(results.flatMap(({ mismatches }) => mismatches)).toEqual([]);
  expect(new Set(results.flatMap(({ ran }) => ran))).toEqual(new Set(Object.keys(ACTIONS)));
  expect(Math.min(...results.map(({ changes }) => changes))).toBeGreaterThan(10);
});

it('would notice a widget that changed without asking for a repaint', () => {
  const engine = engineAt(1.5);
  addForgetfulWidget(engine);
  expect(runRepaintProgram(engine, 0, 10).mismatches).not.toEqual([]);
});
