import { createTheme, type Drawable, type Host, nineSliceDrawable, onSurfaceRestored, type Theme } from 'banneret';

const SIDE = 8;

/** Oak and brass: pixel art in nine slices, painted here where a game would load an atlas. */
export function skinnedTheme(host: Host): Theme {
  const frame = (fill: string, top: string, bottom: string, edge = '#160d06'): Drawable => {
    const art = host.createSurface(SIDE, SIDE);
    const layers = [
      [edge, 1, 0, SIDE - 2, SIDE],
      [edge, 0, 1, SIDE, SIDE - 2],
      [bottom, 1, 1, SIDE - 2, SIDE - 2],
      [top, 1, 1, SIDE - 3, SIDE - 3],
      [fill, 2, 2, SIDE - 4, SIDE - 4],
    ] as const;
    const paint = (): void => {
      for (const [color, x, y, width, height] of layers) {
        art.fillStyle = color;
        art.fillRect(x, y, width, height);
      }
    };
    paint();
    onSurfaceRestored(art, paint);
    return nineSliceDrawable(art.canvas, { border: 3, scale: 2, pixelated: true });
  };
  const oak = frame('#6b4423', '#94653a', '#472b14');
  const brass = frame('#e0b252', '#fbe29a', '#a17722');
  const dull = frame('#40342a', '#4d4034', '#33291f');
  const board = frame('#35241a', '#b98f42', '#7d5c24');
  const hollow = (edge: string): Drawable => frame('#1f140c', '#120b06', '#2e1f13', edge);
  const well = hollow('#a07c4c');
  const raised = (part: string): Record<string, Drawable> => ({
    [part]: oak,
    [`${part}:hover`]: frame('#7f532b', '#ad7a48', '#563519'),
    [`${part}:pressed`]: frame('#563519', '#38210e', '#7f532b'),
    [`${part}:disabled`]: dull,
  });
  const gilded = (part: string): Record<string, Drawable> => ({
    [part]: brass,
    [`${part}:hover`]: frame('#f2c96d', '#fff1c2', '#b88a2c'),
    [`${part}:pressed`]: frame('#c79a3c', '#8f681c', '#e0b252'),
    [`${part}:disabled`]: frame('#54483c', '#65574a', '#40342a'),
  });
  const sunk = (part: string): Record<string, Drawable> => ({
    [part]: well,
    [`${part}:hover`]: hollow('#e8d2a6'),
    [`${part}:disabled`]: hollow('#4d4034'),
  });
  return createTheme({
    background: '#1a110a',
    surface: '#35241a',
    surfaceRaised: '#35241a',
    field: '#1f140c',
    border: '#63482c',
    borderStrong: '#a07c4c',
    text: '#fbf0d9',
    textMuted: '#dcc9a8',
    textDisabled: '#94826c',
    control: '#6b4423',
    controlHover: '#563519',
    controlPressed: '#472b14',
    controlDisabled: '#40342a',
    accent: '#e0b252',
    selection: '#7a5220',
    radius: 2,
    skins: {
      ...raised('button'),
      ...raised('select'),
      ...gilded('primaryButton'),
      dangerButton: frame('#e8806e', '#f9b3a4', '#a8483a'),
      'dangerButton:hover': frame('#f79a88', '#ffd0c4', '#bd5a4a'),
      'dangerButton:pressed': frame('#d46f5e', '#963e31', '#e8806e'),
      'dangerButton:disabled': dull,
      ...gilded('sliderThumb'),
      ...sunk('field'),
      ...sunk('slot'),
      ...sunk('checkbox'),
      ...gilded('checkboxChecked'),
      'field:focused': hollow('#8cc4ff'),
      'field:invalid': hollow('#ff8a80'),
      'slot:pressed': frame('#472b14', '#120b06', '#2e1f13', '#e8d2a6'),
      'slot:accept': hollow('#76d68f'),
      'slot:refuse': hollow('#ff8a80'),
      tabSelected: oak,
      'tabSelected:disabled': dull,
      tableHeader: oak,
      'tableHeader:disabled': dull,
      panel: board,
      dialog: board,
      tooltip: board,
    },
  });
}
