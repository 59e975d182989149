// The files that an artist would export for the pixel theme, drawn here so that the gallery loads nothing.
import { type Host, type ImageLike, onSurfaceRestored } from 'banneret';
import { KERNED, LETTERS } from './pixel-letters';

/** A data file and its one page. */
export interface Exported {
  readonly text: string;
  readonly image: ImageLike;
}

type Palette = Readonly<Record<string, string>>;

interface Sprite {
  readonly rows: readonly string[];
  readonly palette: Palette;
  /** Its lines in the atlas besides its place. */
  readonly fields?: string;
}

/** Lays sprites side by side on a page, and gives the box of each. */
function pack(host: Host, sprites: readonly Sprite[]): { image: ImageLike; boxes: number[][] } {
  let end = 0;
  const boxes = sprites.map(({ rows }) => {
    const width = Math.max(...rows.map((row) => row.length));
    end += width;
    return [end - width, 0, width, rows.length];
  });
  const page = host.createSurface(end, Math.max(...sprites.map(({ rows }) => rows.length)));
  const paint = (): void => {
    for (const [at, { rows, palette }] of sprites.entries()) {
      for (const [y, row] of rows.entries()) {
        for (const [x, letter] of [...row].entries()) {
          page.fillStyle = palette[letter] ?? 'transparent';
          page.fillRect((boxes[at]?.[0] ?? 0) + x, y, 1, 1);
        }
      }
    }
  };
  paint();
  onSurfaceRestored(page, paint);
  return { image: page.canvas, boxes };
}

/** A BMFont file. */
export function pixelFont(host: Host): Exported {
  const sprites = LETTERS.map((letter) => ({ rows: letter.slice(2).split('/'), palette: { '#': '#ffffff' } }));
  const { image, boxes } = pack(host, sprites);
  const lines = [
    'info face="Banneret Pixel" size=7 smooth=0',
    'common lineHeight=10 base=7',
    'page id=0 file="letters.png"',
    'char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3',
    ...boxes.map(([x, y, width = 0, height], at) => {
      const box = `x=${x} y=${y} width=${width} height=${height}`;
      return `char id=${LETTERS[at]?.codePointAt(0)} ${box} xoffset=0 yoffset=1 xadvance=${width + 1}`;
    }),
    ...KERNED.map((pair) => `kerning first=${pair.charCodeAt(0)} second=${pair.charCodeAt(1)} amount=-1`),
  ];
  return { text: lines.join('\n'), image };
}

// In the shapes, `e` is the edge, `l` the light, `s` the shade, `f` the fill and `m` a mark.
const shape = (rows: string): string[] => rows.split(' ');
const KEY = shape('.eee. ellle efffe essse essse .eee.');
const HELD_KEY = shape('.eee. essse efffe efffe efffe .eee.');
const WELL = shape('.eee. essse efffe efffe .eee.');
const WALL = shape(
  '.eeeeeeee. emllmllmme elffffffle elffffffle emffffffme elffffffle elffffffle emffffffme emllmllmme .eeeeeeee.',
);
const BOX = shape('.eeeeeee. essssssse efffffffe efffffffe efffffffe efffffffe efffffffe efffffffe .eeeeeee.');
const TICKED = shape('.eeeeeee. ellllllle effffffme efffffmme emmffmmfe efmmmmffe effmmfffe essssssse .eeeeeee.');
const RING = shape('..eeeee.. .essssse. esfffffse efffffffe efffffffe efffffffe efffffffe .efffffe. ..eeeee..');
const DOTTED = shape('..eeeee.. .essssse. esfmmmfse efmmmmmfe efmmmmmfe efmmmmmfe effmmmffe .efffffe. ..eeeee..');
const BRACKETS = shape('mmm.mmm m.....m m.....m ....... m.....m m.....m mmm.mmm');
const SWITCH = ['.eeeeeeeeeeeeee.', 'emmmmmmsssssssse', ...Array(6).fill('emmmmmmffffffffe'), '.eeeeeeeeeeeeee.'];
const SWITCHED = SWITCH.map((row) => [...row].reverse().join(''));

const PILL = shape('..eeee.. .effffe. effffffe effffffe effffffe effffffe .effffe. ..eeee..');

/** A circle of pixels, with an edge, lit above and shaded below. */
function disc(side: number): string[] {
  const letterAt = (x: number, y: number): string => {
    const inset = side / 2 - Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2);
    return inset < 0 ? '.' : inset < 1 ? 'e' : inset >= 2.5 ? 'f' : y < side / 2 ? 'l' : 's';
  };
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => letterAt(x, y)).join(''));
}

const NIGHT = '#0d0b1a';
const tones = (l: string, f: string, s: string, e = NIGHT, m = NIGHT): Palette => ({ l, f, s, e, m });
const GREYED = tones('#3a3752', '#312e47', '#28253b', NIGHT, '#7c789c');
const hollow = (edge: string, mark = '#7de3b0'): Palette => tones(NIGHT, '#17142b', NIGHT, edge, mark);
const KEY_FIELDS = 'split: 2, 2, 2, 3\npad: 6, 6, 2, 3';
const WELL_FIELDS = 'split: 2, 2, 2, 2\npad: 4, 4, 2, 2';

function key(name: string, rest: Palette, lit: Palette): Record<string, Sprite> {
  return {
    [name]: { rows: KEY, palette: rest, fields: KEY_FIELDS },
    [`${name}-hover`]: { rows: KEY, palette: lit, fields: KEY_FIELDS },
    [`${name}-pressed`]: { rows: HELD_KEY, palette: rest, fields: KEY_FIELDS },
    [`${name}-disabled`]: { rows: KEY, palette: GREYED, fields: KEY_FIELDS },
  };
}

function sunk(name: string, rows: string[], fields?: string, mark?: string): Record<string, Sprite> {
  return {
    [name]: { rows, palette: hollow('#8580b3', mark), fields },
    [`${name}-hover`]: { rows, palette: hollow('#f4f1ff', mark), fields },
    [`${name}-disabled`]: { rows, palette: hollow('#454163', '#7c789c'), fields },
  };
}

const well = (palette: Palette): Sprite => ({ rows: WELL, palette, fields: WELL_FIELDS });
const bar = (palette: Palette): Sprite => ({ rows: shape('lll fff sss'), palette, fields: 'split: 1, 1, 1, 1' });
const PLUM = tones('#7268b8', '#51489a', '#352e6e');
const LIT_PLUM = tones('#8b81d1', '#6359b3', '#433a85');
const MINT = tones('#c4ffe1', '#7de3b0', '#3fa17e');
const LIT_MINT = tones('#effff7', '#a3f5cb', '#55b992');
const wall: Sprite = {
  rows: WALL,
  palette: tones('#5b5496', '#262242', '#1a1730', NIGHT, '#8f88cf'),
  fields: 'split: 2, 2, 2, 2\npad: 6, 6, 6, 6',
};

/** Each frame is named after the part that it skins. */
const FRAMES: Readonly<Record<string, Sprite>> = {
  ...key('button', PLUM, LIT_PLUM),
  'button-focused': { rows: KEY, palette: LIT_PLUM, fields: KEY_FIELDS },
  ...key('select', PLUM, LIT_PLUM),
  ...key('select-open', LIT_PLUM, LIT_PLUM),
  ...key('tab-selected', PLUM, PLUM),
  ...key('primary-button', MINT, LIT_MINT),
  ...key('slider-thumb', MINT, LIT_MINT),
  ...key('danger-button', tones('#ffc7c7', '#ff8f9b', '#bd5270'), tones('#ffe6e6', '#ffadb5', '#d16a85')),
  ...sunk('field', WELL, WELL_FIELDS),
  'field-focused': well(hollow('#7de3b0')),
  'field-invalid': well(hollow('#ff8f9b')),
  ...sunk('slot', WELL, WELL_FIELDS),
  'slot-accept': well(hollow('#7de3b0')),
  'slot-refuse': well(hollow('#ff8f9b')),
  ...sunk('checkbox', BOX),
  'checkbox-checked': { rows: TICKED, palette: MINT },
  'checkbox-checked-hover': { rows: TICKED, palette: LIT_MINT },
  'checkbox-checked-disabled': { rows: TICKED, palette: GREYED },
  ...sunk('radio', RING),
  ...sunk('radio-checked', DOTTED),
  ...sunk('switch', SWITCH, undefined, '#8580b3'),
  ...sunk('switch-checked', SWITCHED),
  'slider-track': bar(tones(NIGHT, '#454163', '#454163')),
  'slider-fill': bar(MINT),
  'slider-fill-disabled': bar(GREYED),
  'scroll-thumb': bar(LIT_PLUM),
  'focus-ring': { rows: BRACKETS, palette: { m: '#ffe066' }, fields: 'split: 3, 3, 3, 3' },
  panel: wall,
  dialog: { ...wall, fields: 'split: 2, 2, 2, 2\npad: 8, 8, 8, 8' },
  'glyph-key': well(hollow('#8580b3')),
  'glyph-key-disabled': well(hollow('#454163')),
  'glyph-button': { rows: PILL, palette: hollow('#8580b3'), fields: 'split: 3, 3, 3, 3' },
  'glyph-button-disabled': { rows: PILL, palette: hollow('#454163'), fields: 'split: 3, 3, 3, 3' },
  ...sunk('joystick', disc(64)),
  'joystick-knob': { rows: disc(27), palette: PLUM },
  'joystick-knob-pressed': { rows: disc(27), palette: MINT },
  'joystick-knob-disabled': { rows: disc(27), palette: GREYED },
  tooltip: well(hollow('#8580b3')),
};

/** A libGDX atlas. */
export function pixelAtlas(host: Host): Exported {
  const frames = Object.entries(FRAMES);
  const { image, boxes } = pack(host, Object.values(FRAMES));
  const regions = frames.map(([name, { fields = '' }], at) => `${name}\nbounds: ${boxes[at]}\n${fields}`.trim());
  return { text: ['skins.png', 'filter: Nearest, Nearest', ...regions].join('\n'), image };
}
