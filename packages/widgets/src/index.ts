/**
 * The tree, construction, painting, text, themes, layout and the controls.
 *
 * @module banneret/widgets
 */
export { type Atlas, type AtlasAnimation, type AtlasOptions, parseAtlas } from './art/atlas';
export { type BitmapFontOptions, parseBitmapFont } from './art/bitmap-font';
export type { FrameOptions } from './art/frame-drawable';
export type { PageLoader } from './art/pages';
export { Button, type ButtonOptions, type ButtonVariant } from './controls/button';
export { Checkbox } from './controls/choosing/checkbox';
export type { Choice, Choices } from './controls/choosing/choices';
export { ProgressBar, type ProgressBarOptions } from './controls/choosing/progress-bar';
export { RadioGroup, type RadioGroupOptions } from './controls/choosing/radio-group';
export { Select, type SelectOptions } from './controls/choosing/select';
export { Slider, type SliderOptions } from './controls/choosing/slider';
export { Switch } from './controls/choosing/switch';
export { Tabs, type TabsOptions } from './controls/choosing/tabs';
export { Toggle, type ToggleMark, type ToggleOptions } from './controls/choosing/toggle';
export { Control, type ControlOptions, type ControlState } from './controls/control';
export { type DraggableOptions, draggable } from './controls/drag-and-drop/draggable';
export { type DropState, type DropTargetOptions, dropTarget } from './controls/drag-and-drop/drop-target';
export { Slot, type SlotLook, type SlotOptions } from './controls/drag-and-drop/slot';
export type { TextBoxSetup, TextEditor } from './controls/fields/editor-setup';
export { FloatingPanel, type FloatingPanelOptions } from './controls/floating-panel';
export type { LinkTooltips } from './controls/inline-link';
export { type KeyboardLayout, KeyboardLayouts, type KeyboardPage } from './controls/keyboard/keyboard-layouts';
export { OnScreenKeyboard, type OnScreenKeyboardOptions } from './controls/keyboard/on-screen-keyboard';
export { Label, type LabelOptions } from './controls/label';
export { NumberInput, type NumberInputOptions } from './controls/number-input';
export type { Orientation } from './controls/orientation';
export { Panel, type PanelOptions } from './controls/panel';
export { Picture, type PictureOptions, type SpriteAnimation } from './controls/picture';
export { Popup, type PopupOptions } from './controls/popup';
export { RadialProgress, type RadialProgressOptions } from './controls/radial-progress';
export { revealText, type TextReveal, type TextRevealOptions } from './controls/reveal/reveal-text';
export { RichLabel, type RichLabelOptions } from './controls/rich-label';
export { GridView, type GridViewOptions } from './controls/scrolling/grid-view';
export { ListView, type ListViewOptions } from './controls/scrolling/list-view';
export type { RowSource } from './controls/scrolling/row-source';
export { ScrollView, type ScrollViewOptions } from './controls/scrolling/scroll-view';
export { type ScrollContent, Scroller, type ScrollerOptions, scrollToRange } from './controls/scrolling/scroller';
export { Table, type TableOptions } from './controls/scrolling/table';
export type { TableColumn, TableSort } from './controls/scrolling/table-columns';
export { type TreeItem, TreeView, type TreeViewOptions } from './controls/scrolling/tree-view';
export { type SelectionMode, VirtualList, type VirtualListOptions } from './controls/scrolling/virtual-list';
export type { ShortcutDevice } from './controls/shortcuts/bindings';
export { ShortcutGlyph, type ShortcutGlyphOptions } from './controls/shortcuts/shortcut-glyph';
export { TextArea, type TextAreaOptions } from './controls/text-area';
export { TextBox, type TextBoxOptions } from './controls/text-box';
export { textEditorOf } from './controls/text-editor';
export { TextInput, type TextInputOptions } from './controls/text-input';
export { Brush, type BrushImageOptions } from './drawing/brush';
export { brushDrawable } from './drawing/brush-drawable';
export type { Drawable, ImageLike } from './drawing/drawable';
export { type Gradient, linearGradient } from './drawing/gradient';
export { type TextExtent, TextMeasurer } from './drawing/text-measurer';
export { type FocusNeighbors, type FocusWrap, setFocusNeighbors, setFocusWrap } from './focus/neighbors';
export type { Insets, Padding } from './geometry/insets';
export { Container, type ContainerOptions } from './layout/container';
export { Grid, type GridOptions, type GridTrack } from './layout/grid';
export { Column, type Justification, type LinearLayoutOptions, Row } from './layout/linear-layout';
export { type Animation, type AnimationOptions, type AnimationTargets, animate } from './motion/animate';
export type { Spring } from './motion/curves';
export { glide } from './motion/glide';
export { keepWhileScrolling } from './motion/keep-while-scrolling';
export { PressEffects } from './motion/press-effects';
export type { Timing } from './motion/timing';
export { type Transform, transformOf } from './motion/transform';
export { createTransition, type TransitionOptions, type TransitionPose, Transitions } from './motion/transitions';
export { Actions, ALL_ACTIONS, NO_ACTIONS } from './node/actions';
export type { FeedbackKind } from './node/feedback';
export type { Alignment, Anchor, AnchorEdges, LayoutHints } from './node/hints';
export {
  type ImageDrawable,
  type ImageDrawableOptions,
  imageDrawable,
  type NineSliceDrawableOptions as NineSliceOptions,
  nineSliceDrawable,
  type SpriteDrawableOptions,
  spriteDrawable,
} from './pictures/drawables';
export type { Fit, ImageStyle } from './pictures/fit';
export type { ImageSource } from './pictures/image-source';
export type { SpriteSheet } from './pictures/sprite-sheet';
export type { AnimationStep } from './pictures/steps';
export type { LiveOptions } from './state/base-setters';
export { type Bindings, bind } from './state/bind';
export { configure, type OptionsOf } from './state/configure';
export { type EachOptions, each, type WhenOptions, when } from './state/each';
export type { Source, Subscribable } from './state/feed';
export type { EachEntry } from './state/keyed-children';
export { onDispose } from './state/on-dispose';
export { type CaptionStyle, paintCaption } from './text/caption';
export type { TextDirection } from './text/direction';
export { type FontStyle, fontOf } from './text/font';
export { escapeMarkup } from './text/rich/markup';
export type { MarkupTags, TagStyle } from './text/rich/tags';
export type { TextAlign, TextOutline, TextShadow, TextStyle } from './text/text-style';
export type { BitmapFont } from './theme/bitmap-font';
export type { Language } from './theme/language';
export { highContrastTheme, lightTheme } from './theme/more-themes';
export type { PressEffect, Transition } from './theme/motion';
export { createTheme, darkTheme, type Theme } from './theme/theme';
export { englishWords, type Words } from './theme/words';
export { type Cancel, everyFrame, startTimer } from './time/timers';
export { type Easing, Easings, type TweenOptions, tween } from './time/tween';
export type { Description, Role } from './widget/description';
export { isVisible } from './widget/is-visible';
export { mirrorBrush } from './widget/mirror';
export { fromScreen, screenBounds, toScreen } from './widget/screen-space';
export { sendFeedback } from './widget/send-feedback';
export type { Clipboard, Stage, TextFieldState } from './widget/stage';
export { Widget } from './widget/widget';
export type { WidgetOptions } from './widget/widget-options';
