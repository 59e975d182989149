// The public names of this package, apart from the controls.
export { type Atlas, type AtlasAnimation, type AtlasOptions, parseAtlas } from './art/atlas';
export { type BitmapFontOptions, parseBitmapFont } from './art/bitmap-font';
export type { AtlasFrameOptions } from './art/frame-drawable';
export type { PageLoader } from './art/pages';
export { Brush, type BrushImageOptions, type BrushPartOptions, type BrushPathOptions } from './drawing/brush';
export { brushDrawable } from './drawing/brush-drawable';
export type { Drawable, ImageLike } from './drawing/drawable';
export { type Gradient, linearGradient } from './drawing/gradient';
export { type TextExtent, TextMeasurer } from './drawing/text-measurer';
export type { Spring } from './easing/curves';
export { type Easing, Easings } from './easing/easings';
export type { AnimationOptions, Timing } from './easing/timing';
export { isNavigable } from './focus/focus-place';
export { type FocusNeighbors, type FocusWrap, moveFocus, setFocusNeighbors, setFocusWrap } from './focus/navigation';
export { focusStops, nearestStop } from './focus/stops';
export type { Insets, Padding } from './geometry/insets';
export type { Length } from './geometry/length';
export { Container, type ContainerOptions } from './layout/container';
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
export { Grid, type GridOptions, type GridTrack } from './layout/grid';
export { Column, type Justification, type LinearLayoutOptions, Row } from './layout/linear-layout';
export { sizeOfChildren } from './layout/reach';
export { type Animation, type AnimationTargets, animate } from './motion/animate';
export { glide } from './motion/glide';
export { keepWhileScrolling } from './motion/keep-while-scrolling';
export { PressEffects } from './motion/press-effects';
export { type Snapshot, snapshotOf } from './motion/snapshot';
export { addTransform, type Transform, transformOf } from './motion/transform';
export { createTransition, type TransitionOptions, type TransitionPose, Transitions } from './motion/transitions';
export { type TweenOptions, tween } from './motion/tween';
export { Actions, ALL_ACTIONS, NO_ACTIONS } from './node/actions';
export type { FeedbackKind } from './node/feedback';
export type { Alignment, Anchor, AnchorEdges, LayoutHints, LayoutOptions, Margin, Margins } from './node/hints';
export { optionsOf } from './options/classes';
export type {
  ClassOptions,
  OptionDescription,
  OptionKind,
  OptionProperties,
  OptionsType,
  OptionTable,
  OptionValues,
} from './options/description';
export { checkOptions } from './options/schema';
export { isLimited } from './passes/layout/sizing';
export {
  type AnimationStep,
  type ArtDrawable,
  frameCount,
  type ImageDrawable,
  type ImageDrawableOptions,
  imageDrawable,
  type NineSliceOptions,
  nineSliceDrawable,
  type SizedArt,
  type SpriteDrawableOptions,
  type SpriteSheet,
  spriteDrawable,
} from './pictures/drawables';
export type { Fit, ImageStyle } from './pictures/fit';
export { ImageLoad, type ImageSource } from './pictures/image-source';
export { type PathDrawableOptions, pathDrawable } from './pictures/path-drawable';
export { createTheme } from './setup/create-theme';
export { type Bindings, bind } from './state/bind';
export { type EachEntry, type EachOptions, each, type WhenOptions, when } from './state/each';
export type { Source, Subscribable } from './state/feed';
export { onDispose } from './state/on-dispose';
export type {
  Background,
  Condition,
  Conditions,
  ContentStyle,
  CornerRadius,
  LookDescription,
  LookOptions,
  Part,
  Style,
  StyleChoice,
} from './styles/style';
export { type DirectedRun, visualRuns } from './text/bidi';
export { lastWhere } from './text/bisect';
export { type CaptionStyle, ellipsize, inkFits, paintCaption } from './text/caption';
export { directed, runsRightToLeft, type TextDirection } from './text/direction';
export { type FontStyle, fontOf, lineHeightOf, lineStepOf } from './text/font';
export { graphemeStart, graphemes, nextGrapheme } from './text/graphemes';
export type { BitmapFont } from './theme/bitmap-font';
export { checkColor } from './theme/colors';
export { type Language, wordsOf } from './theme/language';
export { modernTheme } from './theme/modern-theme';
export { highContrastTheme, lightTheme } from './theme/more-themes';
export type { PressEffect, Transition } from './theme/motion';
export { darkTheme, type Theme } from './theme/theme';
export { englishWords, type Words } from './theme/words';
export { type Cancel, everyFrame, startTimer } from './time/timers';
export { attach, attached } from './widget/attachments';
export { configure, type OptionsOf, optionValues, setDefaults } from './widget/configure';
export type { Description, Role } from './widget/description';
export { reportImageFailure } from './widget/image-failure';
export { afterLayout, hearWhileGreyed, whileOnStage } from './widget/lifecycle';
export { isMirrored, mirrorKey, mirrorRect, pointWithin, rtlBrush } from './widget/mirror';
export { notify } from './widget/notify';
export { fromScreen, frontmostAt, isVisible, screenBounds, toScreen, visibleBounds } from './widget/screen-space';
export { markPart, sendFeedback } from './widget/send-feedback';
export type { Clipboard, Stage, TextFieldState } from './widget/stage';
export { contentStyleOf } from './widget/style-options';
export { Widget } from './widget/widget';
export type { WidgetOptions } from './widget/widget-options';
export type { Declutter } from './world/declutter';
export type { WorldEntry } from './world/item-pin';
export type { Projection } from './world/sighting';
export type { SpawnOptions } from './world/spawns';
export { WorldLayer, type WorldLayerOptions } from './world/world-layer';
