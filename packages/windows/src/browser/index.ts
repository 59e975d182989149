/**
 * The host for a page, alone or over a game's canvas.
 *
 * @module banneret/browser
 */
export { type AvoidKeyboardOptions, avoidKeyboard } from './avoid-keyboard';
export { BrowserHost, type BrowserHostOptions } from './browser-host';
export { ScreenReaderMirror, type ScreenReaderMirrorOptions } from './mirror/screen-reader-mirror';
