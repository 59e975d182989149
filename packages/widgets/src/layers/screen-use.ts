import { settingTransform } from '../drawing/canvas-backend';

const listeners = new WeakMap<CanvasRenderingContext2D, { notice: (() => void) | undefined }>();

/**
 * Calls `notice` if `paint` blends with, erases or places itself on `ctx`. A widget that does so counts on the context
 * being the screen's, and would look wrong in a picture of its own.
 */
export function watchScreenUse(ctx: CanvasRenderingContext2D, notice: () => void, paint: () => void): void {
  const listener = listeners.get(ctx) ?? install(ctx);
  listener.notice = notice;
  try {
    paint();
  } finally {
    listener.notice = undefined;
  }
}

function install(ctx: CanvasRenderingContext2D): { notice: (() => void) | undefined } {
  const listener: { notice: (() => void) | undefined } = { notice: undefined };
  const real: object = Object.getPrototypeOf(ctx);
  for (const name of ['clearRect', 'setTransform', 'resetTransform'] as const) {
    const method = ctx[name];
    ctx[name] = (...args: unknown[]) => {
      if (!settingTransform) listener.notice?.();
      Reflect.apply(method, ctx, args);
    };
  }
  const blend = 'globalCompositeOperation';
  Object.defineProperty(ctx, blend, {
    get: () => Reflect.get(real, blend, ctx),
    set: (mode: GlobalCompositeOperation) => {
      if (mode !== 'source-over') listener.notice?.();
      Reflect.set(real, blend, mode, ctx);
    },
  });
  listeners.set(ctx, listener);
  return listener;
}
