/**
 * The engine, the stack of windows, dialogs and popups, and the inspector.
 *
 * @module banneret/windows
 */

export { enableGamepadTyping } from './controls/gamepad-typing';
export { Joystick, type JoystickOptions } from './controls/joystick';
export { RebindButton, type RebindButtonOptions } from './controls/rebind-button';
export { Dialog, type DialogOptions } from './dialogs/dialog';
export { alert, confirm, type MessageOptions, type PromptOptions, prompt } from './dialogs/message-dialogs';
export { Pane, type PaneOptions } from './dialogs/pane';
export { Engine, type EngineObserver, type EngineOptions, type InputGuard } from './engine/engine';
export { isHeld, stickOf, triggerOf } from './engine/held-input';
export { type FrameReport, type Host, type HostLink, onSurfaceRestored } from './engine/host';
export { doubleClickGuard } from './guards/double-click-guard';
export { modalKeyGuard } from './guards/modal-key-guard';
export { explainClick } from './inspector/explain-click';
export { Inspector, type InspectorOptions } from './inspector/inspector';
export { ContextMenu, type ContextMenuOptions } from './popups/context-menu';
export { HoldPopup, type HoldPopupOptions } from './popups/hold-popup';
export { RadialMenu, type RadialMenuOptions } from './popups/radial-menu';
export { Toast, type ToastOptions } from './popups/toast';
export { Tooltip, type TooltipOptions } from './popups/tooltip';
export { type RecordedFrame, type Recorder, type Recording, recordInput, replayInput } from './recording/recording';
export type { ScreenFit } from './screen/display';
export { fitScreen } from './screen/fit-screen';
export { SafeArea } from './screen/safe-area';
export { setSafeAreaInsets } from './screen/unsafe-edges';
export { type SpotlightOptions, spotlight } from './spotlight/spotlight';
export { WindowBase, type WindowOptions } from './stack/window-base';
export { type WindowClass, WindowHandler } from './stack/window-handler';
