import { BanneretError } from '@banneret/dispatch';
import { checkFunctions } from '@banneret/dispatch/internal';
import { onDispose, type Widget } from '@banneret/widgets';
import { checkWidget, EVERY_FRAME, watchersOf } from '@banneret/widgets/internal';
import type { ReactNode } from 'react';
import { ConcurrentRoot } from 'react-reconciler/constants.js';
import { MountedTree } from './mounted-tree';
import { reconciler } from './reconciler';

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
  const watchers = watchersOf(checkWidget('createRoot', 'its parent', parent));
  checkFunctions('createRoot', options, ['onUncaughtError', 'onCaughtError']);
  const report = (error: unknown): void => watchers.report(error);
  const { onUncaughtError = report, onCaughtError = console.error } = options;
  const react = reconciler();
  const tree = new MountedTree(parent, report);
  const container = react.createContainer(
    tree,
    ConcurrentRoot,
    null,
    false,
    null,
    '',
    (error) => onUncaughtError(error),
    (error) => onCaughtError(error),
    (error) => onCaughtError(error),
    () => {},
    null,
  );
  let mounted = true;
  const show = (children: ReactNode): void => {
    react.updateContainerSync(children, container, null, null);
    react.flushSyncWork();
  };
  // What a click has set is rendered within its frame, without waiting for a microtask.
  const watcher = {
    probes: [EVERY_FRAME],
    update: (): boolean => {
      try {
        react.flushSyncWork();
        tree.catchUp();
      } catch (error) {
        report(error);
      }
      return tree.takeNews();
    },
  };
  const unmount = (): void => {
    if (!mounted) return;
    mounted = false;
    watchers.delete(watcher);
    show(null);
  };
  watchers.add(watcher);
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
