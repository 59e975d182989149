import { TEXTURE_UNITS } from './shaders';

type GL = WebGL2RenderingContext;

/** What would change our pixels if an engine had left it on. */
const switchesOf = (gl: GL): number[] => [
  gl.BLEND,
  gl.CULL_FACE,
  gl.DEPTH_TEST,
  gl.DITHER,
  gl.RASTERIZER_DISCARD,
  gl.SAMPLE_ALPHA_TO_COVERAGE,
  gl.SAMPLE_COVERAGE,
  gl.SCISSOR_TEST,
  gl.STENCIL_TEST,
];

const pixelStoreOf = (gl: GL): [name: number, ours: number][] => [
  [gl.UNPACK_FLIP_Y_WEBGL, 0],
  [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 1],
  [gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE],
  [gl.UNPACK_ALIGNMENT, 4],
  [gl.UNPACK_ROW_LENGTH, 0],
  [gl.UNPACK_SKIP_PIXELS, 0],
  [gl.UNPACK_SKIP_ROWS, 0],
  [gl.PACK_ALIGNMENT, 4],
  [gl.PACK_ROW_LENGTH, 0],
  [gl.PACK_SKIP_PIXELS, 0],
  [gl.PACK_SKIP_ROWS, 0],
];

/** Sets the state that drawing counts on. `painting` adds what uploads, read-backs and batches need. */
export function setState(gl: GL, painting: boolean): void {
  for (const name of switchesOf(gl)) gl[name === gl.BLEND ? 'enable' : 'disable'](name);
  gl.blendEquation(gl.FUNC_ADD);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.colorMask(true, true, true, true);
  for (let unit = 0; unit < (painting ? TEXTURE_UNITS : 1); unit++) gl.bindSampler(unit, null);
  if (!painting) return;
  for (const [name, ours] of pixelStoreOf(gl)) gl.pixelStorei(name, ours);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
}

/** Reads all the state that drawing or `painting` changes, and returns what puts it back. */
export function saveState(gl: GL, painting: boolean): () => void {
  const steps: (() => void)[] = [];
  const keep = <Values extends unknown[]>(names: number[], restore: (...values: Values) => void): void => {
    // WebGL gives each name's value in the type that its setter takes.
    const values = names.map((name) => gl.getParameter(name)) as Values;
    steps.push(() => restore.apply(gl, values));
  };
  const keepBinding = <T>(name: number, target: number, bind: (target: number, value: T) => void): void =>
    keep([name], (value: T) => bind.call(gl, target, value));
  type Four<T> = [T, T, T, T];

  for (const name of switchesOf(gl)) {
    const on = gl.isEnabled(name);
    steps.push(() => gl[on ? 'enable' : 'disable'](name));
  }
  keep([gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA], gl.blendEquationSeparate);
  keep([gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA], gl.blendFuncSeparate);
  keep([gl.COLOR_WRITEMASK], (channels: Four<boolean>) => gl.colorMask(...channels));
  keep([gl.VIEWPORT], (box: Four<number>) => gl.viewport(...box));
  // A program that is deleted while in use is gone once another takes its place.
  keep([gl.CURRENT_PROGRAM], (program: WebGLProgram | null) => {
    const deleted = program !== null && !gl.isProgram(program);
    gl.useProgram(deleted ? null : program);
  });
  keep([gl.VERTEX_ARRAY_BINDING], gl.bindVertexArray);
  keepBinding(gl.DRAW_FRAMEBUFFER_BINDING, gl.DRAW_FRAMEBUFFER, gl.bindFramebuffer);
  if (painting) {
    keepBinding(gl.READ_FRAMEBUFFER_BINDING, gl.READ_FRAMEBUFFER, gl.bindFramebuffer);
    keepBinding(gl.ARRAY_BUFFER_BINDING, gl.ARRAY_BUFFER, gl.bindBuffer);
    keepBinding(gl.PIXEL_UNPACK_BUFFER_BINDING, gl.PIXEL_UNPACK_BUFFER, gl.bindBuffer);
    keepBinding(gl.PIXEL_PACK_BUFFER_BINDING, gl.PIXEL_PACK_BUFFER, gl.bindBuffer);
    for (const [name] of pixelStoreOf(gl)) keepBinding(name, name, gl.pixelStorei);
    keep([gl.SCISSOR_BOX], (box: Four<number>) => gl.scissor(...box));
  }
  const active: number = gl.getParameter(gl.ACTIVE_TEXTURE);
  for (let unit = 0; unit < (painting ? TEXTURE_UNITS : 1); unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    steps.push(() => gl.activeTexture(gl.TEXTURE0 + unit));
    keepBinding(gl.TEXTURE_BINDING_2D, gl.TEXTURE_2D, gl.bindTexture);
    keepBinding(gl.SAMPLER_BINDING, unit, gl.bindSampler);
  }
  return () => {
    for (const step of steps) step();
    gl.activeTexture(active);
  };
}
