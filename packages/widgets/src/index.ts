/**
 * The tree, construction, painting, text, themes, layout and the controls.
 *
 * @module banneret/widgets
 */
export { Button, type ButtonOptions, type ButtonVariant } from './controls/button';
export { Control, type ControlOptions, type ControlState } from './controls/control';
export { Slot, type SlotLook, type SlotOptions } from './controls/drag-and-drop/slot';
export { FloatingPanel, type FloatingPanelOptions } from './controls/floating-panel';
export { Label, type LabelOptions } from './controls/label';
export { Panel, type PanelOptions } from './controls/panel';
export { Popup, type PopupOptions } from './controls/popup';
export { Container, type ContainerOptions } from './layout/container';
export { Grid, type GridOptions, type GridTrack } from './layout/grid';
export type { Alignment, Anchor, AnchorEdges, LayoutHints } from './layout/hints';
export type { Insets, Padding } from './layout/insets';
export { Column, type Justification, Row, Stack, type StackOptions } from './layout/stack';
export { Brush } from './paint/brush';
export type { Drawable } from './paint/drawable';
export { type CaptionStyle, paintCaption } from './text/caption';
export { type FontStyle, fontOf } from './text/font';
export { type TextExtent, TextMeasurer } from './text/text-measurer';
export { highContrastTheme, lightTheme } from './theme/more-themes';
export { createTheme, darkTheme, type Theme } from './theme/theme';
export { type Cancel, everyFrame, startTimer } from './time/timers';
export { type Easing, Easings, type TweenOptions, tween } from './time/tween';
export { Actions, ALL_ACTIONS, NO_ACTIONS } from './tree/actions';
export type { Description, Role } from './tree/description';
export type { Clipboard, Stage, TextField } from './tree/stage';
export { Widget } from './tree/widget';
export type { WidgetOptions } from './tree/widget-options';
