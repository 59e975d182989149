import { createCanvas } from '@napi-rs/canvas';
import type { ModelEngine } from './engine';
import { type Rect, SHOWALL, THEME, UPDATE } from './spec';
import { applyTo, inPaintOrder, isCollapsed, isTransformed } from './transforms';
import type { ModelWidget } from './widget';

/** Paints the whole screen: every window, then what the top one animates. */
export function paintScreen(engine: ModelEngine, screenContext: any) {
  let ctx = screenContext;
  let transformed = false;
  const { script, screen } = engine;
  const ratio = screen.pixelRatio;

  const saved = (draw: () => void) => {
    ctx.save();
    ctx.beginPath();
    draw();
    ctx.restore();
  };

  // The brush draws on whole device pixels, and a clip always does. Under a transform, the model draws exactly.
  const snap = (at: number) => (transformed ? at : Math.round(at * ratio) / ratio);
  const snapped = ({ x, y, width, height }: Rect) =>
    [snap(x), snap(y), snap(x + width) - snap(x), snap(y + height) - snap(y)] as const;
  const cornerOf = (radius: number, width: number, height: number) =>
    Math.floor(Math.min(radius, width / 2, height / 2) * ratio + 1e-6) / ratio;

  const fillBox = ({ pos, spec }: ModelWidget) => {
    const [x, y, width, height] = snapped(pos);
    if (width <= 0 || height <= 0) return;
    const corner = cornerOf(THEME.radius, width, height);
    ctx.fillStyle = spec.color;
    if (corner === 0) return ctx.fillRect(x, y, width, height);
    ctx.roundRect(x, y, width, height, corner);
    ctx.fill();
  };

  const strokeRing = ({ pos }: ModelWidget) => {
    const [x, y, width, height] = snapped({ x: pos.x - 3, y: pos.y - 3, width: pos.width + 6, height: pos.height + 6 });
    const line = snap(2);
    const corner = cornerOf(THEME.radius + 3, width, height);
    Object.assign(ctx, { strokeStyle: THEME.focusRing, lineWidth: line });
    ctx.roundRect(x + line / 2, y + line / 2, width - line, height - line, Math.max(0, corner - line / 2));
    ctx.stroke();
  };

  const drawFreely = ({ pos, spec }: ModelWidget) => {
    ctx.translate(pos.x, pos.y);
    script.draw(ctx, spec, pos.width, pos.height);
  };

  const cascade = (widget: ModelWidget, action: number, visit: (child: ModelWidget) => void) =>
    saved(() => {
      if (widget.spec.clip) {
        ctx.rect(...snapped(widget.pos));
        ctx.clip();
      }
      for (const child of inPaintOrder(widget)) if (child.mask & action) visit(child);
    });

  const throughTransform = (widget: ModelWidget, draw: () => void) => {
    if (isCollapsed(widget)) return;
    const before = transformed;
    transformed = true;
    saved(() => {
      applyTo(ctx, widget);
      draw();
    });
    transformed = before;
  };

  /** A transformed subtree is painted on a canvas of its own, so that it fades as one picture. */
  const showAll = (widget: ModelWidget) => {
    if (!isTransformed(widget)) return showUntransformed(widget);
    const outer = ctx;
    ctx = createCanvas(outer.canvas.width, outer.canvas.height).getContext('2d');
    ctx.setTransform(outer.getTransform());
    throughTransform(widget, () => showUntransformed(widget));
    const { canvas } = ctx;
    ctx = outer;
    saved(() => {
      ctx.resetTransform();
      ctx.globalAlpha *= widget.transform.opacity;
      ctx.drawImage(canvas, 0, 0);
    });
  };

  const showUntransformed = (widget: ModelWidget) => {
    const { look, wrap } = widget.spec;
    const paintTree = () => {
      if (look === 'curves') saved(() => drawFreely(widget));
      if (look === 'brush' || look === 'panel') saved(() => fillBox(widget));
      cascade(widget, SHOWALL, showAll);
      if (widget.focused && engine.input.mode === 'keyboard') saved(() => strokeRing(widget));
    };
    if (wrap === 'none') paintTree();
    else saved(() => script.showAll(ctx, widget.spec, widget.pos, paintTree));
  };

  const show = (widget: ModelWidget) => {
    const draw = () => {
      ctx.globalAlpha *= widget.transform.opacity;
      if (widget.spec.look === 'animated') saved(() => drawFreely(widget));
      cascade(widget, UPDATE, show);
    };
    if (isTransformed(widget)) throughTransform(widget, draw);
    else draw();
  };

  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  saved(() => {
    ctx.scale(ratio, ratio);
    for (const window of engine.stack) if (window.mask & SHOWALL) showAll(window);
    if (engine.top && engine.top.mask & UPDATE) show(engine.top);
  });
}
