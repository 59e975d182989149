import {
  BanneretError,
  type HandlerResult,
  type InputFate,
  type Interceptor,
  PASS_THROUGH,
  type RawInput,
  type ShortcutInput,
} from '@banneret/dispatch';
import { keyOf } from '@banneret/dispatch/internal';
import {
  type Cancel,
  everyFrame,
  type OptionTable,
  onDispose,
  type Stage,
  sendFeedback,
  startTimer,
  type Widget,
} from '@banneret/widgets';
import { ancestry, focusedWidget, isDirection, spokenText } from '@banneret/widgets/controls';
import { checkWidget, nodeOf } from '@banneret/widgets/internal';
import { afterLayout, checkOptions, focusStops, isNavigable, nearestStop, refuse } from '@banneret/widgets/kit';
import { Pane } from '../dialogs/pane';
import { fateUnderModal } from '../guards/modal-key-guard';
import { WindowBase } from '../stack/window-base';
import { Callout } from './callout';
import { Shade } from './shade';

/** What {@link spotlight} takes. */
export interface SpotlightOptions {
  /** What to say beside the widget. */
  readonly text?: string;
  /** Constructs what stands in a column under the text. `end` ends the spotlight with `true`, or with `false` if it is given that. */
  readonly content?: (end: (done?: boolean) => void) => unknown;
  /** A promise, or a function that is asked on each frame, which says when it is over. Default: when the player clicks the widget, by any device. */
  readonly until?: PromiseLike<unknown> | (() => unknown);
  /** Whether `cancel` ends it, with `false`. Default false. */
  readonly closable?: boolean;
  /** Ends it with `false` when it is aborted. */
  readonly signal?: AbortSignal;
  /** How far the light reaches around the widget. Default 6. */
  readonly padding?: number;
  /** The name of what stands beside the widget, for screen readers and tests. */
  readonly ariaLabel?: string;
}

type Setup = SpotlightOptions & { readonly padding: number };

const OPTIONS: OptionTable = {
  text: { kind: 'text' },
  content: { kind: 'factory' },
  until: {
    kind: 'function',
    parse: (until, owner, name) =>
      typeof until === 'function' || typeof (until as PromiseLike<unknown>).then === 'function'
        ? until
        : refuse(owner, name, until, 'a promise or a function'),
  },
  closable: { kind: 'boolean' },
  signal: {
    kind: 'record',
    parse: (signal, owner, name) =>
      typeof (signal as AbortSignal).addEventListener === 'function'
        ? signal
        : refuse(owner, name, signal, 'an AbortSignal'),
  },
  padding: { kind: 'number', min: 0, default: 6 },
  ariaLabel: { kind: 'string' },
};

/**
 * Dims and blocks all but one widget, for every device, and says something beside it. It follows the widget, and waits unseen
 * while that is out of sight or under another window. Its part is `'spotlight'`.
 *
 * The result is `true` once the player has done what it waits for. It is `false` if it was cancelled, its widget was disposed, or
 * another spotlight has taken its place.
 *
 * @example
 * ```ts
 * import { type Button, spotlight } from 'banneret';
 *
 * export async function teach(build: Button, farm: Button, colony: { farms: number }): Promise<void> {
 *   await spotlight(build, { text: 'Open the list of buildings.' });
 *   await spotlight(farm, { text: 'Build two farms.', until: () => colony.farms >= 2 });
 * }
 * ```
 */
export function spotlight(widget: Widget, options: SpotlightOptions = {}): Promise<boolean> {
  checkWidget('spotlight', 'its widget', widget);
  const setup = checkOptions<Setup>('spotlight', OPTIONS, options);
  const { stage } = widget;
  if (widget.disposed || setup.signal?.aborted) return Promise.resolve(false);
  if (!stage)
    throw new BanneretError(
      'INVALID_OPTION',
      `spotlight cannot show ${widget}, which is in no engine; push its window first.`,
    );
  const latest = stage.service(LatestSpotlight);
  latest.spotlight?.dispose();
  latest.spotlight = new Spotlight(stage, widget, setup);
  return latest.spotlight.result;
}

/** An engine has one spotlight at a time. */
class LatestSpotlight {
  spotlight: Spotlight | undefined;
}

/** One spotlight, from its start to its end. */
class Spotlight {
  readonly result: Promise<boolean>;
  readonly #stage: Stage;
  readonly #target: Widget;
  readonly #setup: Setup;
  readonly #shade: Shade;
  readonly #callout: Callout | undefined;
  readonly #focusBefore: Widget | null;
  readonly #stops: Cancel[] = [];
  /** Settles the result. It is gone once the spotlight has ended. */
  #resolve: ((done: boolean | PromiseLike<boolean>) => void) | undefined;
  #lit = false;
  /** The pointer whose press began on the widget. */
  #pressedBy: number | undefined;

  constructor(stage: Stage, target: Widget, setup: Setup) {
    this.#stage = stage;
    this.#target = target;
    this.#setup = setup;
    this.#focusBefore = focusedWidget(target);
    this.result = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#shade = new Shade(stage, target);
    this.#shade.onShortcut = (event) => this.#navigate(event);
    this.#callout = setup.text || setup.content ? new Callout(target, setup) : undefined;
    this.#listen();
    try {
      this.#callout?.body.build(() => setup.content?.((done) => this.#end(done !== false)));
    } catch (error) {
      this.dispose();
      throw error;
    }
    for (const around of ancestry(target)) if (around instanceof Pane) around.bringToFront();
    target.scrollIntoView();
    sendFeedback(this.#callout ?? target, 'open');
  }

  dispose(): void {
    this.#end(false);
    this.#shade.dispose();
  }

  #listen(): void {
    const { until, signal } = this.#setup;
    const [shade, target] = [this.#shade, this.#target];
    const giveUp = (): void => this.#end(false);
    signal?.addEventListener('abort', giveUp);
    this.#stops.push(
      () => signal?.removeEventListener('abort', giveUp),
      onDispose(target, giveUp),
      onDispose(shade, giveUp),
      afterLayout(shade, () => this.#follow()),
      this.#stage.events.intercept(this.#intercept),
    );
    if (typeof until === 'function') this.#stops.push(everyFrame(shade, () => this.#ask(until)));
    else if (until)
      until.then(
        () => this.#end(true),
        (reason: unknown) => this.#fail(reason),
      );
    else this.#endOnClick();
  }

  /** A control reports its click however that was made: by a pointer, by `accept`, by its shortcut or by a screen reader. */
  #endOnClick(): void {
    const { topWindow } = this.#stage;
    const engine = topWindow instanceof WindowBase ? topWindow.engine : undefined;
    const onFeedback = (kind: string, widget: Widget): void => {
      if (kind === 'click' && this.#target.contains(widget)) this.#end(true);
    };
    if (engine) this.#stops.push(engine.observe({ onFeedback }));
  }

  #ask(until: () => unknown): void {
    try {
      if (until()) this.#end(true);
    } catch (error) {
      this.#fail(error);
    }
  }

  #follow(): void {
    const lit = this.#shade.follow(this.#setup.padding);
    const wasLit = this.#lit;
    this.#setLit(lit);
    if (lit && !wasLit && this.#callout) this.#stage.announce(spokenText(this.#callout));
    const focused = focusedWidget(this.#shade);
    const inReach = this.#target.contains(focused) || this.#stage.overlay.contains(focused);
    if (!lit || inReach || (wasLit && !focused)) return;
    focused?.blur();
    this.#reachable()[0]?.focus();
  }

  #setLit(lit: boolean): void {
    const { scene } = nodeOf(this.#stage.overlay);
    if (scene) scene.spotlit = lit ? nodeOf(this.#target) : undefined;
    this.#lit = lit;
  }

  #reachable(): Widget[] {
    return [...focusStops(this.#target), ...(this.#callout ? focusStops(this.#callout) : [])];
  }

  #navigate({ shortcut, repeat }: ShortcutInput): HandlerResult {
    if (shortcut === 'cancel' && this.#setup.closable) return repeat || this.#end(false);
    if (shortcut !== 'next' && shortcut !== 'previous' && !isDirection(shortcut)) return PASS_THROUGH;
    const stops = this.#reachable();
    const from = stops.find((stop) => stop.focused);
    const to = from ? nearestStop(from, stops, shortcut) : stops[0];
    if (!to || to === from) return;
    to.focus();
    to.reportFeedback('focus');
  }

  readonly #intercept: Interceptor = (event, next) => {
    if (!this.#lit) return next(event);
    const fate = next(event);
    if (!this.#setup.until && this.#isClick(event, fate)) this.#end(true);
    return fate === 'game' ? fateUnderModal(event) : fate;
  };

  /** Whether an event completes a click on a widget that reports none, such as a label or a slider. */
  #isClick(event: RawInput, fate: InputFate): boolean {
    if (event.type === 'keydown' || event.type === 'gamepaddown') {
      const accepts = !event.repeat && this.#stage.events.keyMap.shortcutsFor(keyOf(event)).includes('accept');
      return accepts && fate === 'game';
    }
    if ((event.type !== 'pointerdown' && event.type !== 'pointerup') || (event.button ?? 'left') !== 'left')
      return false;
    const pressedBy = this.#pressedBy;
    const pointer = this.#shade.lets(event) ? (event.id ?? 0) : undefined;
    this.#pressedBy = event.type === 'pointerdown' ? pointer : undefined;
    return event.type === 'pointerup' && pointer !== undefined && pointer === pressedBy;
  }

  #fail(reason: unknown): void {
    if (this.#resolve) this.#end(Promise.reject(reason));
  }

  #end(result: boolean | Promise<boolean>): void {
    const resolve = this.#resolve;
    if (!resolve) return;
    this.#resolve = undefined;
    for (const stop of this.#stops) stop();
    this.#setLit(false);
    sendFeedback(this.#callout ?? this.#target, 'close', this.#stage);
    this.#giveFocusBack();
    this.#callout?.dispose();
    // After a success the picture stays until the next frame, so that the screen does not flash between two steps of a tutorial.
    const shade = this.#shade;
    Object.assign(shade, { blocksPointer: false, used: 0, onShortcut: undefined });
    if (result === true) startTimer(shade, 0, () => shade.dispose());
    else shade.dispose();
    resolve(result);
  }

  /** A player who is moving the focus goes on from the widget, and one who is typing there is not interrupted. */
  #giveFocusBack(): void {
    const { events, topWindow } = this.#stage;
    const focused = focusedWidget(this.#stage.overlay);
    const onTarget = this.#target.contains(focused);
    const navigating = /^(keyboard|gamepad)$/.test(events.inputMode) && isNavigable(this.#target);
    if (focused && (onTarget ? navigating || focused.describeTextField() : !this.#callout?.contains(focused))) return;
    focused?.blur();
    if (topWindow?.contains(this.#focusBefore)) this.#focusBefore?.focus();
  }
}
