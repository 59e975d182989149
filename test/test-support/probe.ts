import { PASS_THROUGH, Widget, type WidgetOptions } from 'banneret';

const HANDLERS = [
  'clickPressed',
  'clickReleased',
  'clickCancel',
  'clickDouble',
  'showPopupWindow',
  'closePopupWindow',
  'hover',
  'mouseMoved',
  'mouseDragged',
  'dragEnded',
  'mouseDraggedPopup',
  'wheelScrolled',
  'gesture',
  'gesturePanning',
  'gesturePinch',
  'keyPressed',
  'keyReleased',
  'keyNamePressed',
  'keyNameReleased',
  'textInputted',
  'textEdited',
  'tick',
  'inputModeChanged',
];

function detail(value: any) {
  if (typeof value !== 'object') return value;
  return value.shortcut ?? value.key ?? value.scale ?? ('dx' in value ? `${value.dx},${value.dy}` : undefined);
}

/** A widget of 50 × 50 that writes each handler call to `log`, such as `a hover true`. */
export class Probe extends Widget {
  /** The handlers that return `PASS_THROUGH`. */
  passes: string[] = [];
  /** What to do inside a handler. */
  on: Record<string, () => void> = {};

  constructor(log: string[], name: string, used: number, options: WidgetOptions = {}) {
    super({ width: 50, height: 50, name, used, ...options });
    for (const handler of HANDLERS) {
      (this as any)[handler] = (first: unknown) => {
        log.push([name, handler, detail(first)].filter((part) => part !== undefined).join(' '));
        this.on[handler]?.();
        return this.passes.includes(handler) ? PASS_THROUGH : undefined;
      };
    }
  }
}

/** A widget that fills its box. */
export class Swatch extends Widget {
  paints = 0;

  constructor(
    public color: string,
    options: WidgetOptions = {},
  ) {
    super({ width: 20, height: 20, ...options });
  }

  override paint(ctx: CanvasRenderingContext2D) {
    this.paints++;
    ctx.fillStyle = this.color;
    ctx.fillRect(0, 0, this.width, this.height);
  }
}
