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
export { type FocusNeighbors, type FocusWrap, setFocusNeighbors, setFocusWrap } from './focus/navigation';
export type { Insets, Padding } from './geometry/insets';
export type { Length } from './geometry/length';
export { Container, type ContainerOptions } from './layout/container';
export { Grid, type GridOptions, type GridTrack } from './layout/grid';
export { Column, type Justification, type LinearLayoutOptions, Row } from './layout/linear-layout';
export { type Animation, type AnimationTargets, animate } from './motion/animate';
export { glide } from './motion/glide';
export { keepWhileScrolling } from './motion/keep-while-scrolling';
export { PressEffects } from './motion/press-effects';
export { type Transform, transformOf } from './motion/transform';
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
} from './options/description';
export {
  type AnimationStep,
  type ImageDrawable,
  type ImageDrawableOptions,
  imageDrawable,
  type NineSliceOptions,
  nineSliceDrawable,
  type SpriteDrawableOptions,
  type SpriteSheet,
  spriteDrawable,
} from './pictures/drawables';
export type { Fit, ImageStyle } from './pictures/fit';
export type { ImageSource } from './pictures/image-source';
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
export { type CaptionStyle, paintCaption } from './text/caption';
export type { TextDirection } from './text/direction';
export { type FontStyle, fontOf, lineHeightOf } from './text/font';
export type { BitmapFont } from './theme/bitmap-font';
export { type Language, wordsOf } from './theme/language';
export { modernTheme } from './theme/modern-theme';
export { highContrastTheme, lightTheme } from './theme/more-themes';
export type { PressEffect, Transition } from './theme/motion';
export { darkTheme, type Theme } from './theme/theme';
export { englishWords, type Words } from './theme/words';
export { type Cancel, everyFrame, startTimer } from './time/timers';
export { configure, type OptionsOf } from './widget/configure';
export type { Description, Role } from './widget/description';
export { pointWithin, rtlBrush } from './widget/mirror';
export { notify } from './widget/notify';
export { fromScreen, isVisible, screenBounds, toScreen } from './widget/screen-space';
export { sendFeedback } from './widget/send-feedback';
export type { Clipboard, Stage, TextFieldState } from './widget/stage';
export { contentStyleOf } from './widget/style-options';
export { Widget } from './widget/widget';
export type { WidgetOptions } from './widget/widget-options';
export type { Declutter } from './world/declutter';
export type { WorldEntry } from './world/item-pin';
export type { Projection } from './world/sighting';
export type { SpawnOptions } from './world/spawns';
export { WorldLayer, type WorldLayerOptions } from './world/world-layer';
