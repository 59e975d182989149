// What the layers below this one may use, and programs may not.
export { BoxGrid } from './box-grid';
export * from './errors/checks';
export type { Faults } from './errors/faults';
export { nearestName } from './errors/nearest-name';
export { ALL_EVENTS, BLOCKS } from './events';
export type { Focus } from './focus';
export * from './geometry';
export type { Hover } from './hover';
export { latinKey, parseBinding } from './key-map';
export { HitTest, LISTENER, Listener, type Space } from './listener';
export { type Lists, restamp } from './lists';
export { asOneChange, beginChange, endChange, owe } from './owed-calls';
export type { Pointers } from './pointers';
export { checkRawInput, GAMEPAD_SIDES, keyOf, scaledDown } from './raw-input';
export { strengthOf } from './tilts';
