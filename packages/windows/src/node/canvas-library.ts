import { createRequire } from 'node:module';
import { BanneretError } from '@banneret/dispatch';
import type * as CanvasLibrary from '@napi-rs/canvas';

let library: typeof CanvasLibrary | undefined;

/** The optional canvas package. It is loaded on first use, so that importing an entry point never fails for want of it. */
export function canvasLibrary(): typeof CanvasLibrary {
  try {
    library ??= createRequire(import.meta.url)('@napi-rs/canvas') as typeof CanvasLibrary;
    return library;
  } catch (cause) {
    const error = new BanneretError(
      'MISSING_CANVAS',
      'Painting in Node needs @napi-rs/canvas; run "npm install @napi-rs/canvas".',
    );
    error.cause = cause;
    throw error;
  }
}
