// The floors under the nameplates: the least that each kind of canvas has to be asked.
import { FONT_FAMILY, HEIGHT, type Player, TEXT, WIDTH } from '../scene';
import { addCanvas, contextOf, glOf, makeCanvas } from '../stages';
import { type Army, BAR, leftOf, PLATE, topOf } from './units';

const COLUMNS = 14;
/** The atlas has the track and the fill of a bar in its first row, and the names below. */
const atlasX = (id: number): number => (id % COLUMNS) * PLATE.width;
const atlasY = (id: number): number => (1 + Math.floor(id / COLUMNS)) * PLATE.nameHeight;

function drawAtlas({ units }: Army): HTMLCanvasElement {
  const ctx = contextOf(makeCanvas(COLUMNS * PLATE.width, atlasY(units.length) + PLATE.nameHeight));
  for (const [at, color] of [BAR.track, BAR.fill].entries()) {
    ctx.fillStyle = color;
    ctx.fillRect(at * BAR.width, 0, BAR.width, BAR.height);
  }
  Object.assign(ctx, { font: `${PLATE.fontSize}px ${FONT_FAMILY}`, fillStyle: TEXT, textAlign: 'center' });
  for (const { id, name } of units) ctx.fillText(name, atlasX(id) + PLATE.width / 2, atlasY(id) + 12);
  return ctx.canvas;
}

export function keptNames(army: Army): Player {
  const [ctx, atlas] = [contextOf(addCanvas()), drawAtlas(army)];
  const { width, nameHeight } = PLATE;
  return {
    step(frame) {
      army.advance(frame);
      ctx.clearRect(0, 0, WIDTH, HEIGHT);
      for (const unit of army.units) {
        const x = leftOf(unit);
        const y = topOf(unit);
        ctx.drawImage(atlas, atlasX(unit.id), atlasY(unit.id), width, nameHeight, x, y, width, nameHeight);
        ctx.fillStyle = BAR.track;
        ctx.fillRect(x + BAR.x, y + BAR.y, BAR.width, BAR.height);
        ctx.fillStyle = BAR.fill;
        ctx.fillRect(x + BAR.x, y + BAR.y, BAR.width * unit.health, BAR.height);
      }
    },
  };
}

const VERTEX = `#version 300 es
  layout(location = 0) in vec4 box;
  layout(location = 1) in vec2 source;
  out vec2 texel;
  void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * box.zw;
    texel = source + corner;
    gl_Position = vec4((box.xy + corner) / vec2(${WIDTH / 2}, ${-HEIGHT / 2}) + vec2(-1, 1), 0, 1);
  }`;
const FRAGMENT = `#version 300 es
  precision highp float;
  uniform sampler2D atlas;
  in vec2 texel;
  out vec4 color;
  void main() { color = texelFetch(atlas, ivec2(texel), 0); }`;

function prepare(gl: WebGL2RenderingContext, atlas: HTMLCanvasElement): void {
  const program = gl.createProgram();
  for (const source of [VERTEX, FRAGMENT]) {
    const shader = gl.createShader(source === VERTEX ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, atlas);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  for (const [at, size] of [4, 2].entries()) {
    gl.enableVertexAttribArray(at);
    gl.vertexAttribPointer(at, size, gl.FLOAT, false, 24, at * 16);
    gl.vertexAttribDivisor(at, 1);
  }
}

export function instancedQuads(army: Army): Player {
  const gl = glOf(addCanvas());
  prepare(gl, drawAtlas(army));
  const quads = new Float32Array(army.units.length * 3 * 6);
  let end = 0;
  const add = (x: number, y: number, width: number, height: number, sourceX: number, sourceY: number): void => {
    quads[end++] = x;
    quads[end++] = y;
    quads[end++] = width;
    quads[end++] = height;
    quads[end++] = sourceX;
    quads[end++] = sourceY;
  };
  return {
    step(frame) {
      army.advance(frame);
      end = 0;
      for (const unit of army.units) {
        const x = leftOf(unit);
        const y = topOf(unit);
        add(x, y, PLATE.width, PLATE.nameHeight, atlasX(unit.id), atlasY(unit.id));
        add(x + BAR.x, y + BAR.y, BAR.width, BAR.height, 0, 0);
        add(x + BAR.x, y + BAR.y, BAR.width * unit.health, BAR.height, BAR.width, 0);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bufferData(gl.ARRAY_BUFFER, quads, gl.DYNAMIC_DRAW);
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, end / 6);
    },
  };
}
