import { BanneretError } from '@banneret/dispatch';
import { onDispose, type Widget } from '@banneret/widgets';
import { checkWidget } from '@banneret/widgets/internal';
import { attach, checkOptions } from '@banneret/widgets/kit';
import { type Key, type ReactNode, type ReactPortal, version } from 'react';
import { ConcurrentRoot } from 'react-reconciler/constants.js';
import { MountedTree } from './mounted-tree';
import { renderer } from './reconciler';

/** React takes 50 urgent renders in a row for a loop, so a longer chain of effects is left to its own pace. */
const MAX_HURRIED_RENDERS = 20;

/** A tree of React elements within a widget. */
export interface Root {
  /** Shows `children` in place of what it showed. The widgets are there when this returns, unless React is rendering already. */
  render(children: ReactNode): void;
  /** Disposes of its widgets and closes its windows. Disposing of the parent does so too. */
  unmount(): void;
}

/** What {@link createRoot} takes. */
export interface RootOptions {
  /** Gets an error that no boundary caught, after which the root is empty. Default: the engine's `onError`. */
  readonly onUncaughtError?: (error: unknown) => void;
  /** Gets an error that a boundary caught. Default: `console.error`. */
  readonly onCaughtError?: (error: unknown) => void;
}

/**
 * Lets React render into `parent`, after the children that it has now.
 *
 * @example
 * ```ts
 * import { WindowBase } from 'banneret';
 * import { Button, createRoot } from 'banneret/react';
 * import { createElement } from 'react';
 *
 * createRoot(new WindowBase()).render(createElement(Button, { text: 'End turn' }));
 * ```
 */
export function createRoot(parent: Widget, options: RootOptions = {}): Root {
  checkWidget('createRoot', 'its parent', parent);
  if (Number.parseInt(version, 10) < 19)
    throw new BanneretError(
      'INVALID_OPTION',
      `banneret/react found React ${version}; install React 19 and its reconciler.`,
    );
  const callback = { kind: 'callback' } as const;
  const table = { onUncaughtError: callback, onCaughtError: callback };
  const { onUncaughtError, onCaughtError = console.error } = checkOptions<RootOptions>('createRoot', table, options);
  const { react } = renderer;
  const tree = new MountedTree(parent);
  let mounted = true;
  let shown: ReactNode = null;
  const container = react.createContainer(
    tree,
    ConcurrentRoot,
    null,
    false,
    null,
    '',
    (error) => {
      shown = null;
      (onUncaughtError ?? tree.report)(error);
    },
    (error) => onCaughtError(error),
    (error) => onCaughtError(error),
    () => {},
    null,
  );
  const show = (children: ReactNode): void => {
    shown = children;
    react.updateContainerSync(children, container, null, null);
    react.flushSyncWork();
  };

  // What a click has set, and what its effects set in turn, is rendered before the next event and within the frame.
  let seen = renderer.putOff;
  let hurried = 0;
  tree.flush = (): void => {
    react.flushSyncWork();
    if (seen === renderer.putOff) hurried = 0;
    while (seen !== renderer.putOff) {
      seen = renderer.putOff;
      // An urgent render takes along the updates that React had put off, but for transitions.
      if (hurried++ < MAX_HURRIED_RENDERS) show(shown);
    }
  };

  const unmount = (): void => {
    if (!mounted) return;
    mounted = false;
    tree.close();
    show(null);
  };
  const forget = onDispose(parent, unmount);
  return {
    render(children: ReactNode): void {
      if (!mounted) throw new BanneretError('DISPOSED', `The root in ${parent} was unmounted; create a new one.`);
      show(children);
    },
    unmount(): void {
      forget();
      unmount();
    },
  };
}

/** Renders `children` into another widget, such as the overlay. They keep their place in React's tree, with its contexts and boundaries. */
export function createPortal(children: ReactNode, parent: Widget, key?: Key | null): ReactPortal {
  const tree = attach(checkWidget('createPortal', 'its parent', parent).receiver as Widget, MountedTree);
  // The reconciler's types have a portal of their own.
  return renderer.react.createPortal(children, tree, null, key?.toString()) as unknown as ReactPortal;
}
