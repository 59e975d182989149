import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Canvas, GifEncoder } from '@napi-rs/canvas';
import type { Driver } from 'banneret/testing';
import { AtomicFile, onDisk } from '../../../server/files/disk';
import { COUNT_MS } from '../windows/resources';
import type { Audience } from './errands';

export const FILM_FILE = 'demo.gif';
const FILM = { width: 800, height: 450 };
/** The scenes that go into the film, each with how long it stays. */
const FILMED: Record<string, number> = {
  build: 1300,
  recruit: 1300,
  'battle-report': 1600,
  'level-up': 1300,
  map: 2000,
  hero: 1500,
  spellbook: 1500,
  town: 1800,
  victory: 2000,
};
/** The film's size follows the pixels that change, so motion is filmed until this many have. */
const MOTION_PIXELS = 2_200_000;
const MOTION_FRAMES = 90;

/** Writes one PNG of each scene, the first time that it is seen, and a GIF of the best of them. */
export class Album implements Audience {
  readonly #ui: Driver;
  readonly #folder: string;
  readonly #seen = new Set<string>();
  readonly #encoder: GifEncoder;
  readonly #small: CanvasRenderingContext2D;
  readonly #developing: Promise<void>[] = [];
  #shown: Uint32Array | undefined;
  #motion = { pixels: 0, frames: 0 };

  static async open(ui: Driver, folder: string): Promise<Album> {
    onDisk(folder, 'written', () => mkdirSync(folder, { recursive: true }));
    // A folder that takes no file is reported now, and not in the middle of the game.
    new AtomicFile(join(folder, FILM_FILE)).discard();
    const { GifEncoder } = await import('@napi-rs/canvas');
    return new Album(ui, folder, new GifEncoder(FILM.width, FILM.height, { quality: 10 }));
  }

  private constructor(ui: Driver, folder: string, encoder: GifEncoder) {
    this.#ui = ui;
    this.#folder = folder;
    this.#encoder = encoder;
    this.#small = ui.host.createSurface(FILM.width, FILM.height);
  }

  get count(): number {
    return this.#seen.size;
  }

  has(scene: string): boolean {
    return this.#seen.has(scene);
  }

  see(scene: string): void {
    if (this.has(scene)) return;
    this.#seen.add(scene);
    // Counting is the slowest of what moves: a window has come in by then too.
    this.#ui.advance(0);
    this.#ui.engine.frame(COUNT_MS);
    this.#photograph(`${scene}.png`);
    const ms = FILMED[scene];
    if (ms) this.#film(ms);
  }

  wantsMotion(): boolean {
    return this.#motion.pixels < MOTION_PIXELS && this.#motion.frames < MOTION_FRAMES;
  }

  motion(ms: number): void {
    this.#ui.advance(0);
    this.#motion.pixels += this.#film(ms);
    this.#motion.frames++;
  }

  /** Waits for the pictures, writes the film if it has a frame, and says whether it did. */
  async close(): Promise<boolean> {
    await Promise.all(this.#developing);
    if (this.#shown) this.#write(FILM_FILE, this.#encoder.finish());
    return this.#shown !== undefined;
  }

  /** Encoding is a third of the demo's work, so a copy of the screen is encoded on another thread while play goes on. */
  #photograph(name: string): void {
    const { host } = this.#ui;
    const { canvas } = host.context;
    const copy = host.createSurface(canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    // The surfaces of a NodeHost are the canvas library's own.
    const written = (copy.canvas as unknown as Canvas).encode('png').then((data) => this.#write(name, data));
    // A failure is reported by `close`.
    written.catch(() => {});
    this.#developing.push(written);
  }

  /** Adds a frame in which what has not changed is transparent, and returns how many pixels have. */
  #film(delay: number): number {
    const { width, height } = FILM;
    this.#small.clearRect(0, 0, width, height);
    this.#small.imageSmoothingQuality = 'high';
    this.#small.drawImage(this.#ui.host.context.canvas, 0, 0, width, height);
    const pixels = new Uint32Array(new Uint8Array(this.#small.getImageData(0, 0, width, height).data).buffer);
    const shown = this.#shown;
    const changes = pixels.map((pixel, at) => (pixel === shown?.[at] ? 0 : pixel));
    this.#shown = pixels;
    this.#encoder.addFrame(new Uint8Array(changes.buffer), width, height, { delay });
    return changes.reduce((count, pixel) => (pixel ? count + 1 : count), 0);
  }

  #write(name: string, data: Uint8Array): void {
    const file = join(this.#folder, name);
    onDisk(file, 'written', () => writeFileSync(file, data));
  }
}
