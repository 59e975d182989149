import {
  afterLayout,
  BanneretError,
  type Cancel,
  type ClassOptions,
  checkNumber,
  checkObject,
  isMirrored,
  type OptionDescription,
  type OptionProperties,
  onDispose,
  optionValues,
  type Point,
  type Rect,
  refuse,
  type Stage,
  screenBounds,
  setDefaults,
  type Transition,
  visibleBounds,
  Widget,
} from '../core';
import { Panel, type PanelOptions } from './panel';
import { flipWithin, isSameRect, keepInSafeArea, placeNear } from './placing';
import { ScreenOverflow } from './screen-overflow';

/** Between a floating panel and what it opens at. */
export const POPUP_GAP = 4;

/** The option of something in the overlay that says how it comes and goes. */
export const TRANSITION_OPTION: OptionDescription = {
  kind: 'any',
  affects: 'none',
  parse: (value, owner, name) =>
    typeof (value as Transition | null)?.enter === 'function'
      ? value
      : refuse(owner, name, value, 'one of Transitions'),
};

/** What a {@link FloatingPanel} takes. */
export interface FloatingPanelOptions extends PanelOptions {
  /** The widget that it belongs to, and takes its theme from. It must be in an engine. */
  readonly owner: Widget;
  /** What it opens under or over, in screen coordinates. Default: its owner. */
  readonly target?: Point | Rect;
  /** How it comes and goes. Default: the theme's `popupTransition`. */
  readonly transition?: Transition;
}

export interface FloatingPanel extends OptionProperties<FloatingPanelOptions, PanelOptions> {}

/**
 * A raised panel in the overlay, beside something and always within the safe area. It follows its owner, is hidden while that
 * is covered by a window or has gone out of sight, and is disposed with it.
 *
 * It goes under its owner, or else over it, or else beside it. It shrinks to the room that there is, and scrolls what then does not
 * fit.
 */
export class FloatingPanel<Options = FloatingPanelOptions> extends Panel<Options> {
  static override options: ClassOptions<FloatingPanel> = {
    parent: { fixed: 'it belongs to the overlay' },
    // It finds its own place, whatever these say.
    x: { affects: 'layout' },
    y: { affects: 'layout' },
    anchor: { parse: () => undefined },
    raised: { default: true },
    owner: {
      kind: 'widget',
      required: true,
      implied: 'widget',
      check: checkEngine,
      changed: (panel) => panel.#attach(),
    },
    target: { kind: 'record', parse: parseTarget, changed: (panel) => panel.#attach() },
    transition: TRANSITION_OPTION,
  };

  readonly #options = optionValues<FloatingPanel>(this);
  readonly #overflow = new ScreenOverflow(this, (x, y, clips) => this.scrollOverflow(x, y, clips));
  /** Its `target`, from the corner of its owner. */
  #spot: Rect | undefined;
  #targetBounds: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** An owner that has never been in sight, such as one without a size, cannot go out of it. */
  #ownerWasInSight = false;
  #ownerAway = false;
  #leaveOwner: Cancel | undefined;

  constructor(options: FloatingPanelOptions) {
    super({ ...options, parent: stageOf(new.target.name, options?.owner).overlay });
    this.#attach();
    super.themeChanged();
    afterLayout(this, () => this.#follow());
    this.#transition?.enter(this);
  }

  override dispose(): void {
    if (!this.disposed) this.#transition?.leave(this);
    this.#leaveOwner?.();
    super.dispose();
  }

  override constrainBounds(bounds: Rect): Rect {
    const { width, height } = keepInSafeArea(this, bounds);
    const { stage } = this;
    if (!stage) return bounds;
    // The overlay is never mirrored, so the place is found in a mirror image of the screen.
    const flip = (box: Rect): Rect => (isMirrored(this) ? flipWithin(stage, box) : box);
    const place = placeNear(flip(this.#targetBounds), { width, height }, flip(stage.safeArea), 'start', POPUP_GAP);
    return flip({ ...place, width, height });
  }

  override revealArea(area: Rect): void {
    this.#overflow.reveal(area);
  }

  /** Where its `target`, or else its owner, is on the screen now. A subclass may place it by that in `constrainBounds`. */
  protected get targetBounds(): Rect {
    return this.#targetBounds;
  }

  /** Called when its owner is covered by a window or goes out of sight, and when it is back. By default, it is hidden meanwhile. */
  protected ownerAwayChanged(away: boolean): void {
    setDefaults<PanelOptions>(this, { visible: !away });
  }

  get #transition(): Transition | undefined {
    return this.#options.transition ?? this.theme.popupTransition;
  }

  #attach(): void {
    const { owner, target } = this.#options;
    const bounds = screenBounds(owner);
    this.#targetBounds = target ? { width: 0, height: 0, ...target } : bounds;
    this.#spot = target && { ...this.#targetBounds, x: target.x - bounds.x, y: target.y - bounds.y };
    this.#ownerWasInSight = visibleBounds(owner) !== undefined;
    this.inheritTheme(owner.theme);
    this.#leaveOwner?.();
    this.#leaveOwner = onDispose(owner, () => this.dispose());
  }

  #follow(): void {
    const { owner } = this.#options;
    const { stage } = this;
    const inSight = visibleBounds(owner) !== undefined;
    const inFront = stage?.topWindow?.contains(owner) || stage?.overlay.contains(owner);
    const away = !inFront || (this.#ownerWasInSight && !inSight);
    this.#ownerWasInSight ||= inSight;
    if (away !== this.#ownerAway) {
      this.#ownerAway = away;
      this.ownerAwayChanged(away);
    }
    if (away) return;
    this.inheritTheme(owner.theme);
    const [before, bounds, spot] = [this.#targetBounds, screenBounds(owner), this.#spot];
    const now = spot ? { ...spot, x: bounds.x + spot.x, y: bounds.y + spot.y } : bounds;
    if (isSameRect(now, before)) return this.#overflow.update();
    this.#targetBounds = now;
    this.invalidateLayout();
  }
}

function stageOf(panel: unknown, owner: Widget): Stage {
  if (!((owner as unknown) instanceof Widget)) refuse(panel, 'owner', owner, 'the widget that opens it');
  if (owner.stage) return owner.stage;
  throw new BanneretError(
    'INVALID_OPTION',
    `${panel} cannot open for ${owner}, which is in no engine; push its window first.`,
  );
}

function checkEngine({ owner, parent }: FloatingPanelOptions, panel: unknown): void {
  if (stageOf(panel, owner).overlay === parent) return;
  const message = `${panel} cannot change its owner, because the new one is in another engine; construct a new one.`;
  throw new BanneretError('FIXED_OPTION', message);
}

function parseTarget(given: unknown, panel: unknown): Rect {
  const { x, y, width = 0, height = 0 } = checkObject(panel, 'target', given as Rect);
  const target = { x, y, width, height };
  for (const [side, length] of Object.entries(target)) checkNumber(panel, `the ${side} of its target`, length);
  return target;
}
