// What the windows layer may use, and programs may not.

export { callIn, isQuantity, split, tidy } from './css/syntax';
export { type Paint, READERS, type Shadow } from './css/values';
export type { Backend, PathDrawing } from './drawing/backend';
export { CanvasBackend, clipTo } from './drawing/canvas-backend';
export { type Color, type Colors, cssOf, mixColors } from './drawing/colors';
export { Damage } from './drawing/damage';
export type { ColorMatrix, EffectStep, Effects } from './drawing/effects';
export { isFixedImage } from './drawing/kept-image';
export { isRoundedOff, type RoundBox, spreadBox, traceRoundBoxes } from './drawing/round-box';
export type { Shading } from './drawing/shading';
export { fromOrigin, type Target, toUnits } from './drawing/target';
export { targetFrom } from './focus/navigation';
export { isInShade, isStowed } from './focus/stowed';
export { toInsets } from './geometry/insets';
export { type Matrix, multiply, projectBox } from './geometry/matrix';
export { fringeAt } from './geometry/snap';
export { snapToPixels } from './layers/compositor';
export type { Cover } from './layers/covers';
export { effectsOn, hasScrim, MAX_NESTED_PICTURES, pixelsAround } from './layers/layer-content';
export { type LayerPicture, type PicturePlan, patchFor } from './layers/layer-picture';
export type { NodeTransform } from './layers/node-transform';
export { watchScreenUse } from './layers/screen-use';
export type { Shape } from './layers/shape';
export type { DrawKept, SlidePainter } from './layers/slide-painter';
export { contentExtentOf, extentOf, ownExtentOf } from './node/children';
export { CLIPS, DISPOSED, FOCUS_RING, PAINTS_FREELY, PLACED, TRANSFORMED, WINDOW } from './node/flags';
export { checkWidget, followScene, nodeOf, WidgetNode } from './node/node';
export type { ChangeObserver, Scene } from './node/scene';
export { schemaFor } from './options/classes';
export { isPlain, sameFields } from './options/kinds';
export { isGiven } from './options/values';
export { forward } from './passes/activation';
export { setPaintsScrim, visiblePart } from './passes/damage';
export { grantFocusWish } from './passes/focus';
export { runTasks, settle, settleHover } from './passes/frame';
export { edgesIn } from './passes/layout/anchors';
export { layOut } from './passes/layout/layout';
export { marginsIn } from './passes/layout/margins';
export { link, restyle, unlink } from './passes/membership';
export type { Content } from './passes/paint/content';
export { type Frost, frostsOf, frostsUnder } from './passes/paint/frost';
export { HeldWindows } from './passes/paint/held-windows';
export { Painter } from './passes/paint/painter';
export { Region } from './passes/paint/region';
export { type PaintFrame, Renderer } from './passes/paint/renderer';
export { showAnimated } from './passes/paint/show';
export { unusedSkins } from './passes/paint/unused-skins';
export { place } from './passes/placement';
export {
  AT_ONCE,
  aimBrush,
  clipsOwnContent,
  forceConditions,
  invalidateOwnStyle,
  invalidateStyle,
  paintWithBrush,
  roundClipOf,
} from './passes/style';
export { createScene, type OwnStage } from './setup/create-scene';
export { checkTheme } from './setup/create-theme';
export { ChildRun } from './state/child-run';
export { EVERY_FRAME } from './state/polls';
export { Watchers } from './state/watchers';
export { bitsOf, CONDITIONS, screenTestOf } from './styles/conditions';
export { type Look, type Looks, NO_LOOK, REACH_PER_BLUR } from './styles/look';
export { readStyle, STYLE_NAMES } from './styles/sheet';
export { kindsOf, namesOf, skinOf } from './styles/stylist';
export { lineHeightOf } from './text/font';
export { colorNames, unknownColor } from './theme/colors';
export { fitControlsToFont } from './theme/control-height';
export { checkMotion, layOver } from './theme/theme';
export { checkNoScopeOpen } from './widget/construction';
export { wholeOf } from './widget/send-feedback';
export { checkStyled, SHARED } from './widget/style-options';
