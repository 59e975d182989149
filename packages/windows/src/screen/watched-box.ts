import { contentBoxOf, type PageBox } from './page-display';

/** The content box of an element, for reading on every frame. Computed styles are slow, so they are read only after a change. */
export class WatchedBox {
  readonly #element: Element;
  #seen: DOMRect | undefined;
  #box: PageBox | undefined;

  /** It watches until `signal` aborts. */
  constructor(element: Element, signal: AbortSignal) {
    this.#element = element;
    // A new padding or border can leave the outer box as it was.
    const observer = new ResizeObserver(() => {
      this.#box = undefined;
    });
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  read(): PageBox {
    const before = this.#seen;
    const seen = this.#element.getBoundingClientRect();
    const { x, y, width, height } = seen;
    this.#seen = seen;
    if (!this.#box || x !== before?.x || y !== before.y || width !== before.width || height !== before.height)
      this.#box = contentBoxOf(this.#element);
    return this.#box;
  }
}
