import type { ReactNode } from 'react';
import * as B from '../banneret';
import { componentOf, type WidgetComponent, type WidgetProps } from './component';

/** The component of {@link banneret!Widget | Widget}. */
export const Widget: WidgetComponent<B.WidgetOptions, B.Widget> = /* @__PURE__ */ componentOf(B.Widget);

/** The component of {@link banneret!Control | Control}. */
export const Control: WidgetComponent<B.ControlOptions, B.Control> = /* @__PURE__ */ componentOf(B.Control);

/** The component of {@link banneret!Container | Container}. */
export const Container: WidgetComponent<B.ContainerOptions, B.Container> = /* @__PURE__ */ componentOf(B.Container);

/** The component of {@link banneret!Panel | Panel}. */
export const Panel: WidgetComponent<B.PanelOptions, B.Panel> = /* @__PURE__ */ componentOf(B.Panel);

/** The component of {@link banneret!Row | Row}. */
export const Row: WidgetComponent<B.LinearLayoutOptions, B.Row> = /* @__PURE__ */ componentOf(B.Row);

/** The component of {@link banneret!Column | Column}. */
export const Column: WidgetComponent<B.LinearLayoutOptions, B.Column> = /* @__PURE__ */ componentOf(B.Column);

/** The component of {@link banneret!Grid | Grid}. */
export const Grid: WidgetComponent<B.GridOptions, B.Grid> = /* @__PURE__ */ componentOf(B.Grid);

/** The component of {@link banneret!Label | Label}. */
export const Label: WidgetComponent<B.LabelOptions, B.Label> = /* @__PURE__ */ componentOf(B.Label);

/** The component of {@link banneret!RichLabel | RichLabel}. */
export const RichLabel: WidgetComponent<B.RichLabelOptions, B.RichLabel> = /* @__PURE__ */ componentOf(B.RichLabel);

/** The component of {@link banneret!Picture | Picture}. */
export const Picture: WidgetComponent<B.PictureOptions, B.Picture> = /* @__PURE__ */ componentOf(B.Picture);

/** The component of {@link banneret!Button | Button}. */
export const Button: WidgetComponent<B.ButtonOptions, B.Button> = /* @__PURE__ */ componentOf(B.Button);

/** The component of {@link banneret!Checkbox | Checkbox}. */
export const Checkbox: WidgetComponent<B.ToggleOptions, B.Checkbox> = /* @__PURE__ */ componentOf(B.Checkbox);

/** The component of {@link banneret!Switch | Switch}. */
export const Switch: WidgetComponent<B.ToggleOptions, B.Switch> = /* @__PURE__ */ componentOf(B.Switch);

/** The component of {@link banneret!Slider | Slider}. */
export const Slider: WidgetComponent<B.SliderOptions, B.Slider> = /* @__PURE__ */ componentOf(B.Slider);

/** The component of {@link banneret!ProgressBar | ProgressBar}. */
export const ProgressBar: WidgetComponent<B.ProgressBarOptions, B.ProgressBar> = /* @__PURE__ */ componentOf(
  B.ProgressBar,
);

/** The component of {@link banneret!TextInput | TextInput}. */
export const TextInput: WidgetComponent<B.TextInputOptions, B.TextInput> = /* @__PURE__ */ componentOf(B.TextInput);

/** The component of {@link banneret!TextArea | TextArea}. */
export const TextArea: WidgetComponent<B.TextAreaOptions, B.TextArea> = /* @__PURE__ */ componentOf(B.TextArea);

/** The component of {@link banneret!NumberInput | NumberInput}. */
export const NumberInput: WidgetComponent<B.NumberInputOptions, B.NumberInput> = /* @__PURE__ */ componentOf(
  B.NumberInput,
);

/** The component of {@link banneret!ScrollView | ScrollView}. */
export const ScrollView: WidgetComponent<B.ScrollViewOptions, B.ScrollView> = /* @__PURE__ */ componentOf(B.ScrollView);

/** The component of {@link banneret!FloatingPanel | FloatingPanel}. */
export const FloatingPanel: WidgetComponent<B.FloatingPanelOptions, B.FloatingPanel> = /* @__PURE__ */ componentOf(
  B.FloatingPanel,
);

/** The component of {@link banneret!Popup | Popup}. */
export const Popup: WidgetComponent<B.PopupOptions, B.Popup> = /* @__PURE__ */ componentOf(B.Popup);

/** The component of {@link banneret!SafeArea | SafeArea}. */
export const SafeArea: WidgetComponent<B.WidgetOptions, B.SafeArea> = /* @__PURE__ */ componentOf(B.SafeArea);

/** The component of {@link banneret!Tooltip | Tooltip}. */
export const Tooltip: WidgetComponent<B.TooltipOptions, B.Tooltip> = /* @__PURE__ */ componentOf(B.Tooltip);

/** The component of {@link banneret!ContextMenu | ContextMenu}. */
export const ContextMenu: WidgetComponent<B.ContextMenuOptions, B.ContextMenu> = /* @__PURE__ */ componentOf(
  B.ContextMenu,
);

/** The component of {@link banneret!HoldPopup | HoldPopup}. */
export const HoldPopup: WidgetComponent<B.HoldPopupOptions, B.HoldPopup> = /* @__PURE__ */ componentOf(B.HoldPopup);

/** The component of {@link banneret!Menu | Menu}. */
export const Menu: WidgetComponent<B.MenuOptions, B.Menu> = /* @__PURE__ */ componentOf(B.Menu);

/** The component of {@link banneret!Toast | Toast}. */
export const Toast: WidgetComponent<B.ToastOptions, B.Toast> = /* @__PURE__ */ componentOf(B.Toast);

/** The component of {@link banneret!WindowBase | WindowBase}. */
export const WindowBase: WidgetComponent<B.WindowOptions, B.WindowBase> = /* @__PURE__ */ componentOf(B.WindowBase);

/** The component of {@link banneret!Dialog | Dialog}. */
export const Dialog: WidgetComponent<B.DialogOptions, B.Dialog> = /* @__PURE__ */ componentOf(B.Dialog);

/** The component of {@link banneret!RadioGroup | RadioGroup}. */
export const RadioGroup: <T = string>(props: WidgetProps<B.RadioGroupOptions<T>, B.RadioGroup<T>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.RadioGroup);

/** The component of {@link banneret!Select | Select}. */
export const Select: <T = string>(props: WidgetProps<B.SelectOptions<T>, B.Select<T>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.Select);

/** The component of {@link banneret!Tabs | Tabs}. */
export const Tabs: <T = string>(props: WidgetProps<B.TabsOptions<T>, B.Tabs<T>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.Tabs);

/** The component of {@link banneret!Slot | Slot}. */
export const Slot: <T>(props: WidgetProps<B.SlotOptions<T>, B.Slot<T>>) => ReactNode = /* @__PURE__ */ componentOf(
  B.Slot,
);

/** The component of {@link banneret!ListView | ListView}. */
export const ListView: <R extends B.Widget>(props: WidgetProps<B.ListViewOptions<R>, B.ListView<R>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.ListView);

/** The component of {@link banneret!Table | Table}. */
export const Table: <T>(props: WidgetProps<B.TableOptions<T>, B.Table<T>>) => ReactNode = /* @__PURE__ */ componentOf(
  B.Table,
);

/** The component of {@link banneret!TreeView | TreeView}. */
export const TreeView: <T extends B.TreeItem>(props: WidgetProps<B.TreeViewOptions<T>, B.TreeView<T>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.TreeView);

/** The component of {@link banneret!RadialProgress | RadialProgress}. */
export const RadialProgress: WidgetComponent<B.RadialProgressOptions, B.RadialProgress> = /* @__PURE__ */ componentOf(
  B.RadialProgress,
);

/** The component of {@link banneret!RadialMenu | RadialMenu}. */
export const RadialMenu: WidgetComponent<B.RadialMenuOptions, B.RadialMenu> = /* @__PURE__ */ componentOf(B.RadialMenu);

/** The component of {@link banneret!Joystick | Joystick}. */
export const Joystick: WidgetComponent<B.JoystickOptions, B.Joystick> = /* @__PURE__ */ componentOf(B.Joystick);

/** The component of {@link banneret!Pane | Pane}. */
export const Pane: WidgetComponent<B.PaneOptions, B.Pane> = /* @__PURE__ */ componentOf(B.Pane);

/** The component of {@link banneret!OnScreenKeyboard | OnScreenKeyboard}. */
export const OnScreenKeyboard: WidgetComponent<B.OnScreenKeyboardOptions, B.OnScreenKeyboard> =
  /* @__PURE__ */ componentOf(B.OnScreenKeyboard);

/** The component of {@link banneret!ShortcutGlyph | ShortcutGlyph}. */
export const ShortcutGlyph: WidgetComponent<B.ShortcutGlyphOptions, B.ShortcutGlyph> = /* @__PURE__ */ componentOf(
  B.ShortcutGlyph,
);

/** The component of {@link banneret!RebindButton | RebindButton}. */
export const RebindButton: WidgetComponent<B.RebindButtonOptions, B.RebindButton> = /* @__PURE__ */ componentOf(
  B.RebindButton,
);

/** The component of {@link banneret!GridView | GridView}. */
export const GridView: <C extends B.Widget>(props: WidgetProps<B.GridViewOptions<C>, B.GridView<C>>) => ReactNode =
  /* @__PURE__ */ componentOf(B.GridView);

/** The component of {@link banneret!ZoomView | ZoomView}. */
export const ZoomView: WidgetComponent<B.ZoomViewOptions, B.ZoomView> = /* @__PURE__ */ componentOf(B.ZoomView);

const KeyedWorldLayer = /* @__PURE__ */ componentOf(B.WorldLayer<never>);

/** The component of {@link banneret!WorldLayer | WorldLayer}. React keeps the prop `key` for itself, so that option is `keyOf` here. */
export function WorldLayer<T>({
  keyOf,
  ...props
}: WidgetProps<
  Omit<B.WorldLayerOptions<T>, 'key'> & { readonly keyOf?: (item: T) => unknown },
  B.WorldLayer<T>
>): ReactNode {
  // The compiler cannot carry the type of the items through the component.
  return KeyedWorldLayer({ ...props, key: keyOf } as never);
}

/** The component of {@link banneret!Inspector | Inspector}. */
export const Inspector: WidgetComponent<B.InspectorOptions, B.Inspector> = /* @__PURE__ */ componentOf(B.Inspector);

/** The component of {@link banneret!Toggle | Toggle}. `mark` is its constructor's second argument. */
export const Toggle: WidgetComponent<B.ToggleOptions & { readonly mark: B.ToggleMark }, B.Toggle> =
  /* @__PURE__ */ componentOf(B.Toggle, 'mark');

/** The component of {@link banneret!TextBox | TextBox}. `setup` is its constructor's second argument. */
export const TextBox: WidgetComponent<B.TextBoxOptions & { readonly setup?: B.TextBoxSetup }, B.TextBox> =
  /* @__PURE__ */ componentOf(B.TextBox<B.TextBoxOptions>, 'setup');

/** The component of {@link banneret!Scroller | Scroller}. `content` is its constructor's second argument. */
export const Scroller: WidgetComponent<B.ScrollerOptions & { readonly content: B.ScrollContent }, B.Scroller> =
  /* @__PURE__ */ componentOf(B.Scroller<B.ScrollerOptions>, 'content');

/** The component of {@link banneret!VirtualList | VirtualList}. `source` is its constructor's second argument. */
export const VirtualList: <K>(
  props: WidgetProps<B.VirtualListOptions<K> & { readonly source: B.RowSource<K, B.Widget> }, B.VirtualList<K>>,
) => ReactNode =
  // The compiler cannot carry a type parameter through both arguments.
  /* @__PURE__ */ componentOf(B.VirtualList<unknown>, 'source') as never;
