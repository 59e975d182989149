import * as THREE from 'three';
import { seededRandom } from '../../card-game/rules/random';
import { distance, type Job, offshore, SITES, type Spot, shoreAt } from '../simulation/island';
import { Model } from './model';

export const COATS = { Farmer: '#e9b949', Forester: '#3f9e6b', Mason: '#9aa7bd', Scholar: '#9a7be8', Guard: '#3d8fe0' };
const SEA = ['#d9f5ea', '#6fdcd0', '#3cc0c4', '#27a0b8', '#1d82a8', '#196a98', '#175a88'];
const ROOFS = ['#c8553d', '#d9743f', '#3f6f8f', '#b5483a'];
const LEAVES = ['#e8963a', '#d9622f', '#f0bd45', '#7fae45'];
const [TIMBER, PLASTER, ROCK] = ['#6b4630', '#f6e7c8', '#9a9aa6'];

/** Rings that follow the shore: flat land, a bank, the beach, and then ever deeper water. */
export function ground(): Model {
  const [model, random, steps] = [new Model(), seededRandom(3), 120];
  const inland = Array.from({ length: 13 }, (_, at) => at / 12);
  const outward = [0.7, 2.6, 3.2, 5.2, 8, 11.5, 16, 21, 27, 34, 44, 60, 90, 300];
  const rings = [...inland, ...outward].map((reach, ring) =>
    Array.from({ length: steps }, (_, at) => {
      const isLand = ring < inland.length;
      const angle = ((at + (ring % 2) / 2) / steps) * 2 * Math.PI;
      const { x, z } = shoreAt(angle, isLand ? random() - 0.5 : reach * (0.93 + 0.14 * random()));
      if (isLand) return new THREE.Vector3(x * reach, 0, z * reach);
      return new THREE.Vector3(x, reach < 1 ? -1.1 : -1.4, z);
    }),
  );
  const colorOf = (ring: number, spot: Spot): THREE.Color => {
    const out = ring - inland.length;
    const meadow = 0.5 + 0.5 * Math.sin(spot.x / 7 + 1) * Math.cos(spot.z / 6);
    const grass = new THREE.Color('#6fa845').lerp(new THREE.Color('#a9c355'), meadow);
    const color = out < -1 ? grass : new THREE.Color(['#a8794e', '#f0d9a0', ...SEA][out + 1] ?? SEA.at(-1));
    return color.multiplyScalar(0.96 + 0.08 * random());
  };
  for (let ring = 0; ring < rings.length - 1; ring++)
    for (let at = 0; at < steps; at++) {
      const corner = (out: number, on: number) => rings[ring + out]?.[(at + on) % steps] as THREE.Vector3;
      model.face(corner(0, 0), corner(0, 1), corner(1, ring % 2), colorOf(ring, corner(0, 0)));
      model.face(corner(1, 1), corner(1, 0), corner(0, 1 - (ring % 2)), colorOf(ring, corner(1, 0)));
    }
  model.cone('#d8c49a', [7, 0.04, 7], [0, 0, 0], 11);
  for (const { x, z } of Object.values(SITES))
    model.at(x / 2, z / 2, Math.atan2(x, z)).box('#cdb384', [2, 0.02, Math.hypot(x, z)]);
  model.at(SITES.Mason.x, SITES.Mason.z).cone('#b9b2a4', [7, 0.04, 7], [0, 0, 0], 9);
  for (const [at, crop] of ['#ecc452', '#8fc04a', '#dba63e', '#ecc452'].entries()) {
    const [x, z] = [(at % 2) * 8.4 - 4.2, (at >> 1) * 8 - 4];
    model.at(SITES.Farmer.x, SITES.Farmer.z, 0.35).box('#8a6238', [7.6, 0.05, 7], [x, 0, z]);
    for (let row = -3; row <= 3; row++) model.roof(crop, [0.85, 0.5, 6.5], [x + row, 0, z]);
  }
  return model;
}

function house(model: Model, roof: string): void {
  model.box(PLASTER, [2.6, 1.8, 3.4]).roof(PLASTER, [2.6, 1.3, 3.4], [0, 1.8, 0]);
  for (const side of [-1, 1]) {
    model.add(new THREE.BoxGeometry(2.3, 0.2, 3.9).rotateZ(-side * 0.78), roof, [side * 0.78, 2.45, 0]);
    model.box('#ffcf6b', [2.66, 0.55, 0.5], [0, 0.8, side * 0.8]);
  }
  model.box(TIMBER, [0.7, 1.2, 3.46]).box(ROCK, [0.5, 1.4, 0.5], [0.7, 2.2, -0.9]);
}

/** All that stands on the ground, and so casts a shadow. */
export function buildings(): Model {
  const [model, random] = [new Model(), seededRandom(8)];
  const pick = (colors: string[]): string => colors[Math.floor(random() * colors.length)] ?? '';
  house(model.at(0, -10, 1.3, 1.75), '#3f6f8f');
  for (const [at, angle] of [0.1, 0.62, 1.75, 2.3, 3.55, 5.85, -0.3, 0.15, 1.95, 2.3, 3.6, 4.3, 5.1].entries()) {
    const reach = at < 6 ? 10.5 : 17;
    house(model.at(reach * Math.cos(angle), reach * Math.sin(angle), 0.5 + (at % 2) * 1.57), pick(ROOFS));
  }
  model.at(0, 0).cone(ROCK, [1.3, 0.6, 1.3], [0, 0, 0], 8).cone('#5fd0e0', [1, 0.65, 1], [0, 0, 0], 8);
  model.at(-15, -3.5).cone(PLASTER, [1.9, 5, 1.2], [0, 0, 0], 8).cone('#c8553d', [1.6, 1.8, 0], [0, 5, 0], 8);
  const cape = shoreAt(0.05, -4.5);
  model.at(cape.x, cape.z).cone(ROCK, [2.4, 1, 2]);
  for (let at = 0; at < 4; at++)
    model.cone(at % 2 ? '#c8553d' : PLASTER, [1.6 - at * 0.15, 1.6, 1.45 - at * 0.15], [0, 1 + at * 1.6, 0], 8);
  model.cone(TIMBER, [1.5, 0.25, 1.5], [0, 7.4, 0], 8).cone('#fff0a0', [0.8, 1.1, 0.8], [0, 7.6, 0]);
  model.cone('#3f6f8f', [1.3, 1.2, 0], [0, 8.7, 0], 8);
  for (let angle = 1.5; angle < 2.1; angle += 0.022) {
    const { x, z } = shoreAt(angle, -1.6);
    model.at(x, z).cone('#94683f', [0.28, 1.4 + random() * 0.4, 0.14], [0, 0, 0], 4);
  }
  for (let at = 0; at < 7; at++) {
    const { x, z } = shoreAt(-1.12 - at * 0.13, -5);
    model.at(x, z, at, 0.8 + random() * 0.6).cone('#8d8f9f', [6, 6, 2], [0, 0, 0], 5);
    model.cone('#f4f4fa', [2, 3, 0], [0, 6, 0], 5);
  }
  for (let tries = 0; tries < 1100; tries++) {
    const spot = { x: random() * 100 - 55, z: random() * 90 - 50 };
    const near = (job: Job): boolean => distance(spot, SITES[job]) < SITES[job].radius + 2;
    const inTheWay = distance(spot, SITES.Scholar) < 20 || near('Farmer') || near('Guard');
    if (offshore(spot) > -1.5 || inTheWay || (spot.x > -3 && spot.z > -8)) continue;
    model.at(spot.x, spot.z, random() * 6, 0.75 + random() * 0.55);
    if (near('Mason') || random() < 0.08) model.ball(ROCK, 0.9, [0, 0.3, 0]).ball('#b4b2b8', 0.5, [1, 0.1, 0.4]);
    else if (random() < 0.45) model.cone(TIMBER, [0.25, 1.6, 0.2], [0, 0, 0], 4).ball(pick(LEAVES), 1.5, [0, 2.5, 0]);
    else model.cone('#2c7552', [1.4, 2.4, 0.3], [0, 0.3, 0]).cone('#38895a', [1.05, 2.3, 0], [0, 1.9, 0]);
  }
  return model;
}

export function sails(): Model {
  const model = new Model();
  for (let at = 0; at < 4; at++) {
    const sail = new THREE.BoxGeometry(0.9, 3, 0.08).translate(0.3, 1.9, 0).rotateZ((at * Math.PI) / 2);
    model.add(sail, '#fffaf0', [0, 0, 0]);
  }
  return model;
}

export function longship(): Model {
  const model = new Model().add(new THREE.CylinderGeometry(1.4, 0.9, 1.2, 6).scale(1, 1, 3), TIMBER, [0, 0.4, 0]);
  for (let at = -2; at <= 2; at++) model.box(at % 2 ? PLASTER : '#c23b3b', [0.8, 3, 0.1], [at * 0.8, 2, 0.2]);
  return model.box(TIMBER, [0.2, 5.6, 0.2]).box(TIMBER, [0.3, 2.2, 0.3], [0, 0.4, 4]);
}

export function figure(coat: string, hat: string): Model {
  const body = new Model().cone(coat, [0.42, 1, 0.24], [0, 0, 0], 5).ball('#f2c49b', 0.3, [0, 1.22, 0]);
  return body.cone(hat, [0.38, 0.36, 0], [0, 1.36, 0], 5);
}

/** A colonist from the shoulders up, in one of three looks. */
export function bust(job: Job, look: number): Model {
  const skin = ['#f5c9a2', '#c98f66', '#8f5f43'][look] ?? '';
  const hair = ['#c4572a', '#3a2a24', '#d8d4cc'][look] ?? '';
  const model = new Model().at(0, 0, -0.3).cone(COATS[job], [1.9, 1.1, 0.8], [0, -2.1, 0], 8);
  model.cone(PLASTER, [0.85, 0.3, 0.6], [0, -1.15, 0], 8).ball(skin, 1, [0, 0, 0], 1);
  model.ball(hair, 1.08, [0, 0.1, -0.28], 1).ball(skin, 0.17, [0, -0.18, 0.98]);
  for (const side of [-1, 1]) {
    model.box('#20202c', [0.15, 0.22, 0.1], [side * 0.36, -0.08, 0.88]);
    model.box(hair, [0.34, 0.08, 0.1], [side * 0.36, 0.24, 0.86]).ball(hair, 0.36, [side * 0.85, -0.6, 0.1]);
  }
  model.box('#a8483f', [0.36, 0.07, 0.1], [0, -0.52, 0.82]);
  const hat = job === 'Guard' ? '#c5cfdd' : COATS[job];
  model.cone(job === 'Guard' ? '#e9b949' : hat, [job === 'Farmer' ? 1.7 : 1.14, 0.18, 1.1], [0, 0.42, -0.05], 9);
  return model.cone(hat, [1.08, 0.5, 0.75], [0, 0.6, -0.05], 9).cone(hat, [0.75, 0.35, 0], [0, 1.1, -0.05], 9);
}
