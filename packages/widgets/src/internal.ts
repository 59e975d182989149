// What the windows layer may use, and programs may not.

export { paintChevron } from './controls/choosing/mark';
export { acceptDrags } from './controls/drag-and-drop/drag-keys';
export { focusedWidget, isWithin } from './controls/focus-within';
export { paintKeyBox } from './controls/key-box';
export { openedByPress } from './controls/keyboard/keyboard-key';
export { checkLayout } from './controls/keyboard/keyboard-layouts';
export { ScreenOverflow } from './controls/screen-overflow';
export { bindingsOn, checkDevice, checkShortcut, isPadBinding, spokenName } from './controls/shortcuts/bindings';
export { glyphHeight, glyphWidth, paintGlyph } from './controls/shortcuts/glyph-look';
export { TOOLTIP_DELAY_MS } from './controls/tooltip-bubble';
export { TooltipTrigger } from './controls/tooltips/tooltip-trigger';
export type { Damage } from './drawing/damage';
export { navigable } from './focus/focus-place';
export { navigate } from './focus/navigation';
export { focusStops } from './focus/stops';
export { toInsets } from './geometry/insets';
export { keepPaintingShortcuts } from './layers/shortcuts';
export { reachOfChildren } from './layout/reach';
export { DISPOSED, INPUT_OFF, LIMITS_CHILDREN, PAINTS_SCRIM, WINDOW } from './node/flags';
export { readHints } from './node/hints';
export { nodeOf, WidgetNode } from './node/node';
export type { Scene } from './node/scene';
export { forward } from './passes/activation';
export { grantFocusWish } from './passes/focus';
export { runTasks, settle, settleHover } from './passes/frame';
export { layOut } from './passes/layout/layout';
export { keepOnScreen } from './passes/layout/on-screen';
export { link, restyle, unlink } from './passes/membership';
export { Renderer } from './passes/paint/renderer';
export { unusedSkins } from './passes/paint/unused-skins';
export { place } from './passes/placement';
export { createScene, type OwnStage } from './setup/create-scene';
export { ChildRun } from './state/child-run';
export { EVERY_FRAME } from './state/polls';
export { watchersOf } from './state/watchers';
export { lineHeightOf } from './text/font';
export { formatPercent } from './text/locale';
export { checkText } from './text/text-limit';
export { wordsOf } from './theme/language';
export { checkMotion, checkTokens, layOver } from './theme/theme';
export { DIALOG_WORDS, JOYSTICK_WORDS, MENU_WORDS, PAGE_WORDS, PANE_WORDS, REBIND_WORDS } from './theme/words';
export { checkWidget } from './widget/check-widget';
export { checkNoScopeOpen } from './widget/construction';
export { listenInPlace } from './widget/listen-in-place';
export { isMirrored, mirrorKey, mirrorRect, mirrorStep, pointWithin, skinInsets, unmirrored } from './widget/mirror';
export { notify } from './widget/notify';
export {
  accessors,
  callbacks,
  checked,
  declareOptions,
  fixed,
  type OPTIONS,
  type OptionSetters,
  type Takes,
  together,
} from './widget/option-setters';
export { markPart, muteFeedback } from './widget/send-feedback';
