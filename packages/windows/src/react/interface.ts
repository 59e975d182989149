import { darkTheme } from '@banneret/widgets';
import {
  Component,
  type Context,
  type CSSProperties,
  createElement,
  type ReactNode,
  type Ref,
  type RefObject,
  useContext,
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { BrowserHostOptions } from '../browser/browser-host';
import type { Engine, EngineOptions } from '../engine/engine';
import { Session } from './session';

/** What an {@link Interface} takes. `keys`, `guards`, `layerMemory` and `pageKeys` are read when it mounts. */
export interface InterfaceProps extends Omit<EngineOptions, 'host'>, Pick<BrowserHostOptions, 'pageKeys'> {
  /** The game's canvas, or a ref to it. Without this, it renders a canvas of its own. */
  readonly over?: HTMLElement | RefObject<HTMLElement | null> | null;
  /** For a canvas of its own. */
  readonly className?: string;
  /** For a canvas of its own. */
  readonly style?: CSSProperties;
  /** Whether Tab, the arrows and the gamepad move the focus among its children. Default true. */
  readonly navigable?: boolean;
  /** Widgets. They fill the bottom window. */
  readonly children?: ReactNode;
  /** Gets the engine, once it runs. */
  readonly ref?: Ref<Engine | undefined>;
}

/** What is read of React's own record of a mounted component. */
interface Fiber {
  readonly return: Fiber | null;
  readonly type: { readonly $$typeof?: symbol } | null;
}

/**
 * Runs an interface in a React DOM page for as long as it is mounted, over a game's canvas or on its own. Its children see every context
 * around it, and what they throw reaches the error boundary around it. While the page's `Activity` or Suspense hides it, it runs no
 * frames, and its children keep their state.
 */
export function Interface(props: InterfaceProps): ReactNode {
  return createElement(ContextFinder, { props });
}

/** A context does not cross from one renderer to another, and React lists the providers around a component only in its fibers. */
class ContextFinder extends Component<{ readonly props: InterfaceProps }> {
  declare readonly _reactInternals: Fiber;

  override render(): ReactNode {
    const contexts = new Set<Context<unknown>>();
    for (let fiber: Fiber | null = this._reactInternals; fiber; fiber = fiber.return)
      if (fiber.type?.$$typeof === Symbol.for('react.context')) contexts.add(fiber.type as Context<unknown>);
    return createElement(Screen, { props: this.props.props, contexts: [...contexts] });
  }
}

function Screen({ props, contexts }: { props: InterfaceProps; contexts: readonly Context<unknown>[] }): ReactNode {
  const { over, className, style } = props;
  const { theme = darkTheme, scale = 1, background, reducedMotion, fps = 60, navigable = true } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const kept = useRef<Session>(undefined);
  const [session, setSession] = useState<Session>();
  const [failure, setFailure] = useState<[unknown]>();
  if (failure) throw failure[0];
  const children = contexts.reduce(
    (inner: ReactNode, context) => createElement(context, { value: useContext(context) }, inner),
    props.children,
  );

  useLayoutEffect(() => {
    latest.current = props;
  });
  // An `Activity` cleans up every other kind of effect when it only hides, so this is the one that tells of an unmount.
  useInsertionEffect(() => () => queueMicrotask(() => kept.current?.dispose()), []);
  useEffect(() => {
    const target = over && 'current' in over ? over.current : over;
    const element = target ?? canvas.current ?? undefined;
    if (kept.current?.element !== element || kept.current?.engine.disposed) {
      kept.current?.dispose();
      kept.current = element && new Session(element, !target, latest, (error) => setFailure([error]));
      setSession(kept.current);
    }
    kept.current?.setHidden(false);
    return () => kept.current?.setHidden(true);
  }, [over]);
  useLayoutEffect(() => {
    session?.setPaused(false);
    return () => session?.setPaused(true);
  }, [session]);
  useLayoutEffect(() => {
    if (session) session.engine.theme = theme;
  }, [session, theme]);
  useLayoutEffect(() => {
    if (session) Object.assign(session.engine, { scale, background, reducedMotion, fps });
    if (session) session.window.navigable = navigable;
  }, [session, scale, background, reducedMotion, fps, navigable]);
  useLayoutEffect(() => session?.render(children));
  useImperativeHandle(props.ref, () => session?.engine, [session]);
  return over === undefined ? createElement('canvas', { ref: canvas, className, style }) : null;
}
