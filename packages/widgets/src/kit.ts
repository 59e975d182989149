/**
 * The finer tools that the stock controls are written with, for a control or a layout of your own that needs more than the manual
 * shows. A game needs none of them.
 *
 * @module banneret/kit
 */
export {
  checkChoice,
  checkFunction,
  checkNumber,
  checkObject,
  clamp,
  distance,
  latinKey,
  refuse,
} from '@banneret/dispatch/internal';
export { isNavigable } from './focus/focus-place';
export { moveFocus } from './focus/navigation';
export { focusStops, nearestStop } from './focus/stops';
export {
  type Claim,
  childrenInFlow,
  clampSize,
  isFluid,
  marginsOf,
  resolvePercentages,
  shareRoom,
  spaceAround,
  wantedSize,
} from './layout/flow';
export { sizeOfChildren } from './layout/reach';
export { type Snapshot, snapshotOf } from './motion/snapshot';
export { addTransform } from './motion/transform';
export type { OptionValues } from './options/description';
export { checkOptions } from './options/schema';
export { isLimited } from './passes/layout/sizing';
export { type ArtDrawable, frameCount, type SizedArt } from './pictures/drawables';
export { ImageLoad } from './pictures/image-source';
export { type DirectedRun, visualRuns } from './text/bidi';
export { lastWhere } from './text/bisect';
export { ellipsize, inkFits } from './text/caption';
export { directed, runsRightToLeft } from './text/direction';
export { lineStepOf } from './text/font';
export { graphemeStart, graphemes, nextGrapheme } from './text/graphemes';
export { checkColor } from './theme/colors';
export { attach, attached } from './widget/attachments';
export { optionValues, setDefaults } from './widget/configure';
export { reportImageFailure } from './widget/image-failure';
export { afterLayout, hearWhileGreyed, whileOnStage } from './widget/lifecycle';
export { isMirrored, mirrorKey, mirrorRect } from './widget/mirror';
export { frontmostAt, visibleBounds } from './widget/screen-space';
export { markPart } from './widget/send-feedback';
