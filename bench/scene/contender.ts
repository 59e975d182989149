import type { Scene } from './scene';

/** What every button reports to. One pair of functions serves them all, so that the heap shows the library alone. */
export interface Handlers {
  clicked(id: number): void;
  hovered(id: number): void;
}

/** One library, doing the scene's work in the way that its own docs advise. */
export interface Contender {
  /** Makes the buttons and whatever it needs to take a pointer event. It need not paint. */
  build(scene: Scene, handlers: Handlers): void;
  move(x: number, y: number): void;
  click(x: number, y: number): void;
  repaint(): void;
  /** Changes one button's text, and submits the calls that show it. */
  relabel(id: number, text: string): void;
  /** A frame in which nothing has changed, for a library that has frames. */
  idle?(): void;
  destroy(): void;
  /** Reads pixels back, which makes the canvas do what it has put off. */
  read(x: number, y: number, width: number, height: number): ArrayLike<number>;
}

export const isBrowser = typeof document !== 'undefined';

/** Makes a canvas of the platform's kind. */
export type MakeCanvas = (width: number, height: number) => HTMLCanvasElement;

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The canvas has no 2D context.');
  return context;
}

export function readerOf(context: () => Pick<CanvasRenderingContext2D, 'getImageData'>): Contender['read'] {
  return (x: number, y: number, width: number, height: number): ArrayLike<number> =>
    context().getImageData(x, y, width, height).data;
}
