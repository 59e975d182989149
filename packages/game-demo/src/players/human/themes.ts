import { createTheme, highContrastTheme, lightTheme, type Theme, Transitions } from 'banneret';

/** The font files that the game's themes use, by the family name under which a host must load each. */
export const FONT_FILES = { Inter: 'inter-latin-400-normal.woff2', 'Inter Bold': 'inter-latin-700-normal.woff2' };

const SHARED: Partial<Theme> = {
  fontFamily: 'Inter, sans-serif',
  boldFontFamily: '"Inter Bold", Inter, sans-serif',
  controlHeight: 36,
  transition: Transitions.pop,
  popupTransition: Transitions.fade,
};

export const THEMES = {
  Oak: createTheme({
    ...SHARED,
    background: '#11131c',
    surface: '#28211c',
    surfaceRaised: '#362c24',
    field: '#191411',
    border: '#5c4930',
    borderStrong: '#97805a',
    text: '#f5ecd9',
    textMuted: '#c4b497',
    textDisabled: '#85786a',
    control: '#42362a',
    controlHover: '#554534',
    controlPressed: '#33291f',
    controlDisabled: '#2e2620',
    controlBorder: '#66523a',
    accent: '#e8b84e',
    selection: '#5e4720',
    scrim: 'rgba(8,6,10,0.42)',
  }),
  Parchment: createTheme(
    {
      ...SHARED,
      background: '#d9c9a3',
      surface: '#f1e6c9',
      surfaceRaised: '#fbf4df',
      field: '#fdf8ea',
      border: '#c2aa78',
      borderStrong: '#84693c',
      text: '#2e2214',
      textMuted: '#634f33',
      textDisabled: '#9c8b6c',
      control: '#e4d3a9',
      controlHover: '#d9c493',
      controlPressed: '#cbb37d',
      controlDisabled: '#ebe0c3',
      controlBorder: '#b59a64',
      accent: '#8f2f24',
      accentHover: '#a83b2e',
      accentPressed: '#73241b',
      selection: '#f0cf8a',
    },
    lightTheme,
  ),
  'High contrast': createTheme(SHARED, highContrastTheme),
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
