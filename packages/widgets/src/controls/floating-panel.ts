import { BanneretError, type Point, type Rect } from '@banneret/dispatch';
import { checkNumber, quote } from '@banneret/dispatch/internal';
import { nodeOf } from '../node/node';
import { keepOnScreen } from '../passes/layout/on-screen';
import type { Transition } from '../theme/motion';
import { checkMotion } from '../theme/theme';
import { screenBounds } from '../widget/screen-space';
import type { Stage } from '../widget/stage';
import { Widget } from '../widget/widget';
import { Panel, type PanelOptions } from './panel';
import { ScreenOverflow } from './screen-overflow';
import { placeNear } from './tooltip-bubble';

const GAP = 4;

/** What a {@link FloatingPanel} takes. */
export interface FloatingPanelOptions extends PanelOptions {
  /** The widget that it belongs to, and takes its theme from. It must be in an engine. */
  readonly owner: Widget;
  /** What it opens under or over, in screen coordinates. Default: its owner. */
  readonly target?: Point | Rect;
  /** How it comes and goes. Default: the theme's `popupTransition`. */
  readonly transition?: Transition;
}

function stageOf(panel: string, owner: Widget): Stage {
  if (!((owner as unknown) instanceof Widget))
    throw new BanneretError('INVALID_OPTION', `${panel} got ${quote(owner)} for owner; give the widget that opens it.`);
  if (owner.stage) return owner.stage;
  throw new BanneretError(
    'INVALID_OPTION',
    `${panel} cannot open for ${owner}, which is in no engine; push its window first.`,
  );
}

/** A raised panel in the overlay, beside something and always on the screen. It follows its owner. */
export class FloatingPanel extends Panel {
  readonly #owner: Widget;
  /** What it was opened at, from the corner of its owner, unless that is the owner itself. */
  readonly #spot: Rect | undefined;
  readonly #overflow = new ScreenOverflow(this);
  #target: Rect;
  /** The target and the size of the screen, as they were when it last looked. */
  #seen = '';
  readonly #transition: Transition | undefined;

  constructor(options: FloatingPanelOptions) {
    const { owner } = options;
    const stage = stageOf(new.target.name, owner);
    const { theme } = owner;
    const target = { width: 0, height: 0, ...(options.target ?? screenBounds(owner)) };
    for (const side of ['x', 'y', 'width', 'height'] as const)
      checkNumber(new.target.name, `the ${side} of its target`, target[side]);
    const transition = checkMotion(new.target.name, 'transition', options.transition);
    super({ raised: true, theme, ...options, parent: stage.overlay });
    const corner = screenBounds(owner);
    this.#owner = owner;
    this.#spot = options.target && { ...target, x: target.x - corner.x, y: target.y - corner.y };
    this.#target = target;
    keepOnScreen(nodeOf(this));
    nodeOf(this).needExtras().afterLayout = () => this.#follow(stage);
    this.#transition = transition ?? this.theme.popupTransition;
    this.#transition?.enter(this);
  }

  override dispose(): void {
    if (!this.disposed) this.#transition?.leave(this);
    super.dispose();
  }

  override arrangeChildren(): void {
    if (!this.stage) return;
    const { x, y } = placeNear(this.#target, { width: this.width, height: this.height }, this.stage, 'start', GAP);
    this.moveTo(x, y);
  }

  override revealArea(area: Rect): void {
    this.#overflow.reveal(area);
  }

  #follow({ width, height }: Stage): void {
    if (this.#owner.stage) {
      const bounds = screenBounds(this.#owner);
      const spot = this.#spot;
      this.#target = spot ? { ...spot, x: bounds.x + spot.x, y: bounds.y + spot.y } : bounds;
    }
    const seen = [...Object.values(this.#target), width, height].join();
    if (seen === this.#seen) return this.#overflow.update();
    this.#seen = seen;
    this.invalidateLayout();
  }
}
