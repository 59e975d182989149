import { BanneretError } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';
import type { Widget } from '@banneret/widgets';
import { createContext, version } from 'react';
import createReconciler from 'react-reconciler';
import { DiscreteEventPriority, NoEventPriority } from 'react-reconciler/constants.js';
import type { Instance, Props, WidgetClass } from './instance';
import type { MountedTree } from './mounted-tree';

/** The one host element. Every component renders it, with its class. */
export const HOST_ELEMENT = 'banneret-widget';

export interface HostProps {
  readonly type: WidgetClass;
  readonly options: Props;
}

/** An instance, with the tree that must hear of changes to its children. */
interface Element {
  readonly tree: MountedTree;
  readonly instance: Instance;
}

type Reconciler = createReconciler.Reconciler<MountedTree, Element, never, never, never, Widget | undefined>;

let made: Reconciler | undefined;

/** React's reconciler, set up for widgets. All roots share it. */
export function reconciler(): Reconciler {
  if (made) return made;
  // The package accepts any version as a peer, so that a game which uses an older React for its page can still install it.
  if (Number.parseInt(version, 10) < 19)
    throw new BanneretError(
      'INVALID_OPTION',
      `banneret/react found React ${version}; install React 19 and its reconciler.`,
    );
  // The declared type asks for dozens of hooks for hydration and view transitions, which React calls only if they are switched on.
  made = createReconciler({ ...treeOperations(), ...scheduling(), ...unusedFeatures() } as never);
  // Fast Refresh finds its renderers by the same hook as the developer tools.
  made.injectIntoDevTools();
  return made;
}

function treeOperations(): object {
  const insert = (parent: Element, child: Element, before?: Element): void =>
    parent.tree.insert(parent.instance, child.instance, before?.instance);
  const insertAtTop = (tree: MountedTree, child: Element, before?: Element): void =>
    tree.insert(tree.top, child.instance, before?.instance);
  return {
    supportsMutation: true,
    createInstance: (name: string, { type, options }: HostProps, tree: MountedTree): Element => {
      if (name === HOST_ELEMENT) return { tree, instance: tree.createInstance(type, options) };
      throw new BanneretError(
        'INVALID_OPTION',
        `<${name}> is an element of a page, not a widget; use a component of banneret/react.`,
      );
    },
    createTextInstance: (text: string): never => {
      throw new BanneretError('INVALID_OPTION', `The text ${quote(text)} stands among widgets; put it in a <Label>.`);
    },
    shouldSetTextContent: (): boolean => false,
    appendInitialChild: (parent: Element, child: Element): void => parent.instance.insert(child.instance),
    appendChild: insert,
    insertBefore: insert,
    appendChildToContainer: insertAtTop,
    insertInContainerBefore: insertAtTop,
    removeChild: (parent: Element, child: Element): void => parent.tree.remove(parent.instance, child.instance),
    removeChildFromContainer: (tree: MountedTree, child: Element): void => tree.remove(tree.top, child.instance),
    commitUpdate: ({ instance }: Element, _name: string, _old: HostProps, { options }: HostProps): void =>
      instance.update(options),
    hideInstance: ({ instance }: Element): void => instance.suspend(true),
    unhideInstance: ({ instance }: Element): void => instance.suspend(false),
    resetAfterCommit: (tree: MountedTree): void => tree.commit(),
    getPublicInstance: ({ instance }: Element): Widget | null => instance.widget ?? null,
    // React calls `commitMount` for each new element by itself, so what is thrown there reaches the nearest error boundary.
    finalizeInitialChildren: (): boolean => true,
    commitMount: ({ instance }: Element): void => {
      if (instance.failure) throw instance.failure[0];
    },
  };
}

function scheduling(): object {
  let priority: number = NoEventPriority;
  return {
    isPrimaryRenderer: false,
    warnsIfNotActing: false,
    supportsMicrotasks: true,
    scheduleMicrotask: (task: () => void): void => queueMicrotask(task),
    scheduleTimeout: (task: () => void, ms: number): unknown => setTimeout(task, ms),
    cancelTimeout: (timer: number): void => clearTimeout(timer),
    noTimeout: -1,
    setCurrentUpdatePriority: (next: number): void => {
      priority = next;
    },
    getCurrentUpdatePriority: (): number => priority,
    // Apart from transitions, every update is urgent, so that the next frame shows it.
    resolveUpdatePriority: (): number => priority || DiscreteEventPriority,
  };
}

/** What React asks of every renderer, and widgets have no use for. */
function unusedFeatures(): object {
  const context = {};
  const nothing = (): null => null;
  const no = (): boolean => false;
  return {
    rendererPackageName: 'banneret',
    getRootHostContext: (): object => context,
    getChildHostContext: (): object => context,
    NotPendingTransition: null,
    HostTransitionContext: createContext(null),
    prepareForCommit: nothing,
    // The parent's other children stay.
    clearContainer: nothing,
    preparePortalMount: nothing,
    detachDeletedInstance: nothing,
    getInstanceFromNode: nothing,
    trackSchedulerEvent: nothing,
    resolveEventType: nothing,
    resolveEventTimeStamp: (): number => -1.1,
    requestPostPaintCallback: nothing,
    shouldAttemptEagerTransition: no,
    maySuspendCommit: no,
    maySuspendCommitOnUpdate: no,
    maySuspendCommitInSyncRender: no,
    startSuspendingCommit: nothing,
    suspendOnActiveViewTransition: nothing,
    waitForCommitToBeReady: nothing,
    getSuspendedCommitReason: nothing,
  };
}
