import { containsPoint, Events, type HandlerResult, type Point, type ShortcutInput } from '@banneret/dispatch';
import { type LookDescription, type Part, type Stage, Widget } from '@banneret/widgets';
import { visibleBounds } from '@banneret/widgets/kit';

/** Further than any screen reaches. */
const REACH = 10_000;

/** The box is the lit area, and its shadow dims all the rest. */
const LIGHT: Part = {
  name: 'spotlight',
  look: ({ radius, scrim }) => ({
    radius: radius + 4,
    borderColor: 'accent',
    borderWidth: 2,
    boxShadow: `0 0 0 ${REACH}px ${scrim}`,
  }),
};
const LOOK: LookDescription = { box: LIGHT };

/** Lies around one widget in the overlay, and dims and blocks the rest of the screen. */
export class Shade extends Widget {
  /** Gets each shortcut that the focused widget leaves. */
  onShortcut: ((event: ShortcutInput) => HandlerResult) | undefined;
  readonly #target: Widget;

  constructor({ overlay }: Stage, target: Widget) {
    super({ parent: overlay, width: 0, height: 0, blocksPointer: true, used: Events.KEYBOARD });
    this.#target = target;
  }

  /** Goes to where its widget is now, and says whether that can be seen. If not, it is hidden, so that it never traps the player. */
  follow(padding: number): boolean {
    const target = this.#target;
    const { stage } = this;
    const inFront = stage?.topWindow?.contains(target) || stage?.overlay.contains(target);
    const seen = inFront ? visibleBounds(target) : undefined;
    if (this.visible !== !!seen) this.visible = !!seen;
    if (!seen) return false;
    this.inheritTheme(target.theme);
    this.setBounds(seen.x - padding, seen.y - padding, seen.width + 2 * padding, seen.height + 2 * padding);
    return true;
  }

  /** Whether a point on the screen is on its widget. */
  lets(point: Point): boolean {
    const seen = visibleBounds(this.#target);
    return seen !== undefined && containsPoint(seen, point);
  }

  /** Even on its widget, it keeps the wheel and pans from the views around that, which would carry it away. */
  override receiveEvent(point: Point, kind: number): boolean {
    const scrolls = kind === Events.WHEEL || kind === Events.GESTURE;
    return !this.lets(point) || (scrolls && !uses(this.#target, kind));
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    return this.onShortcut?.(event);
  }

  override describeLook(): LookDescription {
    return LOOK;
  }
}

function uses(widget: Widget, list: number): boolean {
  return (widget.used & list) !== 0 || widget.children.some((child) => uses(child, list));
}
