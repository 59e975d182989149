import {
  BanneretError,
  EventDispatcher,
  Events,
  InputQueue,
  type KeyBindings,
  KeyMap,
  type RawInput,
  type RawPointerButton,
  type ShortcutInput,
} from '@banneret/dispatch';
import {
  checkFunction,
  checkFunctions,
  checkNumber,
  type Faults,
  scaledDown,
  setBox,
} from '@banneret/dispatch/internal';
import {
  type Clipboard,
  darkTheme,
  type FeedbackKind,
  type Stage,
  screenBounds,
  type TextFieldState,
  type Theme,
  Widget,
} from '@banneret/widgets';
import {
  checkNoScopeOpen,
  checkTheme,
  createScene,
  fitControlsToFont,
  frostsOf,
  isInShade,
  isStowed,
  layOver,
  nodeOf,
  type OwnStage,
  place,
  Renderer,
  restyle,
  runTasks,
  type Scene,
  settleHover,
  type WidgetNode,
} from '@banneret/widgets/internal';
import { focusStops, moveFocus, optionValues } from '@banneret/widgets/kit';
import { doubleClickGuard } from '../guards/double-click-guard';
import { isModal, modalKeyGuard } from '../guards/modal-key-guard';
import { UnsafeEdges } from '../screen/unsafe-edges';
import { WindowHandler } from '../stack/window-handler';
import { FrameClock } from './frame-clock';
import type { FrameReport, Host } from './host';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const LAYER_MEMORY = 64 * 2 ** 20;

/** A rule that keeps some input from the interface or the game, for an engine's `guards` option. */
export type InputGuard = (engine: Engine) => void;

/** What an {@link Engine} takes. */
export interface EngineOptions {
  /** Where it paints, and where its input comes from. */
  readonly host: Host;
  /** The frames a second that `mainLoop` holds. Default 60. */
  readonly fps?: number;
  /** Default `darkTheme`. */
  readonly theme?: Theme;
  /** How large the interface is drawn. Default 1. */
  readonly scale?: number;
  /** A CSS colour behind every window. Default: none, so the game shows through. */
  readonly background?: string;
  /** Whether tweens, animations and transitions end at once. Default: as the host says. */
  readonly reducedMotion?: boolean;
  /** How many bytes the kept pictures of layers may take. Past it, widgets are painted again instead. Default 64 MiB. */
  readonly layerMemory?: number;
  /** Shortcuts to add to the key map, or to bind anew. */
  readonly keys?: KeyBindings;
  /** The rules that keep stray input away, in place of the default: `doubleClickGuard` and `modalKeyGuard`. */
  readonly guards?: readonly InputGuard[];
  /** The game's own step. It runs on every frame, before input is handled. */
  readonly onUpdate?: (ms: number) => void;
  /** Gets what handlers and `paint` throw. Without it, `mainLoop` logs them to the console, and `frame` completes and then throws the first. */
  readonly onError?: (error: unknown) => void;
  /** Gets the input that no widget took: that is the game's. */
  readonly onUnhandled?: (event: RawInput) => void;
}

/** A tool that watches an engine: a recorder, an inspector, a screen-reader mirror. */
export interface EngineObserver {
  /** A raw event is about to be dispatched. */
  onInput?(event: RawInput): void;
  /** A frame of `ms` has been painted. */
  onFrame?(ms: number, changed: boolean): void;
  /** A widget wants `text` said aloud. */
  onAnnounce?(text: string, urgent: boolean): void;
  /** Something has happened to `widget` that a game may answer with a sound or a rumble. */
  onFeedback?(kind: FeedbackKind, widget: Widget): void;
  /** The engine is being disposed. */
  onDispose?(): void;
}

/**
 * Runs one interface: its windows, its lists and its frames. There is no global engine.
 *
 * @example
 * ```ts
 * import { Engine, Label, WindowBase } from 'banneret';
 * import { NodeHost } from 'banneret/node';
 *
 * const engine = new Engine({ host: new NodeHost({ width: 320, height: 200 }) });
 * engine.windows.pushWindow(new WindowBase().build(() => new Label({ anchor: 'center', text: 'Hello' })));
 * engine.frame();
 * ```
 */
export class Engine {
  /** Where it paints. */
  readonly host: Host;
  /** The lists. */
  readonly events: EventDispatcher = new EventDispatcher();
  /** The stack of windows. */
  readonly windows: WindowHandler;
  /** Raw input that waits for the next frame. */
  readonly input: InputQueue = new InputQueue();
  readonly #scene: Scene;
  readonly #stage: OwnStage;
  readonly #renderer: Renderer;
  readonly #faults: Faults;
  readonly #options: EngineOptions;
  readonly #clock: FrameClock;
  readonly #report: Writable<FrameReport> = { changed: false, cursor: undefined, textField: undefined, scale: 1 };
  #observers: readonly EngineObserver[] = [];
  readonly #posted: (() => void)[] = [];
  #fps = 60;
  #scale = 1;
  #reducedMotion: boolean | undefined;
  #loop: object | null = null;
  #inFrame = false;
  #disposed = false;

  constructor(options: EngineOptions) {
    const host = options?.host;
    if (!host?.context)
      throw new BanneretError('INVALID_OPTION', 'Engine needs a host; give it a NodeHost or a BrowserHost.');
    checkFunctions('Engine', options, ['onUpdate', 'onError', 'onUnhandled']);
    this.host = host;
    this.#options = options;
    this.fps = options.fps ?? this.#fps;
    this.#clock = new FrameClock(host);
    this.#reducedMotion = options.reducedMotion;
    // A layout for touch must be there before the first touch, or it would change under the finger.
    if (host.isTouchScreen) this.events.router.mode = 'touch';
    const scene = createScene({
      events: this.events,
      surfaces: host,
      clipboard: host.clipboard ?? memoryClipboard(),
      announce: (text, urgent = false) => this.#tell('onAnnounce', text, urgent),
      // It may come in the middle of a change, so what an observer throws is kept for the frame to throw.
      feedback: (kind, widget) => this.#disposed || this.#faults.guard(() => this.#tell('onFeedback', kind, widget)),
      layerMemory: checkNumber('Engine', 'layerMemory', options.layerMemory ?? LAYER_MEMORY, 0),
    });
    this.#scene = scene;
    this.#stage = scene.stage;
    this.#faults = scene.lists.faults;
    this.#faults.onError = options.onError;
    this.#renderer = new Renderer(scene, host);
    this.#renderer.background = options.background;
    this.windows = new WindowHandler(this, scene, this.#renderer);
    this.events.router.keyboard.isStowed = (listener) => isStowed(listener) || isInShade(scene, listener);
    this.events.router.keyboard.fallback = (event) => this.#navigate(event);
    this.events.router.onPressPassedOn = (press) => this.#passPressOn(press);
    this.events.router.onTiltTakenOver = (release) => this.#faults.guard(() => options.onUnhandled?.(release));
    for (const guard of [options.guards ?? [doubleClickGuard, modalKeyGuard]].flat()) {
      checkFunction('Engine', 'guards', guard);
      guard(this);
    }
    this.events.keyMap.load(new KeyMap(options.keys).toJSON());
    if (options.theme) this.theme = options.theme;
    this.scale = options.scale ?? 1;
    host.connect?.({
      deliver: (event) => this.deliver(event),
      textField: () => this.#textField(),
      enterFocus: (backwards) => {
        const top = this.windows.topWindow();
        const stops = top?.navigable && !isModal(this.windows) ? focusStops(top) : [];
        stops.at(backwards ? -1 : 0)?.focus();
      },
      dropFocus: () => (this.events.focused as Widget | null)?.blur?.(),
      pictureLost: () => this.windows.totalRedraw(),
      fontsChanged: () => {
        scene.stage.measurer.clear();
        this.#restyle();
      },
    });
  }

  /** What its widgets share: the screen's size, the overlay, the time. */
  get stage(): Stage {
    return this.#stage;
  }

  /** Whether it was disposed, and so will run no more frames. */
  get disposed(): boolean {
    return this.#disposed;
  }

  /** The look of every widget. It may be switched at any time. */
  get theme(): Theme {
    return this.#scene.theme;
  }

  set theme(theme: Theme) {
    const tokens = checkTheme('Engine', theme);
    this.#scene.theme = Object.keys(darkTheme).every((token) => token in tokens)
      ? fitControlsToFont(theme)
      : layOver(darkTheme, tokens);
    this.#restyle();
  }

  /** How large the interface is drawn. At 2, the screen is half as many units wide. */
  get scale(): number {
    return this.#scale;
  }

  set scale(scale: number) {
    this.#scale = checkNumber('Engine', 'scale', scale, 0.1);
    this.#followHost();
  }

  /** A CSS colour behind every window, or none. */
  get background(): string | undefined {
    return this.#renderer.background;
  }

  set background(color: string | undefined) {
    this.#renderer.background = color;
    this.windows.totalRedraw();
  }

  /** Whether tweens, animations and transitions end at once. Set it to `undefined` to follow the host. */
  get reducedMotion(): boolean {
    return this.#stage.reducedMotion;
  }

  set reducedMotion(reduced: boolean | undefined) {
    this.#reducedMotion = reduced;
    this.#followHost();
  }

  /** The frames a second that `mainLoop` holds. */
  get fps(): number {
    return this.#fps;
  }

  set fps(fps: number) {
    this.#fps = checkNumber('Engine', 'fps', fps, 0.01);
  }

  /** Runs frames until {@link Engine.stop}. An error goes to `onError`, or else to the console, and the frames go on. */
  async mainLoop(): Promise<void> {
    if (this.#loop) throw new BanneretError('FRAME_REENTERED', 'The main loop is already running; call stop() first.');
    const loop = {};
    this.#loop = loop;
    this.#clock.restart();
    this.#faults.onError ??= logError;
    try {
      while (this.#loop === loop) {
        try {
          this.frame();
        } catch (error) {
          logError(error);
        }
        if (this.#loop === loop) await this.framerateDelay();
      }
    } finally {
      if (this.#loop === loop) this.stop();
    }
  }

  /** Ends the main loop after this frame. */
  stop(): void {
    this.#loop = null;
    this.#faults.onError = this.#options.onError;
  }

  /** One frame, now, for a game that owns its loop. Without `ms`, the time is measured. Says whether any pixel was painted. */
  frame(ms?: number): boolean {
    this.#checkOutsideFrame();
    this.#faults.enter();
    try {
      this.fetchEvents();
      this.updateFrame(ms);
      const { changed } = this.#report;
      this.present();
      return changed;
    } finally {
      this.#faults.rethrow();
    }
  }

  /** Moves the host's raw input into the queue. */
  fetchEvents(): void {
    this.host.fetchEvents?.(this.#push);
  }

  /** Runs what was posted, the game's step, input and ticks, and then paints. */
  updateFrame(ms?: number): void {
    const step = ms === undefined ? this.#clock.step() : checkNumber('Engine', "a frame's ms", ms, 0);
    this.#enter();
    try {
      this.#followHost();
      if (this.#posted.length > 0) for (const action of this.#posted.splice(0)) this.#faults.guard(action);
      this.#update(step);
      this.handleEvents(step);
      const { hover } = this.events.router;
      settleHover(this.#scene, hover);
      if (this.#scene.bindings?.run()) settleHover(this.#scene, hover);
      hover.age();
      const changed = this.windows.simpleRedraw();
      this.windows.disposePopped();
      this.#report.changed ||= changed;
      this.#tell('onFrame', step, changed);
    } finally {
      this.#leave();
    }
  }

  /** Lets `ms` pass for timers, dispatches the queue to the lists, and then ticks. */
  handleEvents(ms = 0): void {
    this.#faults.enter();
    try {
      this.#stage.time += ms;
      runTasks(this.#scene.tasks, ms);
      this.#drain();
      this.events.router.tick(ms);
      this.#scene.frame++;
    } finally {
      this.#faults.rethrow();
    }
  }

  /** Hands the frame to the host. */
  present(): void {
    const report = this.#report;
    const { hover } = this.events.router;
    if (this.host.present) {
      const hovered = hover.front?.receiver;
      report.cursor = hovered instanceof Widget ? optionValues<Widget>(hovered).cursor : undefined;
      report.textField = this.#textField();
      report.scale = this.#scale;
      if (report.changed && (report.frosts || this.#scene.frosted.size > 0)) report.frosts = frostsOf(this.#scene);
      this.host.present(report);
    }
    report.changed = false;
  }

  /** Waits just long enough to hold `fps`, without drift. */
  framerateDelay(): Promise<void> {
    return this.#clock.wait(this.#fps);
  }

  /** Runs `action` at the start of the next frame. This is how a worker's or a socket's message gets in. */
  post(action: () => void): void {
    checkFunction('Engine', 'post', action);
    this.#posted.push(action);
  }

  /**
   * Dispatches an event now, after any that are queued, and says whether the interface took it. That lets a page decide
   * about the browser's default while it still can. Within a frame the event is queued instead, and counts as taken.
   */
  deliver(event: RawInput): boolean {
    this.input.push(event);
    if (this.#inFrame) return true;
    this.#enter();
    try {
      return this.#drain();
    } finally {
      this.#leave();
    }
  }

  /** Adds an observer, and returns the function that removes it. */
  observe(observer: EngineObserver): () => void {
    this.#observers = [...this.#observers, observer];
    return (): void => {
      this.#observers = this.#observers.filter((other) => other !== observer);
    };
  }

  /** Stops the loop, and disposes of every window, the overlay's widgets and the host. */
  dispose(): void {
    this.stop();
    this.#disposed = true;
    // No frame will come to play a transition.
    this.#stage.reducedMotion = true;
    this.windows.popWindows(this.windows.count);
    this.windows.disposePopped();
    // What is left on the screen is the pictures of windows that were leaving.
    this.#scene.screen.eachChild(({ receiver }) => receiver.dispose());
    this.#stage.overlay.disposeChildren();
    this.#tell('onDispose');
    this.#observers = [];
    this.host.dispose?.();
  }

  readonly #push = (event: RawInput): void => this.input.push(event);

  /** Calls every observer, whatever the others throw. It allocates nothing, because it runs in idle frames. */
  #tell(method: keyof EngineObserver, first?: unknown, second?: unknown): void {
    const observers = this.#observers;
    this.#faults.enter();
    for (let at = 0; at < observers.length; at++) {
      try {
        this.#faults.watch(observers[at]?.[method]?.(first as never, second as never));
      } catch (error) {
        this.#faults.report(error);
      }
    }
    this.#faults.rethrow();
  }

  /** Answers a shortcut that no widget has taken, and says whether that moved the focus. */
  #navigate(event: ShortcutInput): boolean {
    for (const node of this.#scene.lists.listenersOf(Events.KEYBOARD) as WidgetNode[])
      if (node.greyed && node.options.shortcut === event.shortcut) node.receiver.reportFeedback('refuse');
    const top = this.windows.topWindow();
    if (!top?.navigable || nodeOf(top).space?.isSeen === false) return false;
    const leaves = (): boolean => !isModal(this.windows) && this.host.passFocusOn?.() === true;
    return this.#faults.guard(() => moveFocus(top, event, leaves)) === true;
  }

  #passPressOn(press: RawPointerButton): void {
    const event = { ...press, x: press.x * this.#scale, y: press.y * this.#scale };
    this.host.passPressOn?.(event);
    this.#faults.guard(() => this.#options.onUnhandled?.(event));
  }

  #textField(): TextFieldState | undefined {
    const { focused } = this.events;
    if (!(focused instanceof Widget) || !focused.inputEnabled) return undefined;
    const field = focused.describeTextField();
    return field && { ...field, caret: screenBounds(focused, field.caret) };
  }

  #checkOutsideFrame(): void {
    if (this.#inFrame)
      throw new BanneretError('FRAME_REENTERED', 'A frame was started inside a frame; use engine.post() instead.');
  }

  #enter(): void {
    this.#checkOutsideFrame();
    checkNoScopeOpen();
    this.#inFrame = true;
    this.#faults.enter();
  }

  #leave(): void {
    this.#inFrame = false;
    this.#faults.rethrow();
  }

  #followHost(): void {
    const { width, height, pixelRatio, reducedMotion } = this.host;
    const stage = this.#stage;
    const { damage, screen, overlay } = this.#scene;
    const scale = this.#scale;
    stage.reducedMotion = this.#reducedMotion ?? reducedMotion ?? false;
    const resized =
      width / scale !== stage.width || height / scale !== stage.height || pixelRatio * scale !== damage.scale;
    if (resized) {
      damage.addAll();
      damage.scale = pixelRatio * scale;
      setBox(damage.screen, 0, 0, Math.round(width * pixelRatio), Math.round(height * pixelRatio));
      for (const root of [screen, overlay]) place(root, 0, 0, width / scale, height / scale);
    }
    // No event tells of new insets, so each frame asks for them.
    const safeArea = stage.service(UnsafeEdges).safeAreaOn(this.host);
    if (!resized && safeArea === stage.safeArea) return;
    stage.safeArea = safeArea;
    for (const root of [screen, overlay]) root.eachChild((child) => child.receiver.invalidateLayout());
  }

  /** Measures, lays out and paints everything again: the theme or the fonts have changed. */
  #restyle(): void {
    const { damage, screen, overlay } = this.#scene;
    damage.addAll();
    this.#scene.services.stylist.forget();
    for (const root of [screen, overlay]) restyle(root, true);
  }

  #update(ms: number): void {
    try {
      this.#faults.watch(this.#options.onUpdate?.(ms));
    } catch (error) {
      this.#faults.report(error);
    }
  }

  /** Dispatches what is queued now; what handlers queue waits for the next frame. Says whether the last event was taken. */
  #drain(): boolean {
    let taken = true;
    for (let left = this.input.length; left > 0; left--) {
      const event = this.input.shift();
      if (!event) break;
      try {
        // The event must meet what the last one, or the game, has made of the state.
        if (event.type !== 'pointermove' && !('tilt' in event)) this.#scene.bindings?.run();
        this.#tell('onInput', event);
        const fate = this.events.router.dispatch(scaledDown(event, this.#scale));
        taken = fate === 'interface';
        if (fate === 'game') this.#faults.watch(this.#options.onUnhandled?.(event));
      } catch (error) {
        this.#faults.report(error);
      }
    }
    return taken;
  }
}

function logError(error: unknown): void {
  // A page logs it as uncaught, where its error trackers hear of it. Elsewhere `reportError` is missing, or ends the process.
  if (typeof document === 'object' && typeof reportError === 'function') reportError(error);
  else console.error(error);
}

function memoryClipboard(): Clipboard {
  let held = '';
  return {
    readText: (): string => held,
    writeText: (text: string): void => {
      held = text;
    },
  };
}
