import { createTheme, modernTheme, type Style, type Theme, Transitions } from 'banneret';
import { LAYOUT, square } from './layout';

export const FONTS = { 'Inter Medium': 'inter-latin-500-normal.woff2', 'Inter Bold': 'inter-latin-700-normal.woff2' };

const LIFT = 'inset 0 1px #ffffff24, 0 8px 22px #04101c80';
const GLOW = '0 0 16px 1px #ffb340d0, inset 0 0 12px #ffb34080';
const fade = (top: string, bottom: string): Style => ({ background: `linear-gradient(${top}, ${bottom})` });
const pool = (middle: string, rim: string): Style => ({ background: `radial-gradient(${middle}, ${rim})` });

const LOOKS: Record<string, Style> = {
  dialog: { style: 'glass', borderColor: '#f3c96940' },
  dialogTitle: { ...fade('#7fb2ff1c', '#7fb2ff08'), color: 'accentHover', radius: '14px 14px 0 0' },
  scrim: pool('#06101c00', '#06101c90'),
  progressTrack: { background: '#050b14c0', borderWidth: 0, boxShadow: 'none', radius: 4 },
  progressText: { ':disabled': { color: 'text' } },
  glyphKey: { background: 'field', borderColor: 'borderStrong', color: 'textMuted' },
  slot: { ...square(46), ...pool('#22344a', 'field'), borderColor: 'border', padding: 8 },

  title: { fontSize: 17, bold: true },
  strong: { fontSize: 14, bold: true },
  body: { fontSize: 12 },
  note: { fontSize: 11, color: 'textMuted' },
  caps: { fontSize: 10, bold: true, color: 'accent' },
  damage: { fontSize: 16, bold: true, outline: { color: '#2a0d10' }, textShadow: '0 2px 4px #000a', y: -26 },

  glass: { ...fade('#223449', '#0e1826'), radius: 14, boxShadow: LIFT },
  frosted: { ...fade('#22344990', '#0e1826b8'), backdropBlur: 16, radius: 20, borderColor: '#fff4' },
  glow: { borderColor: 'accent', boxShadow: GLOW },
  round: { radius: '50%', clip: true, borderColor: 'accent', borderWidth: 2, ':hover': { borderColor: 'text' } },
  porthole: { style: 'round', ...pool('#2ba3b8 30%', '#123f66'), boxShadow: `0 0 0 4px #0e1826, ${LIFT}` },
  medallion: { style: 'round', ...pool('#5c93b0', '#1b3350'), boxShadow: '0 0 14px #f3c96950' },
  bare: { background: 'none', borderColor: 'transparent', boxShadow: 'none', radius: 10, color: 'textMuted' },
  ghost: {
    style: 'bare',
    ':hover': { background: '#ffffff1c', color: 'text' },
    ':checked': { ...fade('#f3c96940', '#f3c96914'), borderColor: '#f3c96970', color: 'accentHover' },
    ':pressed': { scale: 0.92 },
  },
  gem: {
    radius: 10,
    borderColor: '#ffffff40',
    ':hover, :focused': { offsetY: -3, filter: 'brightness(1.2)' },
    ':pressed': { offsetY: 0, scale: 0.94 },
    ':disabled': { filter: 'grayscale(1)', offsetY: 0, color: '#ffffff70', boxShadow: 'none' },
  },
  cooldown: { anchor: 'fill', fontSize: 18 },
  volley: { ...fade('#e8705a', '#7a2430'), color: '#ffe6d6' },
  mend: { ...fade('#45b884', '#14504a'), color: '#e0ffec' },
  rally: { ...fade('#4b9be8', '#1c3a7a'), color: '#e0f0ff' },
  feast: { ...fade('#a77be8', '#432a80'), color: '#f3e8ff' },
  beacon: { style: 'glow', ...pool('#ffc247', '#b8501a'), color: '#fffbe8' },

  plate: { padding: '2px 7px 4px', gap: 1, radius: 6, margin: '2px 4px 24px', transition: 120 },
  friend: { style: 'plate', background: '#0e1826b0', ':hover': { background: '#2b4460' } },
  foe: { style: 'plate', background: '#8a1622e8' },
  chosen: { style: 'plate', background: 'field', borderColor: 'accent', boxShadow: '0 0 12px #ffc247', scale: 1.15 },
  alarm: { ...fade('#d84848', '#8a1c2a'), borderColor: '#ffb0a0', boxShadow: '0 0 14px #ff4040a0', radius: 16 },
  marker: { style: ['alarm', 'body'], bold: true, padding: '0 12px 0 30px', ':hover': { filter: 'brightness(1.2)' } },

  common: { color: '#cbd8e6' },
  rare: { ...pool('#1f4a78', '#0a1526'), color: '#7cc8ff', borderColor: '#4b9be8a0' },
  fabled: { style: 'glow', ...pool('#a8641c', '#2e1a0a'), color: '#ffe9a8' },
  known: { ...fade('#27594e', '#16362f'), borderColor: '#5fd39a80' },
  open: { borderColor: 'accent', ':hover': { boxShadow: GLOW } },
  studying: { style: 'glow', ...fade('#7a5520', '#3d2a10') },
  locked: { background: '#121d2c', borderColor: 'border', ':hover': { borderColor: 'borderStrong' } },
};

export const theme: Theme = createTheme(
  {
    surface: '#142031',
    surfaceRaised: '#1d2d42',
    field: '#0a121e',
    selection: '#3a4f68',
    border: '#2a3c54',
    borderStrong: '#54708f',
    control: '#27394f',
    controlBorder: '#41597a',
    focusRing: '#ffffff',
    text: '#f6f1e4',
    textMuted: '#a9bbd0',
    danger: '#ff6b6b',
    success: '#6fe0a0',
    accent: '#f3c969',
    accentHover: '#ffe2a0',
    accentPressed: '#dcae48',
    onAccent: '#2a1c04',
    colors: { food: '#f3c969', wood: '#6fd39a', stone: '#b9c6da', lore: '#b99cff', steel: '#6cb8ff' },
    fontFamily: '"Inter Medium", sans-serif',
    boldFontFamily: '"Inter Bold", sans-serif',
    fontSize: 13,
    transition: Transitions.pop,
    popupTransition: Transitions.fade,
    styles: { ...LOOKS, ...LAYOUT },
  },
  modernTheme,
);
