/**
 * The test driver: queries, real input, time and pictures, headless in Node.
 *
 * @module banneret/testing
 */
export {
  createDriver,
  type DragOptions,
  Driver,
  type DriverOptions,
  type PointerOptions,
  type Target,
} from './driver';
export type { PictureMatchOptions } from './picture-match';
export type { RoleFilter, TextMatch } from './queries';
