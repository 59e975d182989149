import { art } from './pixels';

/** One frame, as each of the atlases below must show it. */
export const UPRIGHT = ['.....', '.rgb.', '.rww.', '.....', '.....'];

/** It lies at (1, 1) plain, at (5, 1) clockwise, at (8, 1) anticlockwise and at (11, 1) upside down, among yellow neighbours. */
export const atlasPage = () =>
  art('yyyyyyyyyyyyyyy', 'yrgbyrrybwywwry', 'yrwwywgygwybgry', 'yyyyywbyrryyyyy', 'yyyyyyyyyyyyyyy');

const frame = (x: number, rotated: boolean) => ({
  frame: { x, y: 1, w: 3, h: 2 },
  rotated,
  trimmed: true,
  spriteSourceSize: { x: 1, y: 1, w: 3, h: 2 },
  sourceSize: { w: 5, h: 5 },
});
const list = [
  { filename: 'plain', ...frame(1, false) },
  { filename: 'a & <b>', ...frame(5, true) },
];
const meta = { image: 'page.png', size: { w: 15, h: 5 }, scale: '1' };

export const ATLASES = {
  'a JSON hash': JSON.stringify({ frames: { plain: frame(1, false), 'a & <b>': frame(5, true) }, meta }, null, 1),
  'a JSON array': JSON.stringify({ frames: list, meta, animations: { both: ['plain', 'a & <b>'] } }, null, 1),
  Phaser: JSON.stringify({ textures: [{ ...meta, scale: 1, frames: list }], meta: { version: '3.0' } }, null, 1),
  'old libGDX': `
page.png
format: RGBA8888
filter: Linear,Linear
repeat: none
plain
  rotate: false
  xy: 1, 1
  size: 3, 2
  orig: 5, 5
  offset: 1, 2
  index: -1
a & <b>
  rotate: true
  xy: 8, 1
  size: 3, 2
  orig: 5, 5
  offset: 1, 2
  index: -1
`,
  'new libGDX':
    'page.png\nsize:15,5\nplain\nbounds:1,1,3,2\noffsets:1,2,5,5\na & <b>\nbounds:8,1,3,2\noffsets:1,2,5,5\nrotate:90\n',
  'Spine at 180 and 270 degrees':
    'page.png\n\tpma: true\nplain\n\tbounds: 11, 1, 3, 2\n\toffsets: 1, 2, 5, 5\n\trotate: 180\na & <b>\n\tbounds: 5, 1, 3, 2\n\toffsets: 1, 2, 5, 5\n\trotate: 270',
  Starling: `<?xml version="1.0"?>
<!-- <SubTexture name="gone" x="0" y="0" width="1" height="1"/> -->
<TextureAtlas imagePath='page.png'>
  <SubTexture name='pl&#97;in' x='1' y='1' width='3' height='2' frameX='-1' frameY='-1' frameWidth='5' frameHeight='5'></SubTexture>
  <SubTexture name="a &amp; &#x3c;b>" x="5" y="1" width="2" height="3" rotated="true"
    frameX="-1" frameY="-1" frameWidth="5" frameHeight="5" />
</TextureAtlas>`,
};

export const ASEPRITE = JSON.stringify({
  frames: Object.fromEntries(
    [50, 200, 30].map((duration, x) => [`orc ${x}.aseprite`, { frame: { x, y: 0, w: 1, h: 1 }, duration }]),
  ),
  meta: {
    app: 'https://www.aseprite.org/',
    image: 'orc.png',
    frameTags: [
      { name: 'all', from: 0, to: 2, direction: 'forward' },
      { name: 'back', from: 1, to: 2, direction: 'reverse' },
      { name: 'swing', from: 0, to: 2, direction: 'pingpong' },
      { name: 'swing back', from: 0, to: 2, direction: 'pingpong_reverse' },
      { name: 'twice', from: 0, to: 1, direction: 'forward', repeat: '2' },
      { name: 'three ways', from: 0, to: 2, direction: 'pingpong', repeat: '3' },
      { name: 'still', from: 1, to: 1, direction: 'pingpong' },
    ],
    slices: [
      { name: 'dot', keys: [{ frame: 1, bounds: { x: 0, y: 0, w: 1, h: 1 }, center: { x: 0, y: 0, w: 1, h: 1 } }] },
    ],
  },
});

/** A, V and a full stop are on the first page, and a crown from beyond the basic plane is on the second. */
export const fontPages = () => ({
  'first page.png': art('.w.w.ww', 'wwww.w.', 'w.w.w..'),
  'second.png': art('w.w', 'www'),
});

const KEYS = ['id', 'x', 'y', 'width', 'height', 'xoffset', 'yoffset', 'xadvance', 'page'];
const chars = [
  [32, 0, 0, 0, 0, 0, 0, 2, 0],
  [65, 0, 0, 3, 3, 0, 1, 4, 0],
  [86, 3, 0, 3, 3, 1, 1, 5, 0],
  [46, 6, 0, 1, 1, 0, 3, 2, 0],
  [0x1f451, 0, 0, 3, 2, 0, 0, 4, 1],
].map((values) => Object.fromEntries(values.map((value, at) => [KEYS[at]!, value])));
const kernings = [
  { first: 65, second: 86, amount: -1 },
  { first: 32, second: 65, amount: 1 },
];
const info = { size: -4, smooth: 0 };
const common = { lineHeight: 5, base: 4, scaleW: 7, scaleH: 3, pages: 9 };
const pairs = (values: object, mark = '') =>
  Object.entries(values)
    .map(([key, value]) => `${key}=${mark}${value}${mark}`)
    .join('  ');
const prefixed = (values: object) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`_${key}`, `${value}`]));

export const FONTS = {
  text: [
    `info face="Two Words size=99" charset= ${pairs(info)}`,
    `common ${pairs(common)}`,
    'page id=0 file=first page.png',
    'page id=1 file="second.png"',
    'chars count=1',
    ...chars.map((char) => `char letter=""" ${pairs(char)}`),
    ...kernings.map((kerning) => `kerning ${pairs(kerning)}`),
  ].join('\n'),
  XML: `<font><info ${pairs(info, "'")}/><common ${pairs(common)}/>
    <pages><page id="1" file="second.png"/><page id="0" file="first&#32;page.png"/></pages>
    <chars>${chars.map((char) => `<char letter=""" char="<" ${pairs(char, '"')}/>`).join('\n')}</chars>
    <kernings>${kernings.map((kerning) => `<kerning ${pairs(kerning, '"')}/>`).join('\n')}</kernings></font>`,
  JSON: JSON.stringify({ info, common, pages: ['first page.png', 'second.png'], chars, kernings }, null, 1),
  'JSON made from XML': JSON.stringify({
    font: {
      info: prefixed(info),
      common: prefixed(common),
      pages: { page: [prefixed({ id: 0, file: 'first page.png' }), prefixed({ id: 1, file: 'second.png' })] },
      chars: { _count: '5', char: chars.map(prefixed) },
      kernings: { kerning: kernings.map(prefixed) },
    },
  }),
};
