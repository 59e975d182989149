import type { EventDispatcher, Rect } from '@banneret/dispatch';
import type { Listener } from '@banneret/dispatch/internal';
import { Damage } from '../drawing/damage';
import { DrawingServices, type Surfaces } from '../drawing/services';
import { keepPlace, rememberPlace } from '../focus/focus-place';
import { layersOf } from '../layers/scene-layers';
import { ACTIVE, ROOT } from '../node/flags';
import { LayoutQueue } from '../node/layout-queue';
import { nodeOf, type WidgetNode } from '../node/node';
import type { Scene, Task } from '../node/scene';
import { reportCrossings } from '../passes/crossings';
import { focusAfterPress, updateFocusRing } from '../passes/focus';
import { settle } from '../passes/frame';
import { orderLists } from '../passes/list-order';
import { frostsOf } from '../passes/paint/frost';
import { darkTheme } from '../theme/theme';
import type { Clipboard, Stage } from '../widget/stage';
import { Widget } from '../widget/widget';
import { StylePass } from './style-pass';

/** What a scene takes from its engine. */
export interface SceneSetup {
  readonly events: EventDispatcher;
  readonly surfaces: Surfaces;
  readonly clipboard: Clipboard;
  readonly announce: Stage['announce'];
  readonly feedback: Scene['feedback'];
  /** The bytes that kept pictures may take. */
  readonly layerMemory: number;
}

/** The stage as its engine has it, with what the engine keeps up to date. */
export interface OwnStage extends Stage {
  time: number;
  safeArea: Rect;
  reducedMotion: boolean;
}

/** Makes the scene of one engine, with its two roots and its public face, and ties it to the engine's input. */
export function createScene(setup: SceneSetup): Scene & { readonly stage: OwnStage } {
  const { events, surfaces, clipboard, announce } = setup;
  const { router } = events;
  const { lists, focus } = router;
  const updateRing = (node: Listener | null): void => updateFocusRing(node, focus, router.mode);
  const root = (name: string): Widget => new Widget({ name, parent: null, width: 0, height: 0 });
  const [screen, overlay] = [nodeOf(root('windows')), root('overlay')];
  const damage = new Damage();
  const services = new DrawingServices(surfaces.createSurface(1, 1), { surfaces, damage, faults: lists.faults });
  const shared = new Map<object, object>();
  const tasks = new Set<Task>();
  const stage: OwnStage = {
    overlay,
    events,
    measurer: services.measurer,
    clipboard,
    announce,
    time: 0,
    safeArea: { x: 0, y: 0, width: 0, height: 0 },
    reducedMotion: false,
    get width(): number {
      return screen.width;
    },
    get height(): number {
      return screen.height;
    },
    get topWindow(): Widget | undefined {
      return scene.topWindow?.receiver as Widget | undefined;
    },
    attempt: (action) => lists.faults.guard(action),
    settle: () => settle(scene),
    service<T extends object>(type: new (stage: Stage) => T): T {
      if (!shared.has(type)) shared.set(type, new type(stage));
      return shared.get(type) as T;
    },
    get timerCount(): number {
      return tasks.size;
    },
  };
  const scene: Scene & { readonly stage: OwnStage } = {
    lists,
    focus,
    hover: router.hover,
    screen,
    overlay: nodeOf(overlay),
    topWindow: null,
    theme: darkTheme,
    frame: 0,
    pending: [],
    latecomers: new Map(),
    afterLayout: new Set(),
    restyles: [],
    restylesForPaint: [],
    updateStyles: (painting) => styles.update(painting),
    layout: new LayoutQueue(),
    reveals: new Map(),
    overlayRaisedAt: 0,
    keepPlace: () => keepPlace(scene),
    feedback: setup.feedback,
    tasks,
    entered: { onHover: [], onFocus: [] },
    hoverReported: 0,
    animated: new Set(),
    frosted: new Set(),
    damage,
    backdropDamage: new Damage(),
    services,
    surfaces,
    budget: { limit: setup.layerMemory, backdrop: 0 },
    layers: null,
    stage,
  };
  layersOf(scene);
  const styles = new StylePass(scene, router.pointers);
  damage.wholes = scene.backdropDamage.wholes = () => frostsOf(scene).map(({ bounds }) => bounds);
  screen.flags |= ROOT;
  scene.overlay.flags |= ROOT | ACTIVE;
  screen.scene = scene.overlay.scene = scene;

  router.prepare = () => settle(scene);
  router.orderLists = () => orderLists(scene);
  router.onModeChange = () => updateRing(focus.current);
  router.pointers.onPress = (pressed, blocker) => {
    focusAfterPress(pressed, focus, scene.overlay);
    // Only widgets are ever greyed.
    if (blocker?.greyed) (blocker as WidgetNode).receiver.reportFeedback('refuse');
  };
  focus.onChange = (lost, gained) => {
    rememberPlace(lost);
    updateRing(lost);
    updateRing(gained);
    reportCrossings(scene, 'onFocus', [gained]);
  };
  return scene;
}
