// The parts that the controls of the windows package share with those here. Like the controls, they use only what users get.
export { BUTTON, InnerButton, PRIMARY_BUTTON } from './button';
export { clickOnAccept, reportChange } from './control';
export { DIRECTIONS, type Direction, isDirection } from './directions';
export { acceptDrags, describeWithDrags } from './drag-and-drop/drag-descriptions';
export { TRANSITION_OPTION } from './floating-panel';
export { checkLayout } from './keyboard/keyboard-layouts';
export { isGamepad, isPressOf, pressedKey } from './keys';
export { InnerLabel } from './label';
export { controlHeightIn, DIVIDER, EASED, fontIn, fontSizeIn, paintLine, ROUND, textColorOf } from './looks';
export { checkItems } from './menu/menu-items';
export { mirrorStep, skinInsets } from './mirroring';
export { RAISED_PANEL } from './panel';
export { isSameRect, keepInSafeArea, middleOf, moveInto, placeNear } from './placing';
export { ScreenOverflow } from './screen-overflow';
export {
  bindingOptions,
  deviceOf,
  GLYPH_PARTS,
  glyphHeight,
  glyphWidth,
  paintGlyph,
  spokenBinding,
} from './shortcuts/bindings';
export { formatPercent } from './text/locale';
export { checkText } from './text/plain-text';
export { TooltipPanel } from './tooltips/tooltip-panel';
export { TOOLTIP_DELAY_MS, TooltipTrigger } from './tooltips/tooltip-trigger';
export { ancestry, focusedWidget, spokenText } from './tree-queries';
export { findByFirstLetter } from './type-ahead';
