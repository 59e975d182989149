/**
 * The test driver: queries, real input, time and pictures, headless in Node.
 *
 * @module banneret/testing
 */
export {
  createDriver,
  type DragOptions,
  type Driver,
  type DriverOptions,
  type PointerOptions,
  type Target,
} from './driver';
export type { PictureMatchOptions } from './picture-match';
export type { Queries, RoleFilter, TextMatch } from './queries';
