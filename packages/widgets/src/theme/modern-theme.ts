import type { Style } from '../styles/style';
import { darkTheme, layOver, type Theme } from './theme';

// Light and shade lie over the tokens, so a theme that is made on this one can change its colours and keep its depth.
const GLOSS = 'linear-gradient(#cfe6ff30, #cfe6ff0a 48%, #00000000 52%, #00102838)';
const SHEEN = 'linear-gradient(color-mix(in srgb, borderStrong 16%, transparent), transparent 45%, #0000002e)';
const RIM = 'inset 0 1px #ffffff38';
const SUNKEN = 'inset 0 2px 5px #000000a0';
const RESTING = `${RIM}, 0 2px 4px #00000080`;

function faint(token: string, percent: number): string {
  return `color-mix(in srgb, ${token} ${percent}%, transparent)`;
}

/** What stands out of its surface, glows under the pointer and sinks when it is pressed. */
function raised(rest: string, hover: string, pressed: string, edge: string, glow: string): Style {
  return {
    background: [GLOSS, rest],
    borderColor: edge,
    boxShadow: RESTING,
    transition: 160,
    ':hover': { background: [GLOSS, hover], borderColor: glow, boxShadow: `${RIM}, 0 0 14px -2px ${glow}` },
    ':pressed': { background: [SHEEN, pressed], boxShadow: 'inset 0 2px 5px #00000070', transition: 40 },
    ':disabled': { background: [SHEEN, 'controlDisabled'], borderColor: 'border', boxShadow: 'none' },
  };
}

function modernStyles(): Record<string, Style> {
  const lit = raised('accent', 'accentHover', 'accentPressed', 'accentHover', 'accentHover');
  const sunken: Style = { boxShadow: SUNKEN, transition: 160 };
  const glowing = (color: string): Style => ({ boxShadow: `${SUNKEN}, 0 0 10px -1px ${color}` });
  const mark: Style = {
    ...sunken,
    ':hover': { borderColor: 'accent' },
    ':checked': { ...lit, ':disabled': { background: 'textDisabled', borderColor: 'transparent', boxShadow: 'none' } },
  };
  const floating = (ground: string, shadow: string): Style => ({
    background: [SHEEN, ground],
    boxShadow: `inset 0 1px #ffffff1f, ${shadow} #000000a8`,
  });
  const chosen: Style = {
    background: 'linear-gradient(90deg, #ffffff14, #00000030), selection',
    boxShadow: 'inset 2px 0 accent',
    ':disabled': { background: 'controlDisabled', boxShadow: 'none' },
  };
  const rowUnderPointer: Style = {
    ':hover': { background: faint('borderStrong', 21) },
    ':pressed': { background: faint('borderStrong', 12) },
  };
  const header = `linear-gradient(${faint('selection', 75)}, ${faint('selection', 18)})`;
  const rising = (percent: number): string => `linear-gradient(transparent, ${faint('accent', percent)})`;
  return {
    button: {
      ...raised('control', 'controlHover', 'controlPressed', 'controlBorder', 'accent'),
      textShadow: '0 1px #00000099',
    },
    primaryButton: { ...lit, boxShadow: `${RIM}, 0 0 9px -3px accent`, textShadow: 'none' },
    dangerButton: { ...raised('danger', '#ffffff20, danger', 'danger', '#ffffff50', 'danger'), textShadow: 'none' },
    panel: { background: [SHEEN, 'surface'], boxShadow: 'inset 0 1px #ffffff14' },
    'panel:raised': floating('surfaceRaised', '0 6px 18px'),
    tooltip: floating('surfaceRaised', '0 4px 12px'),
    dialog: { ...floating('surface', '0 12px 32px'), borderColor: 'controlBorder' },
    dialogTitle: { background: header },
    scrim: { background: 'radial-gradient(#00000000 35%, #00000080), scrim' },
    heading: { textShadow: '0 2px 4px #000000a0' },
    focusRing: { boxShadow: '0 0 8px -1px focusRing' },
    field: {
      ...sunken,
      ':hover': { borderColor: 'accent' },
      ':focused': { ...glowing('focusRing'), borderColor: 'focusRing' },
      ':invalid': { ...glowing('danger'), borderColor: 'danger' },
    },
    select: raised('control', 'controlHover', 'controlPressed', 'borderStrong', 'accent'),
    checkbox: mark,
    radio: mark,
    switch: mark,
    switchKnob: { boxShadow: '0 1px 3px #00000090' },
    sliderTrack: { boxShadow: 'inset 0 1px 2px #000000a0' },
    sliderFill: {
      background: 'linear-gradient(90deg, #00000050, #00000000), accent',
      ':disabled': { background: 'textDisabled' },
    },
    sliderThumb: { ...lit, ':disabled': { background: 'textDisabled', borderColor: 'transparent', boxShadow: 'none' } },
    progressTrack: { boxShadow: SUNKEN },
    progressFill: { background: [GLOSS, 'currentColor'], boxShadow: RIM },
    tab: {
      transition: 160,
      ':hover': { background: rising(18) },
      ':pressed': { background: rising(10) },
    },
    tabSelected: { background: rising(30), ':disabled': { background: 'none' } },
    tabIndicator: { ':selected': { boxShadow: '0 0 8px accent' }, ':disabled': { boxShadow: 'none' } },
    listRow: rowUnderPointer,
    gridCell: rowUnderPointer,
    listRowSelected: chosen,
    gridCellSelected: { ...chosen, boxShadow: 'inset 0 0 0 1px accent' },
    'menuItem:hover': chosen,
    tableHeader: { background: [header, 'surfaceRaised'], ':disabled': { background: 'controlDisabled' } },
    slot: {
      ...sunken,
      background: `radial-gradient(${faint('borderStrong', 30)}, transparent), field`,
      ':hover': { ...glowing('accent'), borderColor: 'accent' },
      ':pressed': { background: 'controlPressed' },
    },
    'slot:accept': { ...glowing('success'), borderColor: 'success' },
    'slot:refuse': { ...glowing('danger'), borderColor: 'danger' },
    'dropTarget:accept': { boxShadow: 'inset 0 0 14px -2px success' },
    'dropTarget:refuse': { boxShadow: 'inset 0 0 14px -2px danger' },
    glyphKey: { background: [GLOSS, 'controlPressed'] },
    glyphButton: { background: [GLOSS, 'controlPressed'] },
    radialMenu: {
      background: `radial-gradient(#00000060 30%, ${faint('borderStrong', 17)} 70%), surfaceRaised`,
      boxShadow: '0 6px 24px #000000a8',
    },
    radialHub: { boxShadow: SUNKEN },
    joystick: {
      background: `radial-gradient(transparent 40%, ${faint('borderStrong', 35)} 72%), field`,
      boxShadow: SUNKEN,
    },
    joystickKnob: {
      ...raised('control', 'controlHover', 'accent', 'borderStrong', 'accent'),
      ':focused': { background: [GLOSS, 'accent'] },
    },
  };
}

/** Deep blue glass with a cyan glow, as in a game of today. It is made of tokens and styles alone. */
export const modernTheme: Theme = /* @__PURE__ */ layOver(darkTheme, {
  background: '#070b16',
  surface: '#111a2e',
  surfaceRaised: '#19253f',
  field: '#080e1c',
  border: '#26375a',
  borderStrong: '#6480b3',
  text: '#f0f6ff',
  textMuted: '#bdcfec',
  textDisabled: '#66789b',
  control: '#22355c',
  controlHover: '#2b4678',
  controlPressed: '#182745',
  controlDisabled: '#151e33',
  controlBorder: '#3f5a8e',
  accent: '#45d3ff',
  accentHover: '#8ae5ff',
  accentPressed: '#2db9e8',
  onAccent: '#031420',
  selection: '#16437f',
  danger: '#ff8794',
  success: '#5ff0a8',
  warning: '#ffc15a',
  focusRing: '#ffd76a',
  shadow: 'rgba(0,0,0,0.16)',
  scrim: 'rgba(3,6,14,0.62)',
  radius: 7,
  styles: /* @__PURE__ */ modernStyles(),
});
