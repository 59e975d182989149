import { quote } from '@banneret/dispatch/internal';
import {
  ATLAS,
  type AtlasData,
  type AtlasPage,
  checkBorder,
  densityOf,
  type Frame,
  MAX_FRAMES,
  turned,
} from './atlas-data';
import { checkCount, Entry, MAX_SIDE } from './entry';
import { MAX_PAGES } from './pages';

/** A name may hold a colon too, so an unknown key counts only before a space or a number. */
const FIELD = /^(?:(size|format|filter|repeat|pma|rotate|xy|bounds)\s*:|(\w+)\s*:(?=[\s\d-]))(.*)$/;
/** The file counts degrees anticlockwise. */
const TURNS: ReadonlyMap<string, number> = /* @__PURE__ */ new Map([
  ['false', 0],
  ['0', 0],
  ['true', 3],
  ['90', 3],
  ['180', 2],
  ['270', 1],
]);

/** A name and the fields under it. */
interface Section {
  readonly name: string;
  readonly line: number;
  readonly afterGap: boolean;
  readonly values: Record<string, string>;
}

export function isGdxAtlas(text: string): boolean {
  return /^[ \t]*(xy|bounds)[ \t]*:/m.test(text);
}

/** Reads the atlas of libGDX and Spine, in its old layout or its new one. */
export function readGdxAtlas(text: string): AtlasData {
  const pages: AtlasPage[] = [];
  const frames: Frame[] = [];
  for (const { name, line, afterGap, values } of sectionsOf(text)) {
    const entry = new Entry(ATLAS, `${quote(name)}, line ${line}`, values);
    if (afterGap && !entry.has('xy') && !entry.has('bounds')) pages.push(readPage(name, entry));
    else frames.push(readRegion(name, entry, pages.at(-1) ?? entry.refuse('a region before any page')));
  }
  return { pages, frames, sequences: [] };
}

function sectionsOf(text: string): Section[] {
  const sections: Section[] = [];
  let afterGap = true;
  for (const [at, untrimmed] of text.split('\n').entries()) {
    const line = untrimmed.trim();
    const [, known, key = known, value = ''] = FIELD.exec(line) ?? [];
    // Fields before the first page are a header that says nothing of the art.
    const values = sections.at(-1)?.values ?? {};
    if (key) values[key] = value.trim();
    else if (line) sections.push({ name: line, line: at + 1, afterGap, values: Object.create(null) });
    afterGap = line === '' || sections.length === 0;
    checkCount(ATLAS, 'frames', sections.length - MAX_PAGES, MAX_FRAMES);
  }
  return sections;
}

function numbers(entry: Entry, key: string, count: number, min = -MAX_SIDE): number[] {
  const value = entry.text(key);
  const parts = value.split(',');
  if (parts.length !== count) entry.refuse(`${quote(value)} for ${key}`, `it must be ${count} numbers`);
  return parts.map((part) => entry.toNumber(key, part, min));
}

function readPage(file: string, entry: Entry): AtlasPage {
  const [width = 0, height = 0] = entry.has('size') ? numbers(entry, 'size', 2, 0) : [];
  const enlarging = entry.text('filter', 'Nearest').split(',').at(-1)?.trim();
  return { file, stated: { width, height }, density: densityOf(entry), pixelated: enlarging === 'Nearest' };
}

function readRegion(name: string, entry: Entry, page: AtlasPage): Frame {
  const given = (key: string, count: number, min?: number): number[] | undefined =>
    entry.has(key) ? numbers(entry, key, count, min) : undefined;
  const [x = 0, y = 0, width = 0, height = 0] = given('bounds', 4, 0) ?? [
    ...numbers(entry, 'xy', 2, 0),
    ...numbers(entry, 'size', 2, 0),
  ];
  const [fromLeft = 0, fromBottom = 0, fullWidth = 0, fullHeight = 0] = given('offsets', 4) ?? [
    ...(given('offset', 2) ?? [0, 0]),
    ...(given('orig', 2) ?? []),
  ];
  if (Math.min(fullWidth, fullHeight) < 0) entry.refuse('a negative size');
  const size = { width: fullWidth || width, height: fullHeight || height };
  const rotate = entry.text('rotate', 'false').toLowerCase();
  const turns = TURNS.get(rotate) ?? entry.refuse(`${quote(rotate)} for rotate`, 'pack with quarter turns only');
  const index = entry.whole('index', -1, -1, 2 ** 31);
  const fullName = index < 0 ? name : `${name}_${index}`;
  // A side of -1 is not set: a split then has no border there, and a pad follows the split.
  const split = given('split', 4)?.map((side) => Math.max(0, side));
  const pad = given('pad', 4)?.map((side, at) => (side < 0 ? (split?.[at] ?? 0) : side));
  const [border, padding] = [split, pad].map((sides) => {
    const [left = 0, right = 0, top = 0, bottom = 0] = sides ?? [];
    return sides && { left, top, right, bottom };
  });
  return {
    name: fullName,
    sharedName: index < 0 ? undefined : name,
    label: `frame ${quote(fullName)}`,
    page,
    area: { x, y, ...turned({ width, height }, turns) },
    turns,
    size,
    offset: { x: fromLeft, y: size.height - height - fromBottom },
    border: border && checkBorder(entry, border, size),
    padding,
  };
}
