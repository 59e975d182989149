// One library in a process of its own. It takes a round whenever it is asked to.
import { setTimeout } from 'node:timers/promises';
import { Trial } from './measure';
import { makeScene } from './scene';

/** V8 keeps the hidden classes of dead objects, and the code that it compiled for them, through two collections. */
function collect(): void {
  for (let times = 0; times < 3; times++) globalThis.gc?.();
}

async function heapUsed(): Promise<number> {
  collect();
  // Pixels that were read from a canvas are freed by the event loop, after a collection.
  await setTimeout(100);
  collect();
  const { heapUsed: objects, arrayBuffers } = process.memoryUsage();
  return objects + arrayBuffers;
}

const { create } = await import(`./contenders/${process.argv[2]}.ts`);
const trial = new Trial(create(), makeScene());
process.on('message', async (request: 'time' | 'audit') => {
  // The last round's compiler and collector threads run on for a moment, and hold on to its objects.
  await setTimeout(100);
  // A game meets a build between two screens, when no widget is alive. That is slower than building again at once.
  collect();
  process.send?.(request === 'time' ? trial.time() : await trial.audit(heapUsed));
});
process.on('disconnect', () => process.exit());
process.send?.('ready');
