import { quote } from '@banneret/dispatch/internal';
import { ATLAS, borderAround, checkBorder, type Frame, MAX_FRAMES, type Sequence } from './atlas-data';
import { checkCount, type Entry } from './entry';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

function frameIndex(entry: Entry, key: string, frames: readonly Frame[]): number {
  const index = entry.whole(key, key === 'frame' ? 0 : undefined, 0, MAX_FRAMES);
  if (index < frames.length) return index;
  return entry.refuse(`the missing frame ${index}`, `export all frames, since the file has only ${frames.length}`);
}

/** Aseprite's tags. One without a `repeat` loops. */
export function readTags(meta: Entry, frames: readonly Frame[]): Sequence[] {
  return meta.children('frameTags').map((unnamed) => {
    const name = unnamed.text('name');
    const tag = unnamed.at(`tag ${quote(name)}`);
    const [from, to] = [frameIndex(tag, 'from', frames), frameIndex(tag, 'to', frames)];
    if (to < from) tag.refuse(`the range ${from} to ${to}`);
    const direction = tag.text('direction', 'forward');
    if (!DIRECTIONS.includes(direction))
      tag.refuse(`the direction ${quote(direction)}`, `it must be one of ${DIRECTIONS.join(', ')}`);
    const repeat = tag.whole('repeat', 0, 0, MAX_FRAMES);
    const list = (): Frame[] => {
      checkCount(ATLAS, `steps in the tag ${quote(name)}`, repeat * (to - from + 1), MAX_FRAMES);
      const pass = frames.slice(from, to + 1);
      if (direction.endsWith('reverse')) pass.reverse();
      if (!direction.startsWith('pingpong') || from === to)
        return Array(repeat || 1)
          .fill(pass)
          .flat();
      const back = [...pass].reverse();
      if (repeat === 0) return [...pass, ...back.slice(1, -1)];
      // Each way counts as one repeat, and the frame at a turn shows once.
      return Array.from({ length: repeat }, (_, at) => (at % 2 ? back : pass).slice(at ? 1 : 0)).flat();
    };
    return { name, list, loop: repeat === 0 };
  });
}

/** Aseprite's slices, each as it is in its first key. */
export function readSlices(meta: Entry, frames: readonly Frame[]): Frame[] {
  return meta.children('slices').flatMap((slice) => {
    const name = slice.text('name');
    const label = `slice ${quote(name)}`;
    const key = slice.children('keys')[0]?.at(label);
    const frame = key && frames[frameIndex(key, 'frame', frames)];
    if (!key || !frame) return [];
    const { x, y, ...size } = key.rect('bounds');
    const border = key.has('center') ? checkBorder(key, borderAround(key.rect('center'), size), size) : undefined;
    const offset = { x: frame.offset.x - x, y: frame.offset.y - y };
    return { ...frame, name, label, size, offset, border, duration: undefined };
  });
}
