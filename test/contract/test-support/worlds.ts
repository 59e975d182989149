// The toolkit and the model behind one face, so that one program can run on both.
import { Engine, PASS_THROUGH, Panel, Widget, WindowBase } from 'banneret';
import { NodeHost } from 'banneret/node';
import { ModelEngine, ModelWidget, type Script, type Spec, shapeHolds } from './model';

export const SCREEN = { width: 200, height: 150 };

export interface World {
  create(spec: Spec, parent: any): any;
  push(window: any): void;
  pop(): void;
  input(event: any): void;
  frame(): void;
  listeners(list: number): number[];
  pixels(): Buffer;
}

export type MakeWorld = (script: Script, unhandled: (event: any) => void) => World;

const read = (ctx: any) => Buffer.from(ctx.getImageData(0, 0, SCREEN.width, SCREEN.height).data);

export const modelWorld: MakeWorld = (script, unhandled) => {
  const engine = new ModelEngine(SCREEN.width, SCREEN.height, script, unhandled);
  return {
    create: (spec, parent) => new ModelWidget(engine, spec, parent),
    push: (window) => engine.pushWindow(window),
    pop: () => engine.popWindow(),
    input: (event) => engine.queue.push(event),
    frame: () => engine.frame(),
    listeners: (list) => engine.listeners(list).map((widget) => widget.spec.id),
    pixels: () => read(engine.canvas.getContext('2d')),
  };
};

const HANDLERS = [
  'clickPressed',
  'clickReleased',
  'clickCancel',
  'showPopupWindow',
  'closePopupWindow',
  'mouseMoved',
  'wheelScrolled',
  'keyNamePressed',
  'keyNameReleased',
  'tick',
];

export const realWorld: MakeWorld = (script, onUnhandled) => {
  const host = new NodeHost(SCREEN);
  const onError = (error: any) => {
    // A pop that had to wait may find the stack empty; the model skips it.
    if (error.code !== 'TOO_FEW_WINDOWS') throw error;
  };
  const engine = new Engine({ host, onUnhandled, onError });
  const create = (spec: Spec, parent: Widget | null) => {
    const Base: any = !parent ? WindowBase : spec.look === 'panel' ? Panel : Widget;
    class Scripted extends Base {}
    const methods: any = Scripted.prototype;
    const run = (call: string) => (script.handle(spec.id, call) ? PASS_THROUGH : undefined);
    for (const call of HANDLERS) methods[call] = () => run(call);
    methods.hover = (on: boolean) => run(`hover ${on}`);
    if (spec.shape !== 'box') methods.receiveEvent = (point: any) => shapeHolds(spec.shape, widget.pos, point);
    if (spec.shape === 'wideWithBounds') {
      const get = () => ({
        x: widget.pos.x - 6,
        y: widget.pos.y - 6,
        width: widget.width + 12,
        height: widget.height + 12,
      });
      Object.defineProperty(methods, 'hitBounds', { get });
    }
    if (spec.look === 'curves')
      methods.paint = (ctx: any) => script.draw(ctx, spec, widget.width, widget.height, false);
    if (spec.look === 'animated')
      methods.show = (ctx: any) => script.draw(ctx, spec, widget.width, widget.height, true);
    if (spec.look === 'brush')
      methods.paintWith = (brush: any) => brush.box(0, 0, widget.width, widget.height, 4, spec.color);
    const theme = { radius: 4, border: 'transparent' };
    const widget: any = new (Scripted as any)({
      ...spec,
      parent,
      background: spec.color,
      theme,
      paintMargin: spec.look === 'curves' ? 3 : 0,
    });
    widget.spec = spec;
    return widget;
  };
  return {
    create,
    push: (window) => engine.windows.pushWindow(window),
    pop: () => {
      try {
        engine.windows.popWindows(1);
      } catch (error) {
        onError(error);
      }
    },
    input: (event) => engine.input.push(event),
    frame: () => engine.frame(16),
    listeners: (list) => engine.events.listeners(list).map((widget: any) => widget.spec.id),
    pixels: () => read(host.context),
  };
};
