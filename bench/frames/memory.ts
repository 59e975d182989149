// Prints, as JSON, what idle frames and windows that come and go do to the heap. It needs --expose-gc.
import { getHeapSpaceStatistics, type HeapSpaceInfo } from 'node:v8';
import { Engine } from 'banneret';
import { NodeHost } from 'banneret/node';
import { check, median } from '../statistics';
import { sampleDialog, startWorkload, workloads } from './workloads';

export interface MemoryResult {
  readonly idleBytes: number;
  readonly idleCalls: number;
  readonly cycles: number;
  /** Over the first run of cycles, and over a second. */
  readonly grownBytes: readonly number[];
}

const IDLE_FRAMES = 20_000;
const cycles = Number(process.argv[2]);

const heapUsed = (): number =>
  getHeapSpaceStatistics().reduce((sum: number, space: HeapSpaceInfo): number => sum + space.space_used_size, 0);
function collected(): number {
  for (let round = 0; round < 3; round++) globalThis.gc?.();
  return heapUsed();
}

function measureIdle(): Pick<MemoryResult, 'idleBytes' | 'idleCalls'> {
  const host = new NodeHost({ width: 1920, height: 1080 });
  const engine = new Engine({ host });
  if (workloads.dialog) startWorkload(engine, workloads.dialog);
  engine.input.push({ type: 'pointermove', x: 50, y: 50 });
  engine.frame(16);
  let idleCalls = 0;
  Object.assign(host, { context: new Proxy({}, { get: (): number => idleCalls++ }) });
  const allocatedBy = (frames: number): number => {
    const before = collected();
    for (let frame = 0; frame < frames; frame++) engine.frame(16);
    return heapUsed() - before;
  };
  allocatedBy(10 * IDLE_FRAMES);
  allocatedBy(IDLE_FRAMES);
  // The young generation is large enough that nothing is collected meanwhile. Reading the heap's size costs a little itself.
  // So does code that V8 happens to compile meanwhile, which the median leaves out.
  const rounds: number[] = Array.from({ length: 5 }, () => Math.max(0, allocatedBy(IDLE_FRAMES) - allocatedBy(0)));
  return { idleBytes: median(rounds) / IDLE_FRAMES, idleCalls };
}

function measureCycles(): number[] {
  const host = new NodeHost({ width: 400, height: 240 });
  const engine = new Engine({ host });
  const cycle = (count: number): number => {
    for (let round = 0; round < count; round++) {
      engine.windows.pushWindow(sampleDialog());
      engine.input.push({ type: 'pointermove', x: 290, y: 180 + (round % 2) });
      check(engine.frame(16), 'an opened window painted nothing');
      engine.windows.popWindows(1);
      engine.frame(16);
    }
    return collected();
  };
  const [before, first, second] = [cycle(cycles / 2), cycle(cycles), cycle(cycles)];
  return [first - before, second - first];
}

const result: MemoryResult = { ...measureIdle(), cycles, grownBytes: measureCycles() };
console.log(JSON.stringify(result));
