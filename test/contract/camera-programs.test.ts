import { expect, it } from 'vitest';
import { runCameraProgram } from './test-support/camera-program';
import { modelWorld, realWorld } from './test-support/worlds';

/** Set `PROGRAMS` to a multiple for a longer search. */
const effort = Number(process.env.PROGRAMS ?? 1);

/** What the programs must bring about, or they prove nothing. Each is looked for in the calls of one frame. */
const MUST_HAPPEN = {
  'a click on a unit': /unit \d+ clickReleased/,
  'a drag that a unit keeps': /unit \d+ mouseDragged /,
  'a drag that a unit leaves to the game': /unit \d+ clickCancel\ngame pointerdown\ngame pointermove/,
  'a drag that a unit leaves to a widget behind': /unit \d+ clickCancel\n(map|node) \d+ clickPressed/,
  'the wheel for the game': /game wheel/,
  'a click on a zoomed node': /node \d+ clickReleased \w+ x=\d+\.\d{4}/,
  'a drag that a node keeps': /node \d+ mouseDragged mouse/,
  'a pan that takes a press from a node': /node \d+ clickCancel/,
};

it('gives the handler calls and the lists of the plain model, on world layers and in a zoom view', () => {
  let awaited = Object.entries(MUST_HAPPEN);
  for (let seed = 0; seed < 16 * effort; seed++) {
    const model = runCameraProgram(modelWorld, seed, 50);
    let frame = 0;
    for (const actual of runCameraProgram(realWorld, seed, 50)) {
      expect(actual, `seed ${seed}, frame ${frame++}`).toEqual(model.next().value);
      awaited = awaited.filter(([, pattern]) => !pattern.test(actual.join('\n')));
    }
  }
  expect(awaited.map(([name]) => name)).toEqual([]);
});
