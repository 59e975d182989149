import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Point, Rect, Size } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';
import { screenBounds, type Widget } from '@banneret/widgets';
import { ancestry } from '@banneret/widgets/controls';
import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Finding, FindingKind } from '../audit/findings';
import { canvasLibrary } from '../node/node-host';
import type { Driver } from './driver';

const PICTURE = { width: 720, height: 440 };
/** Under a narrower picture, the messages would not be legible. */
const LEAST_WIDTH = 250;
const SHEET_WIDTH = 2200;
/** The highest picture that is written. A longer sheet is scaled down to it. */
const MOST_HEIGHT = 16_384;
const GAP = 16;
const LINE = 17;
const MOST_MESSAGES = 8;
const FONT = '12px sans-serif';
const COLORS: Readonly<Record<FindingKind, string>> = {
  'off-screen': '#ff5252',
  covered: '#ffa726',
  'cut-text': '#ffee58',
  unreachable: '#e879f9',
  unnamed: '#4dd0e1',
};

/** One variant's picture, over its caption and its findings. */
interface Tile {
  readonly picture: Canvas;
  readonly lines: readonly (readonly [text: string, color: string])[];
  readonly width: number;
  readonly height: number;
}

/** Gathers pictures of screens with their findings marked, and lays them out as one. Each step starts a row. */
export class ContactSheet {
  readonly #steps = new Map<string, Tile[]>();

  add(ui: Driver, step: string, caption: string, findings: readonly Finding[]): void {
    const picture = pictureOf(ui);
    const ctx = picture.getContext('2d');
    ctx.font = FONT;
    const zoom = picture.width / ui.engine.stage.width;
    shadeUnsafeEdges(ctx, ui, zoom);
    for (const [at, finding] of findings.entries()) mark(ctx, finding, at + 1, zoom);
    const width = Math.max(LEAST_WIDTH, picture.width);
    const messages = findings
      .slice(0, MOST_MESSAGES)
      .flatMap(({ kind, message }, at) =>
        wrap(ctx, `${at + 1}. ${message}`, width).map((line) => [line, COLORS[kind]] as const),
      );
    const more =
      findings.length > MOST_MESSAGES ? [[`and ${findings.length - MOST_MESSAGES} more`, '#ffffff'] as const] : [];
    const lines = [[caption, findings.length > 0 ? '#ffffff' : '#9aa3b2'] as const, ...messages, ...more];
    const tile = { picture, lines, width, height: picture.height + lines.length * LINE };
    this.#steps.set(step, [...(this.#steps.get(step) ?? []), tile]);
  }

  async save(file: string): Promise<void> {
    const placed = this.#layOut();
    const width = Math.max(...placed.map(([tile, { x }]) => x + tile.width)) + GAP;
    const height = Math.max(...placed.map(([tile, { y }]) => y + tile.height)) + GAP;
    const zoom = Math.min(1, MOST_HEIGHT / height);
    const canvas = canvasLibrary().createCanvas(Math.ceil(width * zoom), Math.ceil(height * zoom));
    const ctx = canvas.getContext('2d');
    ctx.fillStyle = '#000000';
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    ctx.scale(zoom, zoom);
    ctx.font = FONT;
    for (const [{ picture, lines }, { x, y }] of placed) {
      ctx.drawImage(picture, x, y);
      for (const [at, [text, color]] of lines.entries()) {
        ctx.fillStyle = color;
        ctx.fillText(text, x, y + picture.height + (at + 1) * LINE - 3);
      }
    }
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await canvas.encode('png'));
  }

  #layOut(): [Tile, Point][] {
    const placed: [Tile, Point][] = [];
    let [x, y, bottom] = [0, 0, 0];
    for (const tiles of this.#steps.values()) {
      for (const [at, tile] of tiles.entries()) {
        if (at === 0 || x + tile.width > SHEET_WIDTH) [x, y] = [GAP, bottom + GAP];
        placed.push([tile, { x, y }]);
        x += tile.width + GAP;
        bottom = Math.max(bottom, y + tile.height);
      }
    }
    return placed;
  }
}

/** The screen, made small, on a grey that stands for the game. */
function pictureOf(ui: Driver): Canvas {
  ui.advance(0);
  const { canvas } = ui.host;
  const zoom = Math.min(1, PICTURE.width / canvas.width, PICTURE.height / canvas.height);
  const { createCanvas } = canvasLibrary();
  const [width, height] = [Math.ceil(canvas.width * zoom), Math.ceil(canvas.height * zoom)];
  const scaled = createCanvas(width, height).getContext('2d');
  scaled.fillStyle = '#3a4150';
  scaled.fillRect(0, 0, width, height);
  scaled.imageSmoothingQuality = 'high';
  scaled.drawImage(canvas, 0, 0, width, height);
  // A canvas that has only been drawn on keeps all that was drawn, which here is a whole screen.
  const picture = createCanvas(width, height);
  picture.getContext('2d').putImageData(scaled.getImageData(0, 0, width, height), 0, 0);
  return picture;
}

function shadeUnsafeEdges(ctx: SKRSContext2D, ui: Driver, zoom: number): void {
  const { x, y, width, height } = ui.engine.stage.safeArea;
  ctx.rect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.rect(x * zoom, y * zoom, Math.ceil(width * zoom), Math.ceil(height * zoom));
  ctx.fillStyle = '#ffffff30';
  ctx.fill('evenodd');
}

/** Where a widget is marked in a picture. One that is out of a view around it, or off the screen, is marked at the nearest edge. */
export function placeOfMark(widget: Widget, zoom: number, picture: Size): Rect {
  const inPicture = (shown: Widget): Rect => {
    const { x, y, width, height } = screenBounds(shown);
    return { x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom };
  };
  const views = ancestry(widget.parent).filter(({ clip }) => clip);
  const rooms = [...views.map(inPicture), { x: 0, y: 0, width: picture.width, height: picture.height }];
  return rooms.reduce(keepWithin, inPicture(widget));
}

/** What `room` shows of `box`, with space left for a number. */
function keepWithin(box: Rect, room: Rect): Rect {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const [first, last] = [room[axis] + 1, room[axis] + room[side]];
    const from = clamp(box[axis], first, Math.max(first, last - LINE));
    return [from, Math.max(4, Math.min(box[axis] + box[side], last - 1) - from)];
  };
  const [[x, width], [y, height]] = [along('x', 'width'), along('y', 'height')];
  return { x, y, width, height };
}

/** Frames a widget and numbers it. */
function mark(ctx: SKRSContext2D, { kind, widget }: Finding, number: number, zoom: number): void {
  const { x, y, width, height } = placeOfMark(widget, zoom, ctx.canvas);
  ctx.strokeStyle = ctx.fillStyle = COLORS[kind];
  ctx.lineWidth = 2;
  ctx.strokeRect(x, y, width, height);
  ctx.fillRect(x, y, ctx.measureText(`${number}`).width + 6, 14);
  ctx.fillStyle = '#000000';
  ctx.fillText(`${number}`, x + 3, y + 11);
}

function wrap(ctx: SKRSContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && ctx.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
