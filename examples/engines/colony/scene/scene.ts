import * as THREE from 'three';
import type { Colony, Unit } from '../simulation/colony';
import { JOBS } from '../simulation/island';
import { type Camera, focalLength, PITCH } from './camera';
import { type Model, SUN } from './model';
import { buildings, bust, COATS, figure, ground, longship, sails } from './models';

const PAINT = new THREE.MeshBasicMaterial({ vertexColors: true });
/** The stencil lets each pixel be shaded once, however many shadows fall on it. */
const SHADOW = new THREE.MeshBasicMaterial({
  color: '#14304a',
  opacity: 0.42,
  transparent: true,
  stencilWrite: true,
  stencilRef: 1,
  stencilFunc: THREE.NotEqualStencilFunc,
  stencilZPass: THREE.ReplaceStencilOp,
});
/** Lays a shape flat on the ground, away from the sun. */
const FLATTEN = new THREE.Matrix4().makeShear(0, 0, -SUN.x / SUN.y, -SUN.z / SUN.y, 0, 0);
FLATTEN.premultiply(new THREE.Matrix4().makeScale(1, 0.001, 1).setPosition(0, 0.08, 0));

const meshOf = (model: Model): THREE.Mesh => new THREE.Mesh(model.geometry, PAINT);

/** Renders every face once, and returns what finds a colonist's. It resizes the renderer, so call it first. */
export function renderPortraits(renderer: THREE.WebGLRenderer): (unit: Unit) => HTMLCanvasElement | undefined {
  const camera = new THREE.OrthographicCamera(-1.75, 1.75, 1.65, -1.85, -5, 5);
  renderer.setSize(192, 192, false);
  const portraits = JOBS.map((job) =>
    [0, 1, 2].map((look) => {
      const mesh = meshOf(bust(job, look));
      renderer.render(mesh, camera);
      mesh.geometry.dispose();
      const canvas = Object.assign(document.createElement('canvas'), { width: 192, height: 192 });
      canvas.getContext('2d')?.drawImage(renderer.domElement, 0, 0, 192, 192);
      return canvas;
    }),
  );
  return ({ job, id }) => portraits[JOBS.indexOf(job)]?.[id % 3];
}

/** Returns what draws the colony as it is now, with a ring around one unit. */
export function createScene(renderer: THREE.WebGLRenderer, colony: Colony, view: Camera): (chosen: Unit) => void {
  const [town, mill, ship] = [meshOf(buildings()), meshOf(sails()), meshOf(longship())];
  const shadows = new THREE.Mesh(town.geometry.clone().applyMatrix4(FLATTEN), SHADOW);
  const ring = new THREE.Mesh(
    new THREE.RingGeometry(0.85, 1.1, 24).rotateX(-Math.PI / 2),
    new THREE.MeshBasicMaterial({ color: '#ffe08a' }),
  );
  const figures = [...JOBS.map((job) => figure(COATS[job], COATS[job])), figure('#c9303c', '#2b2430')];
  const crowds = figures.map((model) => new THREE.InstancedMesh(model.geometry, PAINT, 300));
  const blots = new THREE.InstancedMesh(figure('#000', '#000').geometry.applyMatrix4(FLATTEN), SHADOW, 600);
  const scene = new THREE.Scene().add(meshOf(ground()), town, mill, ship, shadows, ring, blots, ...crowds);
  const [camera, place, size] = [new THREE.PerspectiveCamera(30, 1, 10, 500), new THREE.Matrix4(), new THREE.Vector2()];
  scene.background = new THREE.Color('#175a88');
  mill.position.set(-15, 4.6, -1.8);

  const stand = (crowd: THREE.InstancedMesh, units: Unit[], hop: number): void => {
    crowd.count = Math.min(units.length, crowd.instanceMatrix.count);
    for (const [at, { x, z, id }] of units.slice(0, crowd.count).entries())
      crowd.setMatrixAt(at, place.makeTranslation(x, hop * Math.abs(Math.sin(colony.time * 6 + id)), z));
    crowd.instanceMatrix.needsUpdate = true;
    crowd.frustumCulled = false;
  };

  return (chosen) => {
    for (const [at, crowd] of crowds.entries())
      stand(crowd, JOBS[at] ? colony.people.filter(({ job }) => job === JOBS[at]) : colony.raiders, 0.14);
    stand(blots, [...colony.people, ...colony.raiders], 0);
    ring.position.set(chosen.x, 0.12, chosen.z);
    mill.rotation.z = colony.time / 2;
    ship.position.set(colony.ship.x, -1.4, colony.ship.z);
    ship.lookAt(0, -1.4, 0);
    const { width, height } = renderer.getSize(size);
    camera.aspect = width / height;
    camera.fov = THREE.MathUtils.radToDeg(2 * Math.atan(height / 2 / focalLength({ width, height })));
    camera.updateProjectionMatrix();
    camera.position.set(view.x, view.distance * Math.sin(PITCH), view.z + view.distance * Math.cos(PITCH));
    camera.lookAt(view.x, 0, view.z);
    renderer.render(scene, camera);
  };
}
