import type { Projection, Size } from 'banneret';
import type { Spot } from '../simulation/island';

/** How steeply it looks down, in radians. */
export const PITCH = 0.74;
const [SIN, COS] = [Math.sin(PITCH), Math.cos(PITCH)];
const REACH = 60;

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** Pixels for each unit of the world, at a distance of one. */
export const focalLength = ({ width, height }: Size): number => 480 + 0.85 * Math.sqrt(width * height);

/** Looks north at a point of the ground. It needs no three.js, so that a test can see through it too. */
export class Camera implements Spot {
  x = 6;
  z = 8;
  distance = 80;

  lookAt({ x, z }: Spot): void {
    [this.x, this.z] = [within(x, -REACH, REACH), within(z, -REACH, REACH)];
  }

  /** Drags the ground by some pixels. */
  pan(dx: number, dy: number, screen: Size): void {
    const step = this.distance / focalLength(screen);
    this.lookAt({ x: this.x - dx * step, z: this.z - (dy * step) / SIN });
  }

  zoom(factor: number): void {
    this.distance = within(this.distance / factor, 30, 130);
  }

  /** Where a point at some height over the ground is seen. */
  project(spot: Spot, up: number, screen: Size): Projection {
    const south = spot.z - this.z;
    const depth = this.distance - south * COS - up * SIN;
    const scale = focalLength(screen) / (depth || 1);
    const [x, y] = [(spot.x - this.x) * scale, (south * SIN - up * COS) * scale];
    return { x: screen.width / 2 + x, y: screen.height / 2 + y, depth, behind: depth < 0 };
  }
}
