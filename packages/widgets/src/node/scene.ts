import type { EventDispatcher, Rect } from '@banneret/dispatch';
import type { Focus, Hover, Lists } from '@banneret/dispatch/internal';
import type { Damage } from '../drawing/damage';
import type { DrawingServices, Surfaces } from '../drawing/services';
import type { Looks } from '../styles/look';
import type { Theme } from '../theme/theme';
import type { FeedbackKind } from './feedback';
import type { Layers } from './layer';
import type { LayoutQueue } from './layout-queue';
import type { WidgetNode } from './node';
import type { NodeOwner } from './owner';

/** Gets the milliseconds of each frame. */
export type Task = (ms: number) => void;

/** How many bytes kept pictures may take, and how many the backdrop has. */
export interface PictureBudget {
  readonly limit: number;
  backdrop: number;
}

/** Hears of changes to what widgets paint. A back end that keeps their drawing in textures needs that. */
export interface ChangeObserver {
  /** What `node` itself paints has changed, or a part of that in its own coordinates. */
  ownChanged(node: WidgetNode, part?: Rect): void;
  /** Calls `change`, which gives `node` new looks and damages it. Most of what is drawn does not depend on them. */
  restyle(node: WidgetNode, to: Looks, change: () => void): void;
  /** Something in the tree of `node` has changed or moved. */
  treeChanged(node: WidgetNode): void;
}

/**
 * What the nodes of one engine share. It is plain data and does nothing: a change to a node leaves work here, and the
 * frame hands each pass its own part.
 */
export interface Scene {
  readonly lists: Lists;
  readonly focus: Focus;
  readonly hover: Hover;
  /** The parent of the windows. No cascade starts here: the window stack decides who listens. */
  readonly screen: WidgetNode;
  readonly overlay: WidgetNode;
  topWindow: WidgetNode | null;
  /** While a spotlight is on: the one widget outside the overlay whose tree gets keys, and is read to a screen reader. */
  spotlit?: WidgetNode | undefined;
  theme: Theme;
  /** Counts the frames. It goes up once their input has been handled, when the game's world is as it will be drawn. */
  frame: number;

  /** New children of live widgets that no scope will activate. */
  readonly pending: WidgetNode[];
  /** Subtrees that the toolkit has activated, and that wait for their place in the lists, each with the newest stamp that it took. */
  readonly latecomers: Map<WidgetNode, number>;
  /** What to call whenever the layout has settled. */
  readonly afterLayout: Set<() => void>;
  /** The nodes that wait for the style pass: before the next event, and only before the next paint. */
  readonly restyles: WidgetNode[];
  readonly restylesForPaint: WidgetNode[];
  /** Runs that pass. */
  readonly updateStyles: (painting: boolean) => void;
  readonly layout: LayoutQueue<WidgetNode>;
  /** Calls of `scrollIntoView` that wait for the layout. */
  readonly reveals: Map<WidgetNode, Rect | undefined>;
  /** The newest stamp in the lists when the overlay was last put in front. */
  overlayRaisedAt: number;
  /** Finds the focus a new place if its control has gone. */
  readonly keepPlace: () => void;
  /** Tells the engine's observers. It never throws. */
  readonly feedback: (kind: FeedbackKind, widget: NodeOwner) => void;
  readonly tasks: Set<Task>;
  /** The widgets whose `onHover` or `onFocus` was last called with `true`. */
  readonly entered: Record<'onHover' | 'onFocus', readonly WidgetNode[]>;
  /** How often the hover had changed when `onHover` was last brought up to date. */
  hoverReported: number;
  /** Set by the first binding. `run` brings bound widgets up to date, and says whether it touched any. */
  bindings?: { run(): boolean };
  /** The nodes that override `show`. */
  readonly animated: Set<WidgetNode>;
  /** The nodes that have a `backdropBlur`, and some that have just lost it or left. */
  readonly frosted: Set<WidgetNode>;
  readonly damage: Damage;
  readonly backdropDamage: Damage;
  changeObserver?: ChangeObserver | undefined;

  readonly services: DrawingServices;
  readonly surfaces: Surfaces;
  readonly budget: PictureBudget;
  /** Set as soon as the scene is made. */
  layers: Layers | null;
  /** What programs see of it: the `Stage`. */
  readonly stage: { readonly time: number; readonly reducedMotion: boolean; readonly events: EventDispatcher };
}
