/** A point of the island. `x` runs east and `z` south. */
export interface Spot {
  x: number;
  z: number;
}

export type Good = 'food' | 'wood' | 'stone' | 'lore';
export type Job = 'Farmer' | 'Forester' | 'Mason' | 'Scholar' | 'Guard';

export const GOODS: readonly Good[] = ['food', 'wood', 'stone', 'lore'];
export const JOBS: readonly Job[] = ['Farmer', 'Forester', 'Mason', 'Scholar', 'Guard'];

/** Where each job is done, and what it makes. */
export const SITES: Readonly<Record<Job, Spot & { radius: number; makes: Good | 'steel' }>> = {
  Farmer: { x: -22, z: 7, radius: 11, makes: 'food' },
  Forester: { x: -17, z: -19, radius: 10, makes: 'wood' },
  Mason: { x: 20, z: -15, radius: 7, makes: 'stone' },
  Scholar: { x: 0, z: 0, radius: 6, makes: 'lore' },
  Guard: { x: 7, z: 17, radius: 8, makes: 'steel' },
};

export const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.z - b.z);

/** The point that lies `beyond` the shore, at an angle from the middle of the island. */
export function shoreAt(angle: number, beyond = 0): Spot {
  const bays = 2.5 * Math.sin(3 * angle + 2) + 1.5 * Math.sin(7 * angle);
  const reach = 36 - 9 * Math.cos(angle - 0.6) + bays + beyond;
  return { x: reach * Math.cos(angle), z: reach * Math.sin(angle) };
}

/** How far a point lies out at sea. On land it is negative. */
export function offshore({ x, z }: Spot): number {
  const shore = shoreAt(Math.atan2(z, x));
  return Math.hypot(x, z) - Math.hypot(shore.x, shore.z);
}
