import type { Frame } from './atlas-data';

/** A number at the end of a name, before any extension. */
const NUMBERED = /(?<!\d)(\d+)(\.[a-z]+)?$/i;

/** The frames whose names differ only by a number, in its order, under what the names share: `walk` for `walk_01.png`. */
export function seriesOf(frames: Iterable<Frame>): Map<string, Frame[]> {
  const found = new Map<string, [number, Frame][]>();
  for (const frame of frames) {
    const match = NUMBERED.exec(frame.name);
    if (!match) continue;
    const name = frame.sharedName ?? frame.name.slice(0, match.index).replace(/[ _./-]$/, '');
    const members = found.get(name) ?? [];
    members.push([Number(match[1]), frame]);
    found.set(name, members);
  }
  return new Map(
    [...found].map(([name, members]) => [name, members.sort(([a], [b]) => a - b).map(([, frame]) => frame)]),
  );
}
