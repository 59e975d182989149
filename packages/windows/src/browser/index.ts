/**
 * The host for a page, alone or over a game's canvas.
 *
 * @module banneret/browser
 */
export { BrowserHost, type BrowserHostOptions } from './browser-host';
export { ScreenReaderMirror, type ScreenReaderMirrorOptions } from './mirror/screen-reader-mirror';
