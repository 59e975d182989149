// What the windows layer may use, and programs may not.

export { focusedWidget, isWithin } from './controls/focus-within';
export type { TextBox } from './controls/text-box';
export { showTooltip, TOOLTIP_DELAY_MS } from './controls/tooltip-bubble';
export { focusStops, navigate } from './focus/navigation';
export { toInsets } from './geometry/insets';
export { reachOfChildren } from './layout/flow';
export { DISPOSED, nodeOf, WINDOW, WidgetNode } from './node/node';
export { forward } from './passes/activation';
export { visiblePart } from './passes/damage';
export { link, unlink } from './passes/membership';
export { Renderer } from './passes/paint/renderer';
export { lineHeightOf } from './text/font';
export { checkText } from './text/text-limit';
export { checkTokens, layOver } from './theme/theme';
export { checkNoScopeOpen } from './widget/construction';
export { StageCore } from './widget/stage-core';
