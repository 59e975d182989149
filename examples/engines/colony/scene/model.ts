import * as THREE from 'three';

/** Towards the evening sun. */
export const SUN = new THREE.Vector3(-0.75, 0.72, 0.3).normalize();
const [SHADE, LIGHT] = [new THREE.Color(0.36, 0.42, 0.6), new THREE.Color(1.3, 1.14, 0.9)];

export type Triple = readonly [number, number, number];

/** Gathers shapes into one geometry, with the light baked into its colours. A pixel then costs next to nothing. */
export class Model {
  readonly #points: number[] = [];
  readonly #colors: number[] = [];
  readonly #place = new THREE.Matrix4();

  /** Says where the next shapes stand. */
  at(x: number, z: number, turn = 0, size = 1): this {
    this.#place
      .makeRotationY(turn)
      .scale(new THREE.Vector3(size, size, size))
      .setPosition(x, 0, z);
    return this;
  }

  face(a: THREE.Vector3, b: THREE.Vector3, c: THREE.Vector3, color: THREE.ColorRepresentation): void {
    const facing = new THREE.Triangle(a, b, c).getNormal(new THREE.Vector3()).dot(SUN);
    const lit = new THREE.Color(color).multiply(SHADE.clone().lerp(LIGHT, Math.max(0, 0.15 + 0.85 * facing)));
    for (const point of [a, b, c]) {
      this.#points.push(...point);
      this.#colors.push(...lit);
    }
  }

  add(shape: THREE.BufferGeometry, color: string, [x, y, z]: Triple): this {
    const points = (shape.index ? shape.toNonIndexed() : shape).translate(x, y, z).getAttribute('position');
    const corner = (at: number) => new THREE.Vector3().fromBufferAttribute(points, at).applyMatrix4(this.#place);
    for (let at = 0; at < points.count; at += 3) this.face(corner(at), corner(at + 1), corner(at + 2), color);
    return this;
  }

  /** Boxes, cones and roofs stand on their point. */
  box(color: string, size: Triple, at: Triple = [0, 0, 0]): this {
    return this.add(new THREE.BoxGeometry(...size).translate(0, size[1] / 2, 0), color, at);
  }

  cone(color: string, [foot, height, top]: Triple, at: Triple = [0, 0, 0], sides = 6): this {
    return this.add(new THREE.CylinderGeometry(top, foot, height, sides).translate(0, height / 2, 0), color, at);
  }

  roof(color: string, [width, height, depth]: Triple, at: Triple): this {
    const prism = new THREE.CylinderGeometry(1, 1, depth, 3).rotateX(-Math.PI / 2).translate(0, 0.5, 0);
    return this.add(prism.scale(width / Math.sqrt(3), height / 1.5, 1), color, at);
  }

  ball(color: string, radius: number, at: Triple, detail = 0): this {
    return this.add(new THREE.IcosahedronGeometry(radius, detail), color, at);
  }

  get geometry(): THREE.BufferGeometry {
    return new THREE.BufferGeometry()
      .setAttribute('position', new THREE.Float32BufferAttribute(this.#points, 3))
      .setAttribute('color', new THREE.Float32BufferAttribute(this.#colors, 3));
  }
}
