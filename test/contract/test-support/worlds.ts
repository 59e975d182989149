// The toolkit and the model behind one face, so that one program can run on both.
import { Engine, PASS_THROUGH, Panel, transformOf, Widget, WindowBase, WorldLayer, ZoomView } from 'banneret';
import { NodeHost } from 'banneret/node';
import { type Picture, pictureOf } from '../../test-support/pixels';
import { ModelEngine } from './model/engine';
import { type Screen, type Script, type Spec, shapeHolds, THEME } from './model/spec';
import { ModelWidget } from './model/widget';
import { ModelWorldLayer } from './model/world-layer';
import { ModelZoomView } from './model/zoom-view';

export interface World {
  create(spec: Spec, parent: any): any;
  push(window: any): void;
  pop(): void;
  input(event: any): void;
  frame(ms: number): void;
  /** Makes a change that touches nothing. Like any other, it ends by making the calls that are still owed. */
  emptyChange(): void;
  listeners(list: number): number[];
  transform(widget: any, values: object): void;
  pixels(): Picture;
  /** The picture after everything has been painted afresh. */
  repainted(): Picture;
}

export type MakeWorld = (screen: Screen, script: Script) => World;

export const modelWorld: MakeWorld = (screen, script) => {
  const engine = new ModelEngine(screen, script);
  return {
    create: (spec, parent) =>
      new (spec.units ? ModelWorldLayer : spec.zooms ? ModelZoomView : ModelWidget)(
        engine,
        spec,
        parent?.content ?? parent,
      ),
    push: (window) => engine.pushWindow(window),
    pop: () => engine.popWindow(),
    input: (event) => engine.queue.push(event),
    frame: (ms) => engine.frame(ms),
    emptyChange: () => engine.change(() => {}),
    listeners: (list) => engine.lists.members(list).map((widget) => widget.spec.id),
    transform: (widget, values) => widget.setTransform(values),
    pixels: () => pictureOf(engine.context as any),
    repainted: () => pictureOf(engine.context as any),
  };
};

const HANDLERS = `clickPressed clickReleased clickCancel showPopupWindow closePopupWindow hover mouseMoved mouseDragged
  dragEnded mouseDraggedPopup wheelScrolled gesture gesturePanning gesturePinch keyNamePressed keyNameReleased
  textInputted textEdited tick inputModeChanged focusChanged`.split(/\s+/);

export const realWorld: MakeWorld = (screen, script) => {
  const host = new NodeHost(screen);
  const onError = (error: any) => {
    // A pop that had to wait may find the stack empty; the model skips it.
    if (error.code !== 'TOO_FEW_WINDOWS') throw error;
  };
  const engine = new Engine({
    host,
    guards: [],
    reducedMotion: screen.inputOnly,
    layerMemory: screen.layerMemory,
    onUnhandled: script.unhandled,
    onError,
  });
  const createView = (spec: Spec, parent: Widget | null) => {
    const { x, y, width, height, units, zooms } = spec;
    const box = { parent, x, y, width, height };
    if (!units) return new ZoomView({ ...box, ...zooms, focusable: false });
    const layer: Widget = new WorldLayer({
      ...box,
      anchor: {},
      items: units,
      project: (unit) => unit.seenAt,
      create: ({ specs: [own, ...parts] }) => {
        const widget = create(own!, layer);
        for (const part of parts) create(part, widget);
        return widget;
      },
    });
    return layer;
  };
  const create = (spec: Spec, parent: Widget | null): any => {
    if (spec.units || spec.zooms) return Object.assign(createView(spec, parent), { spec });
    const Base: any = !parent ? WindowBase : spec.look === 'panel' ? Panel : Widget;
    class Scripted extends Base {}
    const methods: any = Scripted.prototype;
    for (const handler of HANDLERS)
      methods[handler] = (...args: unknown[]) => (script.handle(spec.id, handler, args) ? PASS_THROUGH : undefined);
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
    if (spec.look === 'curves') methods.paint = (ctx: any) => script.draw(ctx, spec, widget.width, widget.height);
    if (spec.look === 'animated') methods.show = (ctx: any) => script.draw(ctx, spec, widget.width, widget.height);
    if (spec.look === 'brush')
      methods.paintWith = (brush: any) => brush.box(0, 0, widget.width, widget.height, THEME.radius, spec.color);
    if (spec.wrap !== 'none')
      methods.showAll = (ctx: any) =>
        script.showAll(ctx, spec, widget.pos, () => Base.prototype.showAll.call(widget, ctx));
    const widget: any = new (Scripted as any)({
      ...spec,
      parent,
      // The model never moves the focus by itself; test/judges/focus.test.ts judges that.
      navigable: false,
      background: spec.look === 'panel' ? spec.color : undefined,
      theme: THEME,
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
    frame: (ms) => engine.frame(ms),
    emptyChange: () => new Widget({ parent: null }).dispose(),
    listeners: (list) => engine.events.listeners(list).map((widget: any) => widget.spec.id),
    transform: (widget, values) => Object.assign(transformOf(widget), values),
    pixels: () => pictureOf(host.context),
    repainted: () => {
      engine.windows.totalRedraw();
      engine.windows.simpleRedraw();
      return pictureOf(host.context);
    },
  };
};
