/** What has been asked of canvases. */
export interface CanvasCalls {
  calls: number;
  draws: number;
  /** Calls that send pixels to a texture or a canvas. */
  uploads: number;
  /** Sent to buffers and textures. */
  bytes: number;
  /** Calls that copy pixels on the GPU, or read them back. */
  copies: number;
}

type Arguments = readonly unknown[];

function bufferBytes(data: unknown, offset: unknown = 0, length?: unknown): number {
  if (!ArrayBuffer.isView(data)) return data instanceof ArrayBuffer ? data.byteLength : 0;
  const each = (data as Uint8Array).BYTES_PER_ELEMENT;
  return length ? Number(length) * each : data.byteLength - Number(offset) * each;
}

/** The short forms take their size from the image. */
function textureBytes(args: Arguments, sizeAt: number): number {
  if (args.length >= 9) return args[8] ? 4 * Number(args[sizeAt]) * Number(args[sizeAt + 1]) : 0;
  const { width, height } = args.at(-1) as ImageBitmap;
  return 4 * width * height;
}

const BYTES: Record<string, (args: Arguments) => number> = {
  bufferData: (args) => bufferBytes(args[1], args[3], args[4]),
  bufferSubData: (args) => bufferBytes(args[2], args[3], args[4]),
  texImage2D: (args) => textureBytes(args, 3),
  texSubImage2D: (args) => textureBytes(args, 4),
};
const DRAWS = /^(draw(Arrays|Elements|RangeElements|Image)|(fill|stroke)(Rect|Text)?$)/;
const UPLOADS = /^(tex(Sub)?Image|putImageData)/;
const COPIES = /^(copyTex|blitFramebuffer|readPixels|getImageData)/;

function countCalls(prototypes: readonly object[], action: () => void): CanvasCalls {
  const counted: CanvasCalls = { calls: 0, draws: 0, uploads: 0, bytes: 0, copies: 0 };
  const methods = prototypes.flatMap((prototype) =>
    Object.entries(Object.getOwnPropertyDescriptors(prototype))
      .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
      .map(([name, { value }]) => ({ prototype, name, method: value })),
  );
  for (const { prototype, name, method } of methods) {
    Reflect.set(prototype, name, function (this: unknown, ...args: Arguments): unknown {
      counted.calls++;
      if (DRAWS.test(name)) counted.draws++;
      if (UPLOADS.test(name)) counted.uploads++;
      if (COPIES.test(name)) counted.copies++;
      counted.bytes += BYTES[name]?.(args) ?? 0;
      return method.apply(this, args);
    });
  }
  try {
    action();
  } finally {
    for (const { prototype, name, method } of methods) Reflect.set(prototype, name, method);
  }
  return counted;
}

/** Counts what `action` asks of any WebGL 2 context. That slows it, so it is not timed meanwhile. */
export function countGlCalls(action: () => void): CanvasCalls {
  return countCalls([WebGL2RenderingContext.prototype], action);
}

/** The same, with what it asks of any 2D context. */
export function countCanvasCalls(action: () => void): CanvasCalls {
  const kinds = [WebGL2RenderingContext, CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D];
  return countCalls(
    kinds.map(({ prototype }) => prototype),
    action,
  );
}
