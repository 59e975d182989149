// The context of a host that has a canvas to itself.
import { BanneretError } from '@banneret/dispatch';
import { Settings } from './settings';
import { checkShaders } from './shaders';

/** The picture must last, so that a frame repairs only its damage, and a frame at rest does nothing. */
const ATTRIBUTES: WebGLContextAttributes = { preserveDrawingBuffer: true, antialias: false, depth: false };

/** Gets the context of `canvas`. If that cannot paint, it throws `MISSING_WEBGL` and leaves the canvas fit for Canvas 2D. */
export function createOwnContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  // A canvas never gives up its first kind of context, so the shaders are tried on another.
  const trial = contextOf(Object.assign(document.createElement('canvas'), { width: 1, height: 1 }));
  try {
    checkShaders(trial);
  } finally {
    loseContext(trial);
  }
  const gl = contextOf(canvas);
  // The canvas may have had this context before, in another colour space.
  if (gl.drawingBufferColorSpace === 'display-p3') gl.drawingBufferColorSpace = 'srgb';
  return gl;
}

/** Gives a context the state that painting needs. Nobody else changes it, so this lasts until the context is lost. */
export function prepareOwnContext(gl: WebGL2RenderingContext): void {
  for (const setting of new Settings(gl).all) if (setting.needed) setting.write(setting.needed);
}

/** Gives up a context at once, because a page may have only so many. */
export function loseContext(gl: WebGL2RenderingContext): void {
  if (!gl.isContextLost()) gl.getExtension('WEBGL_lose_context')?.loseContext();
}

function contextOf(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext?.('webgl2', ATTRIBUTES);
  if (gl) return gl;
  throw new BanneretError(
    'MISSING_WEBGL',
    'WebGLHost got no WebGL 2 from this browser, or its canvas has another kind of context; use BrowserHost instead.',
  );
}
