import type { BidiClass } from './bidi-classes';

/** A code point on its way through UAX #9. */
export interface BidiCell {
  readonly character: string;
  readonly start: number;
  type: BidiClass;
  level: number;
}

type Side = 'L' | 'R';

const OPENING = '([{⁅⟨⟦〈《「『【〔〖（［｛｢';
const CLOSING = ')]}⁆⟩⟧〉》」』】〕〗）］｝｣';
const DEEPEST_BRACKET = 63;

export const sideOfLevel = (level: number): Side => (level % 2 ? 'R' : 'L');

/** Numbers count as right to left for the neutrals around them. */
const sideOf = ({ type }: BidiCell): Side | undefined =>
  type === 'L' ? 'L' : type === 'R' || type === 'EN' || type === 'AN' ? 'R' : undefined;

/** Gives each longest stretch of cells that pass `test` the type that its neighbours decide. */
function resolveStretches(
  cells: readonly BidiCell[],
  test: (cell: BidiCell) => boolean,
  decide: (before: BidiCell | undefined, after: BidiCell | undefined) => BidiClass,
): void {
  let from = 0;
  for (let at = 0; at <= cells.length; at++) {
    const cell = cells[at];
    if (cell && test(cell)) continue;
    for (const inside of cells.slice(from, at)) inside.type = decide(cells[from - 1], cell);
    from = at + 1;
  }
}

/** Rules W1 to W7. */
function resolveWeak(cells: readonly BidiCell[], start: Side): void {
  let strong: BidiClass = start;
  for (const [at, cell] of cells.entries()) {
    if (cell.type === 'NSM') cell.type = cells[at - 1]?.type ?? start;
    else if (cell.type === 'L' || cell.type === 'R' || cell.type === 'AL') strong = cell.type;
    if (cell.type === 'EN' && strong === 'AL') cell.type = 'AN';
    if (cell.type === 'AL') cell.type = 'R';
  }
  for (const [at, cell] of cells.entries()) {
    const before = cells[at - 1]?.type;
    if (before !== cells[at + 1]?.type) continue;
    if (before === 'EN' && (cell.type === 'ES' || cell.type === 'CS')) cell.type = 'EN';
    if (before === 'AN' && cell.type === 'CS') cell.type = 'AN';
  }
  resolveStretches(
    cells,
    ({ type }) => type === 'ET',
    (before, after) => (before?.type === 'EN' || after?.type === 'EN' ? 'EN' : 'ON'),
  );
  strong = start;
  for (const cell of cells) {
    if (cell.type === 'L' || cell.type === 'R') strong = cell.type;
    if (cell.type === 'EN' && strong === 'L') cell.type = 'L';
  }
}

/** Rule N0: both brackets of a pair run the same way. */
function resolveBrackets(cells: readonly BidiCell[], start: Side, own: Side): void {
  const open: { kind: number; at: number }[] = [];
  const pairs: [number, number][] = [];
  for (const [at, { character }] of cells.entries()) {
    const kind = OPENING.indexOf(character);
    if (kind >= 0 && open.push({ kind, at }) > DEEPEST_BRACKET) break;
    const closes = CLOSING.indexOf(character);
    const depth = closes < 0 ? -1 : open.map((it) => it.kind).lastIndexOf(closes);
    const opener = depth < 0 ? undefined : open.splice(depth)[0];
    if (opener) pairs.push([opener.at, at]);
  }
  for (const [from, to] of pairs.sort((a, b) => a[0] - b[0])) {
    const inside = cells.slice(from + 1, to).map(sideOf);
    if (!inside.some(Boolean)) continue;
    let side = inside.includes(own) ? own : undefined;
    for (let at = from - 1; !side; at--) {
      const cell = cells[at];
      side = cell ? sideOf(cell) : start;
    }
    for (const bracket of [from, to]) {
      let at = bracket;
      for (let cell = cells[at]; cell && (at === bracket || /[\p{Mn}\p{Me}]/u.test(cell.character)); cell = cells[++at])
        cell.type = side;
    }
  }
}

/** Resolves the types in one isolating run sequence, whose ends border on text that runs `start` and `end`. */
export function resolveSequence(cells: readonly BidiCell[], own: Side, start: Side, end: Side): void {
  resolveWeak(cells, start);
  resolveBrackets(cells, start, own);
  resolveStretches(
    cells,
    (cell) => !sideOf(cell),
    (before, after) => {
      const side = after ? sideOf(after) : end;
      return side && side === (before ? sideOf(before) : start) ? side : own;
    },
  );
}
