/**
 * Everything that runs anywhere: the three layers in one import.
 *
 * @module banneret
 */
export * from '@banneret/dispatch';
export * from '@banneret/widgets';
export * from './index';
