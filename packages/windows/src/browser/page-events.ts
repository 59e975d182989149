import { originOf, type Page, windowOf } from './page';

/**
 * Listens ahead of the game, wherever `target` is: in another document, or in closed shadow trees. Returns the page's `on`,
 * and a function to call when the target may have moved to another window. `undo` gets what ends the listening.
 */
export function listenInPage(target: Element, undo: (() => void)[]): [Page['on'], () => void] {
  const listeners: [string, EventListener][] = [];
  const ending = new AbortController();
  const options = { capture: true, passive: false, signal: ending.signal };
  let view = windowOf(target);
  undo.push(() => ending.abort());

  const on = <E extends Event>(types: string, listener: (event: E) => void): void => {
    const hear = (event: Event): void => {
      // From outside a closed tree, an event seems aimed at the tree's host. It is heard again when it gets inside.
      for (let root = rootOf(target); root.mode; root = rootOf(root.host)) {
        if (root.mode === 'closed' && root.host === originOf(event))
          return root.addEventListener(event.type, hear, { ...options, once: true });
      }
      listener(event as E);
    };
    for (const type of types.split(' ')) {
      listeners.push([type, hear]);
      view.addEventListener(type, hear, options);
    }
  };

  const followWindow = (): void => {
    if (view === windowOf(target)) return;
    view = windowOf(target);
    for (const [type, hear] of listeners) view.addEventListener(type, hear, options);
  };
  return [on, followWindow];
}

/** The outermost root has no `mode`. */
function rootOf(node: Node): ShadowRoot {
  return node.getRootNode() as ShadowRoot;
}
