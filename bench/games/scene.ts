export const WIDTH = 1280;
export const HEIGHT = 720;
export const FONT_FAMILY = 'Arial';
/** The page behind every contender, which stands for the game. */
export const GROUND = '#18202a';
export const TEXT = '#eef1f6';
export const FACE = '#39445a';

export type ContenderName = 'html' | 'htmlLayers' | 'pixi' | 'webgl' | 'shared' | 'quads' | 'canvas' | 'kept';

/** One contender, with its scene built. */
export interface Player {
  /** Makes the changes of a frame, and submits the calls that draw it. Frames count up from 0. */
  step(frame: number): void;
  /** Runs a frame of so many milliseconds in which the game changes nothing. Only Banneret has such frames. */
  idle?(ms: number): void;
  /** How many times the widgets that stand still have been painted. */
  stillPaints?(): number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A part of the screen, of which at least `share` must have this colour. */
export interface Mark extends Box {
  readonly what: string;
  readonly color: string;
  readonly share: number;
}

/** One thing that games do, written once for each contender. */
export interface Scene {
  readonly contenders: Partial<Record<ContenderName, () => Player | Promise<Player>>>;
  /** What the screen must show after a frame. It is worked out from the scene's data, and never by a contender. */
  marks(frame: number): Mark[];
  /** Whether its changes take time, so that the marks hold only once they have ended. */
  readonly eases?: boolean;
}

/** The pixel at a point must have this colour. */
export function dot(what: string, x: number, y: number, color: string): Mark {
  return { what, x: Math.round(x), y: Math.round(y), width: 1, height: 1, color, share: 1 };
}

/** There must be text in this box. */
export function ink(what: string, box: Box): Mark {
  return { ...box, what, color: TEXT, share: 0.004 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function times<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

const SYLLABLES = 'al bor cyn dra el fen gor hal is jor kel lun mor nar os pel ran sel tor ul vin wen'.split(' ');

/** A different name for each of the first 10,648 numbers. */
export function nameOf(id: number): string {
  const { length } = SYLLABLES;
  const name = times(3, (place) => SYLLABLES[(Math.floor(id / length ** place) + place * id) % length]).join('');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Goes from 0 to `span` and back, as `distance` grows. */
export function bounce(distance: number, span: number): number {
  return span - Math.abs((distance % (2 * span)) - span);
}
