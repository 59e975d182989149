/**
 * The host for a page that paints with WebGL 2, on a canvas of its own or inside a game engine's context.
 *
 * @module banneret/webgl
 */
export { type WebGLDrawOptions, WebGLHost, type WebGLHostOptions } from './webgl-host';
