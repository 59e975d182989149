import {
  Events,
  type HandlerResult,
  type MotionInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type Size,
} from '@banneret/dispatch';
import {
  type Brush,
  type Button,
  brushDrawable,
  type Drawable,
  type FontStyle,
  fromScreen,
  type Insets,
  type LookDescription,
  lineHeightOf,
  type OptionTable,
  type Padding,
  type Part,
  type TextMeasurer,
  type Theme,
  toScreen,
  Widget,
  wordsOf,
} from '@banneret/widgets';
import { DIVIDER, fontIn, InnerButton, paintLine, ScreenOverflow, skinInsets } from '@banneret/widgets/controls';
import { clamp, markPart, setDefaults, sizeOfChildren } from '@banneret/widgets/kit';

const PADDING: Insets = { left: 16, top: 16, right: 16, bottom: 16 };
export const TITLE_HEIGHT = 44;

export const DIALOG: Part = {
  name: 'dialog',
  look: ({ radius }, shadow) => ({
    background: 'surface',
    borderColor: 'border',
    radius: radius + 2,
    boxShadow: `0 8px 24px ${shadow}`,
  }),
};
const TITLE: Part = {
  name: 'dialogTitle',
  skin: 'base',
  look: ({ radius }) => ({ radius: [radius + 2, radius + 2, 0, 0] }),
};
/** The title of a box that the program has given a radius. It is cut to that. */
const CUT_TITLE: Part = { name: 'dialogTitle', skin: 'base' };
export const FRAME_PARTS: readonly Part[] = [TITLE, CUT_TITLE, DIVIDER];

/** The options of a dialog or a pane that shape its frame. */
export interface FrameOptions {
  /** The text of its title bar. Without this option it has no bar. */
  readonly title?: string;
  /** Its name for screen readers and tests, in place of the title. */
  readonly ariaLabel?: string;
  /** The room around its content. Default: that of its skin, or 16. */
  readonly padding?: Padding;
  /** Whether the player can drag it by its title bar. Default true if it has one. */
  readonly draggable?: boolean;
  /** Whether `cancel`, and a button in the title bar, close it. Default true. */
  readonly closable?: boolean;
}

/** Describes the options that dialogs and panes share. `reframe` is told when one of them changes the frame. */
export function frameOptions<W>(reframe: (owner: W) => void): OptionTable<W> {
  return {
    blocksPointer: { default: true },
    title: { kind: 'text', default: undefined, changed: reframe },
    ariaLabel: { kind: 'string', affects: 'none' },
    padding: { kind: 'insets', default: PADDING, changed: reframe },
    draggable: { kind: 'boolean', changed: reframe },
    closable: { kind: 'boolean', default: true, changed: reframe },
    onClose: { kind: 'callback' },
  };
}

/** What a frame needs to know of its dialog or pane. */
export interface FrameSetup {
  readonly owner: Widget & { close(): void };
  /** The options of the owner, which stay up to date. */
  readonly options: Omit<FrameOptions, 'padding'> & { readonly padding: Insets };
  /** The part that is the owner's box. */
  readonly part: Part;
  /** Moves the owner to a point in the coordinates of its `pos`. */
  dragTo(point: Point): void;
  /** Shows the children of the owner as scrolled by `x` and `y`. With `clips`, they must be hidden beyond its edges. */
  scroll(x: number, y: number, clips: boolean): void;
}

function titleStyle(theme: Theme): FontStyle {
  return { bold: true, fontSize: theme.fontSize + 2 };
}

const cross: Drawable = /* @__PURE__ */ brushDrawable((brush, size, _height, color) => {
  const [near, far] = [size * 0.22, size * 0.78];
  const falling = [near, near, far, far];
  const rising = [far, near, near, far];
  brush.line([falling, rising], color, 2);
});

/** A dialog's box and title bar. It is a widget of its own so that repainting it leaves the dimmed screen alone. */
export class DialogFrame extends Widget {
  readonly cross: Button;
  readonly #setup: FrameSetup;
  /** Where the pointer holds it, from its corner. */
  #grip: Point | undefined;

  constructor(parent: Widget, setup: FrameSetup) {
    super({ parent, anchor: 'fill' });
    this.#setup = setup;
    const side = TITLE_HEIGHT - 16;
    this.cross = new InnerButton({
      parent: this,
      anchor: { right: 8, top: 8 },
      width: side,
      height: side,
      icon: cross,
      variant: 'quiet',
      focusable: false,
      onClick: () => setup.owner.close(),
    });
    markPart(this.cross, setup.owner);
  }

  get titleHeight(): number {
    if (this.#setup.options.title === undefined) return 0;
    const { theme } = this;
    return Math.max(TITLE_HEIGHT, lineHeightOf(theme, titleStyle(theme).fontSize) + 2);
  }

  /** The room around the owner's content, with the title bar. */
  get insets(): Insets {
    const { padding } = this.#setup.options;
    return { ...padding, top: padding.top + this.titleHeight };
  }

  /** Follows the options and the theme of its owner, and gives that the defaults which depend on them. */
  update(): void {
    const { owner, options, part } = this.#setup;
    const { theme } = owner;
    const padding = skinInsets(theme, (theme.skins[part.name] ?? theme.skins.dialog)?.padding);
    setDefaults<FrameOptions>(owner, { padding, draggable: options.title !== undefined });
    this.used = options.draggable ? Events.LCLICK | Events.DRAG : 0;
    this.cross.ariaLabel = wordsOf(theme).close;
    this.redraw();
  }

  /** The size that the owner needs for its content and its title, if it may be `room` wide. */
  measureOwner(room: number, measurer: TextMeasurer): Size {
    const { owner, options } = this.#setup;
    const { left, top, right, bottom } = this.insets;
    const content = sizeOfChildren(owner, Math.max(0, room - left - right), true);
    const font = fontIn(owner, titleStyle(this.theme));
    const title = options.title ? Math.ceil(measurer.measure(options.title, font).width) : 0;
    return {
      width: Math.max(content.width + left + right, title && this.#titleLeft + title + TITLE_HEIGHT),
      height: content.height + top + bottom,
    };
  }

  override clickPressed(event: PointerInput): HandlerResult {
    const { pos, titleHeight } = this;
    const { x, y } = pointAround(this.#setup.owner, this, event);
    this.#grip = titleHeight === 0 || event.y - pos.y < titleHeight ? { x: x - pos.x, y: y - pos.y } : undefined;
    return this.#grip ? undefined : PASS_THROUGH;
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    const { x, y } = pointAround(this.#setup.owner, this, event);
    return this.#grip ? this.#setup.dragTo({ x: x - this.#grip.x, y: y - this.#grip.y }) : PASS_THROUGH;
  }

  /** The styles and the options of its owner land here, and so not under the scrim. */
  override describeLook(): LookDescription {
    return { box: this.#setup.part, whole: this.#setup.owner };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { theme, width, height, titleHeight } = this;
    const { options } = this.#setup;
    const title = brush.hasOwnRadius ? CUT_TITLE : TITLE;
    const paintBar = (): void => {
      brush.part(title, 0, 0, width, Math.min(titleHeight, height));
      if (titleHeight < height && !brush.peek().isArt) brush.part(DIVIDER, 0, titleHeight - 1, width, 1);
    };
    if (titleHeight === 0) return;
    if (brush.hasOwnRadius) brush.withinBorder(width, height, paintBar);
    else paintBar();
    const color = brush.peek(title).color ?? brush.textColor ?? theme.text;
    const left = this.#titleLeft;
    const room = width - left - (options.closable ? TITLE_HEIGHT : left);
    const bar = { x: left, width: room, height: Math.min(titleHeight, height) };
    paintLine(brush, this, options.title ?? '', { ...bar, color, ...titleStyle(theme) });
  }

  /** Where the title starts: in line with the content, unless that is very near the edge or very far from it. */
  get #titleLeft(): number {
    const { spacing } = this.theme;
    return clamp(this.#setup.options.padding.left, spacing * 2, spacing * 4);
  }
}

/** A point that a `part` of a dialog or a pane has got, in the coordinates that `owner` is placed in, which a drag does not move. */
export function pointAround({ parent }: Widget, part: Widget, point: Point): Point {
  return parent ? fromScreen(parent, toScreen(part, point)) : toScreen(part, point);
}

/** Keeps the frame of a dialog or a pane in place around content that scrolls when it does not fit. */
export class FramedContent {
  readonly frame: DialogFrame;
  readonly overflow: ScreenOverflow;
  readonly #setup: FrameSetup;
  /** A further part that stays around the owner, as the frame does. */
  #cover: Widget | undefined;
  /** While the content scrolls up and down: a copy of the frame, clipped to the title bar that the content passes under. */
  #bar: { readonly holder: Widget; readonly frame: DialogFrame } | undefined;

  constructor(setup: FrameSetup) {
    this.#setup = setup;
    this.frame = new DialogFrame(setup.owner, setup);
    this.overflow = new ScreenOverflow(
      setup.owner,
      (x, y, clips) => {
        setup.scroll(x, y, clips);

        this.pin();
      },
      (child) => this.#isFrame(child),
    );
  }

  /** Keeps `cover`, which is a child of the owner and no content, stretched over all of that. */
  coverWith(cover: Widget): void {
    this.#cover = cover;
  }

  disposeContent(): void {
    for (const child of this.#setup.owner.children) if (!this.#isFrame(child)) child.dispose();
  }

  /** Puts the frame and the title bar around the owner as that is now. */
  pin(): void {
    const { owner, options } = this.#setup;
    const { titleHeight, cross } = this.frame;
    const covered = this.overflow.range.y > 0 && titleHeight > 0;
    this.overflow.pin(this.frame);
    if (this.#cover) this.overflow.pin(this.#cover);
    cross.visible = !covered && titleHeight > 0 && options.closable === true;
    if (!covered) {
      this.#bar?.holder.dispose();
      this.#bar = undefined;
      return;
    }
    if (!this.#bar) {
      const holder = markPart(new Widget({ parent: owner, clip: true, blocksPointer: true }), owner);
      this.#bar = { holder, frame: new DialogFrame(holder, this.#setup) };
    }
    const { holder, frame } = this.#bar;
    this.overflow.pin(holder, titleHeight);
    holder.bringToFront();
    frame.update();

    frame.cross.visible = options.closable === true;
    frame.cross.focusable = cross.focusable;
    frame.setLayoutHints({ anchor: { left: 0, top: 0, right: 0 }, height: owner.height });
  }

  #isFrame(child: Widget): boolean {
    return child === this.frame || child === this.#cover || child === this.#bar?.holder;
  }
}
