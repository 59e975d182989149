import { BanneretError, type Size } from '@banneret/dispatch';
import { checkFunction, checkNumber, checkObject, quote } from '@banneret/dispatch/internal';
import type { Drawable } from '../drawing/drawable';
import type { AnimationStep } from '../pictures/drawables';
import { stockSkinKeys } from '../theme/skin-parts';
import { ATLAS, type AtlasData, type Frame, groupBy, MAX_FRAMES, numberedName, type Sequence } from './atlas-data';
import { checkCount, checkFileText, refusal } from './entry';
import { type AtlasFrameOptions, type FrameSetup, frameDrawable, sizeInUnits } from './frame-drawable';
import { isGdxAtlas, readGdxAtlas } from './gdx-atlas';
import { readJsonAtlas } from './json-atlas';
import { type PageLoader, Pages } from './pages';
import { readStarlingAtlas } from './starling-atlas';

/** What {@link parseAtlas} takes. */
export interface AtlasOptions {
  /** How many times as large as the file says everything is drawn. Default 1. */
  readonly scale?: number;
  /** Whether frames are scaled without smoothing. Default: for Aseprite, and for libGDX's `Nearest` filter. */
  readonly pixelated?: boolean;
  /** Whether the pages were exported with premultiplied alpha. Default: as `pma` says, which only libGDX and Spine 4 write. */
  readonly premultiplied?: boolean;
}

/** A run of frames, for the `animation` option of a `Picture` and for its `play`. */
export interface AtlasAnimation {
  /** The frames in the order in which they show. */
  readonly steps: readonly AnimationStep[];
  /** False for an Aseprite tag with a number of repeats. */
  readonly loop: boolean;
}

/** The named pictures of a packed image. {@link parseAtlas} makes one. */
export interface Atlas {
  /** Every frame and slice, in the order of the file. */
  readonly names: readonly string[];
  /** The animations that the file declares, then the runs of frames whose names differ only by a number. */
  readonly animationNames: readonly string[];
  /** Resolves when every page has loaded. Rejects, with the page's name, if one fails or is too small. */
  readonly ready: Promise<void>;
  /** The size of a frame, upright and untrimmed, in units. */
  sizeOf(name: string): Size;
  /**
   * A frame as an icon, a skin or a picture. It is a nine-slice where the file says so. Without options it is the same object
   * each time, so a binding that asks on every frame repaints nothing.
   */
  drawable(name: string, options?: AtlasFrameOptions): Drawable;
  /** One of `animationNames`, or a run of the frames that are listed. */
  animation(name: string | readonly string[]): AtlasAnimation;
  /**
   * The `skins` of a theme. `frames` gives the frame for each key. Without it, each frame that is named after a part
   * is taken: `ui/primary-button_hover.png` for `'primaryButton:hover'`.
   */
  skins(frames?: Readonly<Record<string, string>>): Record<string, Drawable>;
}

/**
 * Reads an atlas of TexturePacker, Phaser, PixiJS, Aseprite, libGDX, Spine or Starling. The format is told from the text.
 * A list of texts, such as the files of a multipack, makes one atlas.
 *
 * Besides rotated, trimmed and padded frames, it reads scales, nine-slice borders, animations, TexturePacker's polygons, and
 * Aseprite's durations, tags and slices. Pivots are ignored. A libGDX region `run` with `index: 2` is named `run_2`. To write an
 * atlas yourself, `{ "frames": { "button": { "frame": { "x": 0, "y": 0, "w": 24, "h": 24 } } }, "meta": { "image": "ui.png" } }` is
 * enough.
 *
 * It refuses libGDX's format `Alpha`, regions that polygon packing has turned or pushed into each other, Sparrow's flipped frames,
 * TexturePacker's generic XML, an Aseprite hash whose frames share a name, a length over 32,768 pixels, and a nine-slice over 4,096.
 *
 * Aseprite counts a tag's frames within its own sprite, so where each sprite and layer starts is worked out from the frames' names.
 * With several sprites or layers, a tag means the first, and `animationNames` has a longer name for each, such as `orc (hat) #walk`.
 * A tag or a slice that could belong to two sprites throws `BAD_ATLAS` when it is asked for. With `--ignore-empty`, the time of an
 * empty frame is not in the file. Put `{tag}` in the names if you use `--frame-range`, leave out frames, or have untagged frames in
 * a shared sheet.
 *
 * A frame that is rotated, premultiplied, a polygon, a trimmed nine-slice or a small tile is copied when it is first drawn, so later
 * changes to its page do not reach it. A premultiplied page must be of the same origin, or be loaded with CORS.
 *
 * @example
 * ```ts
 * import { createCanvas } from '@napi-rs/canvas';
 * import { Button, parseAtlas } from 'banneret';
 *
 * const text = '{ "frames": { "sword": { "frame": { "x": 0, "y": 0, "w": 16, "h": 16 } } }, "meta": { "image": "ui.png" } }';
 * const atlas = parseAtlas(text, () => createCanvas(16, 16));
 * new Button({ text: 'Attack', icon: atlas.drawable('sword') });
 * ```
 */
export function parseAtlas(text: string | readonly string[], loadPage: PageLoader, options: AtlasOptions = {}): Atlas {
  checkFunction(ATLAS.name, 'the images of its pages', loadPage);
  const { scale = 1, pixelated, premultiplied } = checkObject(ATLAS.name, 'options', options);
  checkNumber(ATLAS.name, 'scale', scale, 0.01);
  const files = (Array.isArray(text) ? text : [text]).map(readAtlas);
  const all = files.flatMap((file) => file.frames);
  checkCount(ATLAS, 'frames', all.length, MAX_FRAMES);
  if (all.length === 0) throw refusal(ATLAS, 'found no frames; export the file again');
  const listed = files.flatMap((file) => file.pages);
  const pages = new Pages(ATLAS, listed, all, loadPage);
  const sequences = firstOfEachName(files.flatMap((file) => file.sequences));
  return atlasOf(firstOfEachName(all), sequences, { pages, scale, pixelated, premultiplied, sources: new Map() });
}

function readAtlas(raw: string): AtlasData {
  const text = checkFileText(ATLAS, raw);
  if (/^\s*</.test(text)) return readStarlingAtlas(text);
  if (/^\s*\{/.test(text)) return readJsonAtlas(text);
  if (isGdxAtlas(text)) return readGdxAtlas(text);
  const fix = /^\s*(info|common) /.test(text)
    ? 'give a font to parseBitmapFont'
    : 'give the text of a JSON, XML or libGDX atlas';
  throw refusal(ATLAS, `found no atlas in the text that starts ${quote(text.trimStart())}; ${fix}`);
}

function firstOfEachName<T extends { readonly name: string }>(items: readonly T[]): Map<string, T> {
  return new Map([...groupBy(items, ({ name }) => name)].map(([name, [first]]) => [name, first]));
}

/** A name without its folders, extension, case and punctuation. */
function plainName(name: string): string {
  const file = name.slice(name.lastIndexOf('/') + 1).toLowerCase();
  return file.replace(/(\.9)?\.(png|webp|gif|jpe?g|svg|psd|ase|aseprite)$/, '').replace(/[^\p{L}\d]/gu, '');
}

function missing(kind: string, name: string, known: readonly string[]): never {
  const wanted = plainName(String(name));
  const near =
    known.find((it) => plainName(it) === wanted) ?? known.find((it) => wanted && plainName(it).includes(wanted));
  const fix =
    near === undefined ? `see its ${kind === 'frame' ? 'names' : 'animationNames'}.` : `did you mean ${quote(near)}?`;
  throw new BanneretError('NOT_FOUND', `The atlas has no ${kind} ${quote(name)}; ${fix}`);
}

function atlasOf(frames: Map<string, Frame>, sequences: Map<string, Sequence>, setup: FrameSetup): Atlas {
  const names = [...frames.keys()];
  // Frames whose names differ only by a number play in its order, under what the names share: `walk` for `walk_01.png`.
  const numberOf = ({ name }: Frame): number => numberedName(name).number ?? -1;
  const numbered = [...frames.values()].filter((frame) => numberOf(frame) >= 0);
  const series = groupBy(numbered, ({ name, sharedName }) => sharedName ?? numberedName(name).stem);
  for (const [name, members] of series) {
    members.sort((a, b) => numberOf(a) - numberOf(b));
    if (members.length > 1 && !sequences.has(name)) sequences.set(name, { name, list: () => members, loop: true });
  }
  const animationNames = [...sequences.keys()];
  const frameOf = (name: string): Frame =>
    frames.get(name) ?? series.get(name)?.find((it) => it.sharedName === name) ?? missing('frame', name, names);
  const steps = new Map<Frame, AnimationStep>();
  // A frame that is asked for again has the same image and step, so a picture that is configured with its animation plays on.
  const stepOf = (frame: Frame): AnimationStep => {
    const step = steps.get(frame) ?? { image: frameDrawable(frame, setup, {}), duration: frame.duration };
    steps.set(frame, step);
    return step;
  };
  const drawable = (name: string, options?: AtlasFrameOptions): Drawable =>
    options === undefined
      ? stepOf(frameOf(name)).image
      : frameDrawable(frameOf(name), setup, checkObject('Atlas', 'options', options));
  const framesNamedAfterParts = (): Record<string, string> => {
    const byPlainName = new Map(names.map((name) => [plainName(name), name]));
    return Object.fromEntries(
      stockSkinKeys().flatMap((key) => {
        const name = byPlainName.get(plainName(key));
        return name === undefined ? [] : [[key, name]];
      }),
    );
  };
  return {
    names,
    animationNames,
    ready: setup.pages.ready,
    sizeOf: (name) => sizeInUnits(frameOf(name), setup.scale),
    drawable,
    animation(name) {
      const { list, loop } = Array.isArray(name)
        ? { list: (): readonly string[] => name, loop: true }
        : (sequences.get(name as string) ?? missing('animation', name as string, animationNames));
      return { steps: list().map((item) => stepOf(typeof item === 'object' ? item : frameOf(item))), loop };
    },
    skins: (chosen = framesNamedAfterParts()) =>
      Object.fromEntries(
        Object.entries(checkObject('Atlas', 'skins', chosen)).map(([key, name]) => [
          key,
          drawable(name, { fit: 'fill' }),
        ]),
      ),
  };
}
