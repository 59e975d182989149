import { figure, table } from '../markdown';
import type { Tab } from './tab';

const LINES = 30;

/** Samples the page's script during `action`, and returns a table of the functions that took the most of their own time. */
export async function profile({ session }: Tab, frames: number, action: () => Promise<unknown>): Promise<string> {
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 200 });
  await session.send('Profiler.start');
  await action();
  const { nodes, samples = [], startTime, endTime } = (await session.send('Profiler.stop')).profile;
  const msEach = (endTime - startTime) / 1000 / samples.length / frames;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const functions = new Map<string, { own: number; total: number }>();
  const visit = (id: number, caller: string): number => {
    const node = byId.get(id);
    if (!node) return 0;
    const { functionName, lineNumber } = node.callFrame;
    const name = functionName || `(in ${caller})`;
    const key = lineNumber < 0 ? name : `${name}:${lineNumber + 1}`;
    const own = (node.hitCount ?? 0) * msEach;
    const total = (node.children ?? []).reduce((sum, child) => sum + visit(child, functionName || caller), own);
    const known = functions.get(key) ?? { own: 0, total: 0 };
    functions.set(key, { own: known.own + own, total: known.total + total });
    return total;
  };
  visit(nodes[0]?.id ?? 0, '');
  functions.delete('(idle)');
  const slowest = [...functions].sort(([, a], [, b]) => b.own - a.own).slice(0, LINES);
  return table(
    ['Function', 'Own ms a frame', 'With its calls'],
    slowest.map(([name, { own, total }]) => [name, figure(own), figure(total)]),
  );
}
