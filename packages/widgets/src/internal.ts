// What the windows layer may use, and programs may not.

export { focusedWidget, isWithin } from './controls/focus-within';
export { checkFunctions } from './controls/function-options';
export type { TextBox } from './controls/text-box';
export { showTooltip, TOOLTIP_DELAY_MS } from './controls/tooltip-bubble';
export { focusStops, navigate } from './focus/navigation';
export { reachOfChildren } from './layout/flow';
export { toInsets } from './layout/insets';
export { visiblePart } from './paint/damage';
export { Renderer } from './paint/renderer';
export { lineHeightOf } from './text/font';
export { checkText } from './text/text-limit';
export { checkTokens, layOver } from './theme/theme';
export { forward } from './tree/activation';
export { checkNoScopeOpen } from './tree/construction';
export { link, unlink } from './tree/membership';
export { DISPOSED, nodeOf, WINDOW, WidgetNode } from './tree/node';
export { StageCore } from './tree/stage-core';
