import { type Art, paintArt } from '../art/pen';

/** Drawings and soft spots, each rendered once for one size of tile. All lengths are device pixels. */
export class Sprites {
  readonly #createSurface: (side: number) => CanvasRenderingContext2D;
  readonly #surfaces = new Map<string, Map<string, HTMLCanvasElement>>();

  constructor(createSurface: (side: number) => CanvasRenderingContext2D) {
    this.#createSurface = createSurface;
  }

  /** Draws `art` so that it stands on the point `x`, `bottom`. */
  stand(ctx: CanvasRenderingContext2D, art: Art, x: number, bottom: number, size: number, tint = ''): void {
    const side = Math.ceil(size);
    const sprite = this.#get(art, tint, side, (surface) => paintArt(surface, art, 0, 0, side, tint || undefined));
    ctx.drawImage(sprite, Math.round(x - side / 2), Math.round(bottom - side));
  }

  /** Draws a disc of a six-digit hex colour that is solid up to `core` of its radius, and fades from there. */
  spot(ctx: CanvasRenderingContext2D, colour: string, x: number, y: number, radius: number, core: number): void {
    const half = Math.ceil(radius);
    const sprite = this.#get(colour, String(core), half * 2, (surface) => {
      const fade = surface.createRadialGradient(half, half, 0, half, half, half);
      fade.addColorStop(core, colour);
      fade.addColorStop((1 + core) / 2, `${colour}68`);
      fade.addColorStop(1, `${colour}00`);
      surface.fillStyle = fade;
      surface.fillRect(0, 0, half * 2, half * 2);
    });
    ctx.drawImage(sprite, Math.round(x) - half, Math.round(y) - half);
  }

  #get(
    kind: string,
    variant: string,
    side: number,
    draw: (surface: CanvasRenderingContext2D) => void,
  ): HTMLCanvasElement {
    let variants = this.#surfaces.get(kind);
    if (!variants) {
      variants = new Map();
      this.#surfaces.set(kind, variants);
    }
    const key = `${variant} ${side}`;
    let canvas = variants.get(key);
    if (!canvas) {
      const surface = this.#createSurface(side);
      draw(surface);
      canvas = surface.canvas;
      variants.set(key, canvas);
    }
    return canvas;
  }
}
