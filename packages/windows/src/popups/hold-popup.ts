import {
  Events,
  type HandlerResult,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type ShortcutInput,
} from '@banneret/dispatch';
import {
  type ClassOptions,
  type Description,
  FloatingPanel,
  fromScreen,
  type OptionProperties,
  type Padding,
  screenBounds,
  toScreen,
  type WidgetOptions,
} from '@banneret/widgets';
import { middleOf, spokenText } from '@banneret/widgets/controls';
import { afterLayout, optionValues } from '@banneret/widgets/kit';
import { Attachment, focusWithin } from './attachment';

/** What a {@link HoldPopup} takes. */
export interface HoldPopupOptions extends WidgetOptions {
  /** Constructs the popup's content, for a point in the coordinates of the parent's `pos`. If it constructs nothing, nothing shows. */
  readonly content: (point: Point) => void;
}

class HeldPanel extends FloatingPanel {
  override describe(): Description {
    return { role: 'tooltip', name: spokenText(this) };
  }

  protected override paddingFromTheme(): Padding {
    return this.theme.spacing * 1.5;
  }
}

export interface HoldPopup extends OptionProperties<HoldPopupOptions, WidgetOptions> {}

/** Gives its parent a popup that shows for as long as the right button, a finger or the `menu` shortcut is held. */
export class HoldPopup extends Attachment<HoldPopupOptions> {
  static override options: ClassOptions<HoldPopup> = { content: { kind: 'factory', required: true } };

  readonly #options = optionValues<HoldPopup>(this);
  #panel: FloatingPanel | undefined;

  constructor(options: HoldPopupOptions) {
    super(options, Events.SHOW_POPUP | Events.KEYBOARD);
  }

  override showPopupWindow({ x, y }: PointerInput): HandlerResult {
    return this.#show(toScreen(this, { x, y }), { x, y });
  }

  override closePopupWindow(): void {
    this.#panel?.dispose();
    this.#panel = undefined;
  }

  override keyPressed({ shortcut, repeat }: ShortcutInput): HandlerResult {
    const focused = shortcut === 'menu' ? focusWithin(this.parent) : undefined;
    if (!focused) return PASS_THROUGH;
    const pos = screenBounds(focused);
    return repeat || this.#show(pos, fromScreen(this, middleOf(pos)));
  }

  override keyReleased(): void {
    this.closePopupWindow();
  }

  override deactivate(): void {
    super.deactivate();
    this.closePopupWindow();
  }

  #show(target: Point, point: Point): HandlerResult {
    this.closePopupWindow();
    const panel = new HeldPanel({ owner: this, target, blocksPointer: false });
    this.#panel = panel;
    panel.build(() => this.#options.content(point));
    // Once it is greyed out, it is not told when the key comes up.
    afterLayout(panel, () => this.inputEnabled || this.closePopupWindow());
    if (panel.children.length > 0) return this.stage?.announce(panel.describe().name);
    this.closePopupWindow();
    return PASS_THROUGH;
  }
}
