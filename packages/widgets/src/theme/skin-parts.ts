const GREYED = 'disabled';
const ITEM = 'hover pressed disabled';
const CONTROL = 'hover pressed disabled focused';

/** The parts that the stock controls ask a theme for, by the states that they have besides `normal`. */
const PARTS: readonly (readonly [parts: string, states: string])[] = [
  ['button primaryButton dangerButton select selectOpen', CONTROL],
  ['checkbox checkboxChecked switch switchChecked sliderTrack sliderFill sliderThumb columnHeader', CONTROL],
  [
    'radio radioChecked tab tabSelected listRow listRowSelected gridCell gridCellSelected scrollTrack scrollThumb',
    ITEM,
  ],
  ['tabList tableHeader progressTrack progressFill treeExpanded treeCollapsed', GREYED],
  ['list', 'disabled focused'],
  ['field', 'hover focused invalid disabled'],
  ['slot', 'hover pressed disabled focused accept refuse'],
  ['dropTarget', 'ready accept refuse'],
  ['panel', 'raised'],
  ['picture', 'failed'],
  ['menuItem', 'hover'],
  ['keyboardKey rebindButton', 'hover pressed disabled focused active'],
  ['joystick joystickKnob', CONTROL],
  ['radialItem', 'hover disabled'],
  ['radialTrack radialBox glyphKey glyphButton', GREYED],
  ['radialMenu', 'focused'],
  ['dialog pane tooltip focusRing', ''],
];

/** Every key of `skins` that a stock control may draw. */
export function stockSkinKeys(): string[] {
  return PARTS.flatMap(([parts, states]) =>
    parts.split(' ').flatMap((part) => [
      part,
      ...`normal ${states}`
        .trim()
        .split(' ')
        .map((state) => `${part}:${state}`),
    ]),
  );
}
