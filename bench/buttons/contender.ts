import { createCanvas } from '@napi-rs/canvas';
import type { Scene } from './scene';

/** What every button reports to. One pair of functions serves them all, so that the heap shows the library alone. */
export interface Handlers {
  clicked(id: number): void;
  hovered(id: number): void;
}

/** One library, doing the scene's work in the way that its own docs advise. */
export interface Contender {
  /** Makes what outlives a screen, such as its canvas, if `destroy` takes that too. It is not timed. */
  prepare?(): void;
  /** Makes the buttons and whatever it needs to take a pointer event. It must not paint them. */
  build(scene: Scene, handlers: Handlers): void;
  move(x: number, y: number): void;
  click(x: number, y: number): void;
  repaint(): void;
  /** Changes one button's text, and submits the calls that show it. */
  relabel(id: number, text: string): void;
  /** Destroys the buttons, and leaves none of that work for later. */
  destroy(): void;
  /** The context that it paints on. */
  context(): Pick<CanvasRenderingContext2D, 'getImageData'>;
}

/** Every library paints on this canvas. */
export function makeCanvas(width: number, height: number): HTMLCanvasElement {
  return createCanvas(width, height) as unknown as HTMLCanvasElement;
}
