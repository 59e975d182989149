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
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { BrowserHost, type BrowserHostOptions } from '../browser/browser-host';
import { Engine, type EngineOptions } from '../engine/engine';
import { WindowBase } from '../stack/window-base';
import { createRoot, type Root } from './root';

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

interface Running {
  readonly engine: Engine;
  readonly window: WindowBase;
  readonly root: Root;
}

/** What is read of React's own record of a mounted component. */
interface Fiber {
  readonly return: Fiber | null;
  readonly type: { readonly $$typeof?: symbol } | null;
}

/**
 * Runs an interface in a React DOM page for as long as it is mounted, over a game's canvas or on its own. Its children see every context
 * around it, and what they throw reaches the error boundary around it.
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

function Screen({
  props,
  contexts,
}: {
  readonly props: InterfaceProps;
  readonly contexts: readonly Context<unknown>[];
}): ReactNode {
  const {
    over,
    className,
    style,
    theme = darkTheme,
    scale = 1,
    background,
    reducedMotion,
    fps = 60,
    navigable = true,
  } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  const [running, setRunning] = useState<Running>();
  const [failure, setFailure] = useState<[unknown]>();
  if (failure) throw failure[0];
  const children = contexts.reduce(
    (inner: ReactNode, context) => createElement(context, { value: useContext(context) }, inner),
    props.children,
  );

  useLayoutEffect(() => {
    latest.current = props;
  });
  useEffect(() => {
    const target = over && 'current' in over ? over.current : over;
    const element = target ? { over: target } : canvas.current && { canvas: canvas.current };
    if (!element) return;
    const started = start(element, latest, (error) => setFailure([error]));
    setRunning(started);
    return () => {
      started.engine.dispose();
      setRunning(undefined);
    };
  }, [over]);
  useLayoutEffect(() => {
    if (running) running.engine.theme = theme;
  }, [running, theme]);
  useLayoutEffect(() => {
    if (running) Object.assign(running.engine, { scale, background, reducedMotion, fps });
    if (running) running.window.navigable = navigable;
  }, [running, scale, background, reducedMotion, fps, navigable]);
  useLayoutEffect(() => {
    if (running && !running.window.disposed) running.root.render(children);
  });
  useImperativeHandle(props.ref, () => running?.engine, [running]);
  return over === undefined ? createElement('canvas', { ref: canvas, className, style }) : null;
}

function start(element: BrowserHostOptions, props: RefObject<InterfaceProps>, fail: (error: unknown) => void): Running {
  const engine = new Engine({
    ...props.current,
    host: new BrowserHost({ ...element, pageKeys: props.current.pageKeys }),
    onUpdate: (ms) => props.current.onUpdate?.(ms),
    onUnhandled: (event) => props.current.onUnhandled?.(event),
    // As in React DOM, an error in a handler is the page's, and no boundary's.
    onError: (error) => (props.current.onError ?? reportError)(error),
  });
  const window = new WindowBase();
  engine.windows.pushWindow(window);
  engine.mainLoop().catch(fail);
  return { engine, window, root: createRoot(window, { onUncaughtError: fail }) };
}
