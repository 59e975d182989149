import { Events, type HandlerResult, type Point, type ShortcutInput } from '@banneret/dispatch';
import {
  type Brush,
  Control,
  type ControlOptions,
  type Description,
  rtlBrush,
  sendFeedback,
  type Widget,
} from '@banneret/widgets';
import { DIRECTIONS, isDirection } from '@banneret/widgets/controls';
import { markPart } from '@banneret/widgets/kit';

/** What a grip does to its pane. */
export interface GripSetup {
  readonly pane: Widget;
  /** The SVG path of what it shows while it has the focus. */
  readonly icon?: string;
  name(): string;
  /** Called for each direction while the grip is held, with the way on the screen. */
  step(way: Point): void;
}

/** A stop by which keys and a gamepad move a pane, or resize it: `accept` takes hold of it and lets go. The pointer goes through it. */
export class PaneGrip extends Control {
  readonly #setup: GripSetup;
  #holding = false;

  constructor(options: ControlOptions, setup: GripSetup) {
    super({ ...options, blocksPointer: false });
    markPart(this, setup.pane);
    this.removeUsedEvents(Events.LCLICK | Events.HOVER);
    this.#setup = setup;
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut, repeat } = event;
    if (this.#holding && isDirection(shortcut)) return this.#setup.step(DIRECTIONS[shortcut]);
    if (shortcut !== 'accept' && !(this.#holding && shortcut === 'cancel')) return super.keyPressed(event);
    if (!repeat) this.#holding = !this.#holding;
    if (!repeat) sendFeedback(this, 'click');
    this.redraw();
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    this.#holding = false;
  }

  override paintFocus(brush: Brush): void {
    const { theme, width, height } = this;
    const { icon } = this.#setup;
    if (icon) {
      brush.box(0, 0, width, height, theme.radius, theme.control);
      rtlBrush(brush, this).path(icon, { stroke: theme.text, width: 2 });
    }
    if (this.#holding) brush.box(-3, -3, width + 6, height + 6, theme.radius + 3, undefined, theme.accent, 4);
    else super.paintFocus(brush);
  }

  override describe(): Description {
    return this.describeAs({ role: 'button', name: this.#setup.name(), pressed: this.#holding });
  }
}
