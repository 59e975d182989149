import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Driver, MouseButton } from './driver';

/** A page in any of the browsers. */
export class Tab {
  readonly #heldButtons = new Set<MouseButton>();
  readonly #heldKeys = new Set<string>();

  constructor(readonly driver: Driver) {}

  /** Loads a page in a viewport of 700 × 600, with nothing held down and the pointer in the far corner. */
  async load(url: string) {
    for (const button of this.#heldButtons) await this.mouse.up(button);
    for (const key of this.#heldKeys) await this.keyboard.up(key);
    await this.resize(700, 600);
    await this.mouse.move(680, 580);
    await this.driver.goto(url);
  }

  /** Calls `action` in the page. Its arguments and its result travel as JSON. */
  async evaluate<Args extends unknown[], Result>(action: (...args: Args) => Result, ...args: Args) {
    const { value, error } = JSON.parse(
      await this.driver.run(`(async () => (${action})(...${JSON.stringify(args)}))()
        .then((value) => JSON.stringify({ value }))
        .catch((error) => JSON.stringify({ error: error + '\\n' + error?.stack }))`),
    );
    if (error) throw new Error(error);
    return value as Awaited<Result>;
  }

  readonly mouse = {
    move: (x: number, y: number) => this.driver.move(x, y),
    down: (button: MouseButton = 'left') => {
      this.#heldButtons.add(button);
      return this.driver.button('down', button);
    },
    up: (button: MouseButton = 'left') => {
      this.#heldButtons.delete(button);
      return this.driver.button('up', button);
    },
    click: async (x: number, y: number, button: MouseButton = 'left') => {
      await this.mouse.move(x, y);
      await this.mouse.down(button);
      await this.mouse.up(button);
    },
    doubleClick: (x: number, y: number) => this.driver.doubleClick(x, y),
    wheel: (dx: number, dy: number) => this.driver.wheel(dx, dy),
  };

  readonly keyboard = {
    down: (key: string) => {
      this.#heldKeys.add(key);
      return this.driver.key('down', key);
    },
    up: (key: string) => {
      this.#heldKeys.delete(key);
      return this.driver.key('up', key);
    },
    /** Presses a key such as `Enter`, or a chord such as `Control+a`. */
    press: async (chord: string) => {
      const keys = chord.split(/\+(?=.)/);
      for (const key of keys) await this.keyboard.down(key);
      for (const key of keys.reverse()) await this.keyboard.up(key);
    },
    type: async (text: string) => {
      for (const character of text) await this.keyboard.press(character === '\n' ? 'Enter' : character);
    },
  };

  resize(width: number, height: number) {
    return this.driver.resize(width, height);
  }

  /** Takes a screenshot, and gives the colour of any of its device pixels as `#rrggbb`. */
  async screenshot() {
    const image = await loadImage(Buffer.from(await this.driver.screenshot()));
    const ctx = createCanvas(image.width, image.height).getContext('2d');
    ctx.drawImage(image, 0, 0);
    const { data } = ctx.getImageData(0, 0, image.width, image.height);
    return (x: number, y: number) => {
      const at = (Math.floor(y) * image.width + Math.floor(x)) * 4;
      return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
    };
  }
}
