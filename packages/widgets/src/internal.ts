// What the windows layer may use, and programs may not.
export { placeNear } from './controls/tooltip-bubble';
export { visiblePart } from './paint/damage';
export { Renderer } from './paint/renderer';
export { checkTokens, layOver } from './theme/theme';
export { forward } from './tree/activation';
export { checkNoScopeOpen } from './tree/construction';
export { link, unlink } from './tree/membership';
export { DISPOSED, nodeOf, WINDOW, WidgetNode } from './tree/node';
export { StageCore } from './tree/stage-core';
