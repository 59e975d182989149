/** What has been asked of WebGL. */
export interface GlCalls {
  calls: number;
  draws: number;
  /** Sent to buffers and textures. */
  bytes: number;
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

const UPLOADS: Record<string, (args: Arguments) => number> = {
  bufferData: (args) => bufferBytes(args[1], args[3], args[4]),
  bufferSubData: (args) => bufferBytes(args[2], args[3], args[4]),
  texImage2D: (args) => textureBytes(args, 3),
  texSubImage2D: (args) => textureBytes(args, 4),
};

/** Counts what `action` asks of any WebGL 2 context. That slows it, so it is not timed meanwhile. */
export function countGlCalls(action: () => void): GlCalls {
  const counted: GlCalls = { calls: 0, draws: 0, bytes: 0 };
  const { prototype } = WebGL2RenderingContext;
  const members = Object.entries(Object.getOwnPropertyDescriptors(prototype));
  const methods = members.filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor');
  for (const [name, { value: method }] of methods) {
    Reflect.set(prototype, name, function (this: unknown, ...args: Arguments): unknown {
      counted.calls++;
      if (/^draw(Arrays|Elements|RangeElements)/.test(name)) counted.draws++;
      counted.bytes += UPLOADS[name]?.(args) ?? 0;
      return method.apply(this, args);
    });
  }
  try {
    action();
  } finally {
    for (const [name, { value }] of methods) Reflect.set(prototype, name, value);
  }
  return counted;
}
