import { expect, it } from 'vitest';
import { type Box, emptyBox, encloses, intersect, isEmpty, overlaps, unite } from './geometry';

const SPANS = [0, 1, 2, 3].flatMap((from) => [0, 1, 2, 3].filter((to) => to >= from).map((to) => [from, to] as const));
const BOXES = SPANS.flatMap(([left, right]) => SPANS.map(([top, bottom]): Box => ({ left, top, right, bottom })));

/** The unit cells that a box covers. */
function cellsOf({ left, top, right, bottom }: Box) {
  return [0, 1, 2].flatMap((x) =>
    [0, 1, 2].filter((y) => x >= left && x < right && y >= top && y < bottom).map((y) => x * 3 + y),
  );
}

it('agrees with sets of cells for every pair of boxes on a small grid', () => {
  expect(BOXES.map(isEmpty)).toEqual(BOXES.map((box) => cellsOf(box).length === 0));
  const solid = BOXES.filter((box) => cellsOf(box).length > 0);
  for (const a of solid) {
    expect(unite(emptyBox(), a)).toEqual(a);
    for (const b of solid) {
      const shared = cellsOf(b).filter((cell) => cellsOf(a).includes(cell));
      expect([overlaps(a, b), encloses(a, b), cellsOf(intersect({ ...a }, b))]).toEqual([
        shared.length > 0,
        shared.length === cellsOf(b).length,
        shared,
      ]);
    }
  }
});
