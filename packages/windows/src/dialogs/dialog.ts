import {
  Events,
  type HandlerResult,
  PASS_THROUGH,
  type Point,
  type Rect,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import type {
  Brush,
  ClassOptions,
  Description,
  Insets,
  LookDescription,
  OptionProperties,
  Padding,
  Part,
  TextMeasurer,
} from '@banneret/widgets';
import { keepInSafeArea, moveInto, spokenText } from '@banneret/widgets/controls';
import { afterLayout, focusStops, optionValues } from '@banneret/widgets/kit';
import { WindowBase, type WindowOptions } from '../stack/window-base';
import { DIALOG, FRAME_PARTS, FramedContent, type FrameOptions, frameOptions } from './dialog-frame';

const SCRIM: Part = { name: 'scrim', skin: 'base', look: () => ({ background: 'scrim' }) };

/** What a {@link Dialog} takes. Without a size, it is as large as its content. */
export interface DialogOptions extends WindowOptions, FrameOptions {
  /** Whether it dims the screen and keeps the pointer from the game everywhere. Default true. */
  readonly modal?: boolean;
  /** Called once when it has closed, for whatever reason. */
  readonly onClose?: () => void;
}

export interface Dialog extends OptionProperties<Omit<DialogOptions, 'padding' | 'title'>, WindowOptions> {
  /** The text of its title bar. It is empty without one. */
  get title(): string;
  set title(title: string | undefined);
  /** The room around its content. */
  get padding(): Insets;
  set padding(padding: Padding | undefined);
}

/**
 * A window with a box, a title bar and padding, kept within the safe area: it shrinks to fit, and scrolls what it then cannot hold.
 * Its children's `x` and `y` count from inside those.
 * Its first focusable widget gets the focus, unless another has called `focus()`. Its part is `'dialog'`.
 *
 * Its inner parts are `'dialogTitle'`, `'divider'` and `'scrim'`.
 */
export class Dialog extends WindowBase<DialogOptions> {
  static override options: ClassOptions<Dialog> = () => {
    const reframe = (dialog: Dialog): void => dialog.#reframe();
    const shared = frameOptions(reframe);
    return {
      ...shared,
      title: { ...shared.title, get: (dialog) => dialog.#options.title ?? '' },
      modal: { kind: 'boolean', default: true, changed: reframe },
    };
  };

  readonly #options = optionValues<Dialog>(this);
  readonly #content: FramedContent = new FramedContent({
    owner: this,
    options: this.#options,
    part: DIALOG,
    dragTo: (point) => this.#dragTo(point),
    scroll: (x, y, clips) => this.scrollOverflow(x, y, clips),
  });
  readonly #frame = this.#content.frame;
  #opened = false;
  #closed = false;

  constructor(options: DialogOptions = {}) {
    super(options);
    this.limitChildrenToWidth();
    this.addUsedEvents(Events.KEYBOARD);
    this.#reframe();
    afterLayout(this, () => this.#content.overflow.update());
  }

  override themeChanged(): void {
    this.#reframe();
  }

  override activate(): void {
    super.activate();
    if (this.#opened || !this.active) return;
    this.#opened = true;
    this.focusByDefault();
    // With nothing to take the focus, a screen reader would not come to it.
    if (focusStops(this).length === 0) this.stage?.announce(`${this.describe().name}\n${spokenText(this)}`.trim());
  }

  override close(): void {
    super.close();
    if (!this.stage) this.#tellClosed();
  }

  override dispose(): void {
    super.dispose();
    this.#tellClosed();
  }

  /** Disposes of its content. Its box and its title bar stay. */
  override disposeChildren(): void {
    this.#content.disposeContent();
  }

  override receiveEvent(point: Point, kind: number): boolean {
    return this.#options.modal || super.receiveEvent(point, kind);
  }

  override keyPressed({ shortcut, repeat }: ShortcutInput): HandlerResult {
    if (shortcut !== 'cancel' || !this.#options.closable) return PASS_THROUGH;
    if (!repeat) this.close();
  }

  override measureContent(maxWidth: number, measurer: TextMeasurer): Size {
    const area = this.stage?.safeArea ?? { width: 0, height: 0 };
    const room = Math.min(maxWidth, area.width);
    const { width, height } = this.#frame.measureOwner(room, measurer);
    return { width: Math.min(room, width), height: Math.min(area.height, height) };
  }

  override constrainBounds(bounds: Rect): Rect {
    return keepInSafeArea(this, bounds);
  }

  override sizeChanged(): void {
    this.#content.pin();
  }

  override describeLook(): LookDescription {
    return { box: DIALOG, parts: [...FRAME_PARTS, SCRIM], placesBox: true };
  }

  override paintWith(brush: Brush): void {
    const { stage, pos } = this;
    if (stage && this.#options.modal) brush.part(SCRIM, -pos.x, -pos.y, stage.width, stage.height);
  }

  override describe(): Description {
    const { ariaLabel, title, modal } = this.#options;
    return { role: 'dialog', name: ariaLabel ?? title ?? '', modal };
  }

  override revealArea(area: Rect): void {
    this.#content.overflow.reveal(area);
  }

  #reframe(): void {
    this.#frame.update();
    this.setContentInsets(this.#frame.insets);
    this.setPaintsScrim(this.#options.modal);
    this.#content.pin();
  }

  #dragTo(point: Point): void {
    const { stage, width, height } = this;
    if (!stage) return;
    const { x, y } = moveInto({ x: Math.round(point.x), y: Math.round(point.y), width, height }, stage.safeArea);
    this.moveTo(this.engine?.theme.direction === 'rtl' ? stage.width - x - width : x, y);
  }

  #tellClosed(): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this.engine) this.engine.stage.attempt(() => this.onClose?.());
    else this.onClose?.();
  }
}
