import type { Point } from 'banneret';

export const WIDTH = 640;
export const HEIGHT = 400;
export const GRASS = '#3f7d4e';
export const STONE = '#e8dcc0';

/** The game that every example draws in its own way: a stone that rolls to where the player clicks. */
export class Meadow {
  readonly stone = { x: WIDTH * 0.8, y: HEIGHT * 0.8 };
  #goal: Point = { ...this.stone };
  #clicks = 0;

  /** Shows `canvas` in the page. */
  mount(canvas: HTMLCanvasElement): void {
    document.querySelector('#game')?.append(canvas);
  }

  /** Takes a click on a canvas that the page may have scaled. */
  clickOn(canvas: HTMLCanvasElement, { offsetX, offsetY }: MouseEvent): void {
    const scale = WIDTH / canvas.clientWidth;
    this.click({ x: offsetX * scale, y: offsetY * scale });
  }

  click(goal: Point): void {
    this.#goal = goal;
    document.querySelector('#clicks')?.replaceChildren(String(++this.#clicks));
  }

  step(): void {
    this.stone.x += (this.#goal.x - this.stone.x) / 8;
    this.stone.y += (this.#goal.y - this.stone.y) / 8;
  }
}
