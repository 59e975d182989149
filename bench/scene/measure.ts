import { check, median, timed, timedEach, timedInSlices } from '../statistics';
import type { Contender } from './contender';
import { HEIGHT, type Probe, type Scene, WIDTH } from './scene';

/** One round's figures. Times are milliseconds, and the heap is bytes for each button. */
export type Figures = Partial<
  Record<
    'build' | 'coldBuild' | 'warmBuild' | 'move' | 'click' | 'repaint' | 'relabel' | 'idle' | 'heap' | 'destroy',
    number
  >
>;

/** The milliseconds that each repeated measurement may take. */
const BUDGET = 120;

/** Builds the scene, measures it, checks that the right things happened, and destroys it. `heapUsed` collects garbage first. */
export function measureRound(contender: Contender, scene: Scene, heapUsed?: () => number): Figures {
  const count = scene.groups.reduce((sum: number, { tiles }: Scene['groups'][number]): number => sum + tiles.length, 0);
  const probeAt = (at: number): Probe => scene.probes[at % scene.probes.length] as Probe;
  let clicked = -1;
  let hovered = -1;
  let wrong = 0;
  const handlers = {
    clicked: (id: number): void => {
      clicked = id;
    },
    hovered: (id: number): void => {
      hovered = id;
    },
  };
  const moveTo = (at: number): void => {
    const { x, y, id } = probeAt(at);
    contender.move(x, y);
    if (hovered !== id) wrong++;
  };
  const clickOn = (at: number): void => {
    const { x, y, id } = probeAt(at);
    contender.click(x, y);
    if (clicked !== id) wrong++;
  };
  const repaint = (): void => {
    contender.repaint();
    contender.read(0, 0, 1, 1);
  };
  const buildScene = (): void => {
    contender.build(scene, handlers);
    moveTo(0);
  };

  const heapBefore = heapUsed?.() ?? 0;
  const build = timed(buildScene);
  repaint();
  timedEach(2000, 10, BUDGET / 3, moveTo);
  const heap = heapUsed && (heapUsed() - heapBefore) / count;
  check(count < 10_000 || heap === undefined || heap > 0, 'the last round was still on the heap');

  const move = timedInSlices(20_000, 10, BUDGET, moveTo);
  const click = timedInSlices(20_000, 10, BUDGET, clickOn);
  check(wrong === 0, `${wrong} pointer events reached the wrong button`);
  moveTo(0);
  const repaints = [timed(repaint)];
  while (repaints.length < 5 && repaints.length * median(repaints) < 3 * BUDGET) repaints.push(timed(repaint));

  const relabels: number[] = [];
  const [left, top] = [Math.max(0, probeAt(1).x - scene.width), Math.max(0, probeAt(1).y - scene.height)];
  const area = (): string =>
    Array.from(
      contender.read(left, top, Math.min(2 * scene.width, WIDTH - left), Math.min(2 * scene.height, HEIGHT - top)),
    ).join();
  const before = area();
  timedEach(60, 1, 2 * BUDGET, (at: number): void => {
    relabels.push(timed((): void => contender.relabel(probeAt(at + 1).id, at % 2 ? 'W' : '#')));
    contender.read(0, 0, 1, 1);
  });
  check(area() !== before, 'a changed label left its pixels as they were');
  const idle = contender.idle && timedEach(50_000, 100, BUDGET / 2, (): void => contender.idle?.()).ms;

  const destroy = timed((): void => contender.destroy());
  // What waits for the end of a frame must be gone before the next round weighs the heap.
  contender.idle?.();
  const warmBuild = timed(buildScene);
  repaint();
  contender.destroy();
  contender.idle?.();
  return { build, warmBuild, move, click, repaint: median(repaints), relabel: median(relabels), idle, heap, destroy };
}
