/**
 * The tree, construction, painting, text, themes, layout and the controls.
 *
 * @module banneret/widgets
 */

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
export { Control, type ControlOptions, type ControlState, type Orientation } from './controls/control';
export type { DropState } from './controls/drag-and-drop/carry';
export { type DraggableOptions, draggable } from './controls/drag-and-drop/draggable';
export { type DropTargetOptions, dropTarget } from './controls/drag-and-drop/drop-target';
export { Slot, type SlotLook, type SlotOptions } from './controls/drag-and-drop/slot';
export type { TextBoxSetup, TextEditor } from './controls/fields/field-state';
export { FloatingPanel, type FloatingPanelOptions } from './controls/floating-panel';
export type { LinkTooltips } from './controls/inline-link';
export { type KeyboardLayout, KeyboardLayouts, type KeyboardPage } from './controls/keyboard/keyboard-layouts';
export { OnScreenKeyboard, type OnScreenKeyboardOptions } from './controls/keyboard/on-screen-keyboard';
export { Label, type LabelOptions } from './controls/label';
export { Menu, type MenuOptions } from './controls/menu/menu';
export type { MenuItem } from './controls/menu/menu-items';
export { NumberInput, type NumberInputOptions } from './controls/number-input';
export { Panel, type PanelOptions } from './controls/panel';
export { Picture, type PictureOptions, type SpriteAnimation } from './controls/picture';
export { Popup, type PopupOptions } from './controls/popup';
export { RadialProgress, type RadialProgressOptions } from './controls/radial-progress';
export { revealText, type TextReveal, type TextRevealOptions } from './controls/reveal-text';
export { RichLabel, type RichLabelOptions } from './controls/rich-label';
export { GridView, type GridViewOptions } from './controls/scrolling/grid-view';
export { ListView, type ListViewOptions } from './controls/scrolling/list-view';
export type { SelectionMode } from './controls/scrolling/row-layout';
export type { RowSource } from './controls/scrolling/row-source';
export { ScrollView, type ScrollViewOptions } from './controls/scrolling/scroll-view';
export { type ScrollContent, Scroller, type ScrollerOptions, scrollToRange } from './controls/scrolling/scroller';
export { Table, type TableOptions } from './controls/scrolling/table';
export type { TableColumn, TableSort } from './controls/scrolling/table-columns';
export { type TreeItem, TreeView, type TreeViewOptions } from './controls/scrolling/tree-view';
export { VirtualList, type VirtualListOptions } from './controls/scrolling/virtual-list';
export type { ShortcutDevice } from './controls/shortcuts/bindings';
export { ShortcutGlyph, type ShortcutGlyphOptions } from './controls/shortcuts/shortcut-glyph';
export { escapeMarkup } from './controls/text/rich/markup';
export type { MarkupTags, TagStyle } from './controls/text/rich/tags';
export type { TextAlign, TextOutline, TextShadow, TextStyle } from './controls/text/text-style';
export { TextArea, type TextAreaOptions } from './controls/text-area';
export { TextBox, type TextBoxOptions, textEditorOf } from './controls/text-box';
export { TextInput, type TextInputOptions } from './controls/text-input';
export { ZoomView, type ZoomViewOptions } from './controls/zooming/zoom-view';
export * from './foundation';
