import { seededRandom } from '../../card-game/rules/random';
import { type Ability, ITEMS, type Item, NAMES, TECHS, type Tech } from './catalogue';
import { distance, GOODS, type Good, JOBS, type Job, SITES, type Spot, shoreAt } from './island';

export interface Unit extends Spot {
  readonly id: number;
  readonly name: string;
  readonly raider: boolean;
  readonly talent: number;
  readonly gear: (Item | undefined)[];
  job: Job;
  /** From 0 to 100. */
  health: number;
  goal: Spot;
  /** Seconds until its next blow. */
  rest: number;
}

export type Goods = Record<Good, number>;
export type TechState = 'known' | 'studying' | 'open' | 'locked';

export const RAID_SECONDS = 50;
const STUDY_SECONDS = 12;
const BOOST_SECONDS = 8;
const LANDINGS = [0.85, -0.05, 1.4, 0.4];
const REPLIES = ['Aye, Warden.', 'We will see to it.', 'After supper, surely?', 'I shall tell the others.'];

export const skillOf = (unit: Unit): number => unit.gear.reduce((sum, item) => sum + (item?.bonus ?? 0), unit.talent);

/** The whole game. It knows no clock and no screen, and one seed with the same steps gives one story. */
export class Colony {
  readonly people: readonly Unit[];
  raiders: Unit[] = [];
  readonly ship = { x: 0, z: 0, due: RAID_SECONDS };
  readonly stock: Goods = { food: 1180, wood: 760, stone: 410, lore: 290 };
  /** What was made a minute, in each of the last sixty seconds. */
  history: readonly Goods[] = [];
  readonly bag: (Item | undefined)[] = Array.from({ length: 15 }, (_, at) => ITEMS[at]);
  known: ReadonlySet<Tech> = new Set<Tech>(TECHS.filter(({ tier, row }) => tier < 1 + ((row + 2) % 3)));
  study: { readonly tech: Tech; done: number } | undefined;
  log: readonly { readonly from: string; readonly text: string }[] = [];
  time = 0;
  speed = 1;
  /** Hears of each blow, and with a positive `change` of each healing. */
  onHealth: ((unit: Unit, change: number) => void) | undefined;
  /** Hears that somebody's job or gear has changed. */
  onWork: (() => void) | undefined;
  readonly #random: () => number;
  readonly #usedAt = new Map<Ability['id'], number>();
  #raids = 0;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    this.people = NAMES.map((name, id) => {
      const job = JOBS[[4, 0, 1, 2, 0, 3, 1, 0, 4, 2][id % 10] ?? 0] as Job;
      return this.#createUnit(id, name, job, this.#spotAt(job), false);
    });
    this.#say('Corda', 'The barley is in. Best crop in years!');
    this.#say('Dunley', 'Good seam of granite up the north face.');
    // The player arrives at a colony that has a past, just as the first raid is landing.
    this.ship.due = 56;
    while (this.time < 60) this.step(250);
  }

  get day(): number {
    return 11 + Math.floor(this.time / 60);
  }

  step(ms: number): void {
    const seconds = (Math.min(ms, 250) * this.speed) / 1000;
    const isNewSecond = Math.floor(this.time + seconds) > Math.floor(this.time);
    this.time += seconds;
    if (isNewSecond) this.#produce();
    this.#sail(seconds);
    for (const unit of [...this.people, ...this.raiders]) this.#act(unit, seconds);
    if (!this.study) return;
    this.study.done += seconds / STUDY_SECONDS;
    if (this.study.done < 1) return;
    this.known = new Set([...this.known, this.study.tech]);
    this.#say('Halwen', `We have mastered ${this.study.tech.name}.`);
    this.study = undefined;
  }

  /** Seconds until it can be used again. */
  waitFor({ id, cooldown }: Ability): number {
    return Math.max(0, (this.#usedAt.get(id) ?? -Infinity) + cooldown - this.time);
  }

  canUse(ability: Ability): boolean {
    const hasTarget = ability.id !== 'volley' || this.raiders.length > 0;
    return hasTarget && this.waitFor(ability) === 0 && this.stock[ability.good] >= ability.cost;
  }

  use(ability: Ability): void {
    if (!this.canUse(ability)) return;
    const { id, good, cost } = ability;
    this.stock[good] -= cost;
    this.#usedAt.set(id, this.time);
    if (id === 'mend') for (const unit of this.people) this.#change(unit, Math.min(40, Math.floor(100 - unit.health)));
    if (id === 'volley') for (const unit of this.raiders) this.#change(unit, -this.#roll(18, 32));
    if (id === 'beacon') for (const unit of this.raiders) this.#change(unit, -this.#roll(60, 90));
    if (id === 'beacon') this.ship.due = Math.min(RAID_SECONDS, this.ship.due + 15);
  }

  stateOf(tech: Tech): TechState {
    if (this.known.has(tech)) return 'known';
    if (this.study?.tech === tech) return 'studying';
    return tech.needs.every((need) => this.known.has(need)) ? 'open' : 'locked';
  }

  /** Pays for a study and starts it, or says why not. */
  research(tech: Tech): string | undefined {
    const missing = tech.needs.find((need) => !this.known.has(need));
    if (this.known.has(tech)) return `You know ${tech.name} already.`;
    if (missing) return `Learn ${missing.name} first.`;
    if (this.study) return `The scholars are busy with ${this.study.tech.name}.`;
    if (this.stock.lore < tech.cost) return `${tech.name} needs ${tech.cost} lore.`;
    this.stock.lore -= tech.cost;
    this.study = { tech, done: 0 };
  }

  assign(unit: Unit, job: Job): void {
    Object.assign(unit, { job, goal: this.#spotAt(job) });
    this.onWork?.();
  }

  /** Puts an item, or nothing, in a place of the bag or of somebody's gear. */
  put(item: Item | undefined, places: (Item | undefined)[], at: number): void {
    places[at] = item;
    this.onWork?.();
  }

  /** What tools add to a job, in per cent. */
  bonusOf(job: Job): number {
    return 5 * [...this.known].filter((tech) => tech.job === job).length;
  }

  chat(text: string, listener: Unit): void {
    if (!text.trim()) return;
    this.#say('You', text.trim());
    this.#say(listener.name, REPLIES[this.#roll(0, REPLIES.length - 1)] ?? '');
  }

  #say(from: string, text: string): void {
    this.log = [...this.log.slice(-49), { from, text }];
  }

  #roll(least: number, most: number): number {
    return least + Math.floor(this.#random() * (most - least + 1));
  }

  #spotAt(job: Job): Spot {
    const { x, z, radius } = SITES[job];
    const [angle, reach] = [this.#random() * 2 * Math.PI, radius * Math.sqrt(this.#random())];
    return { x: x + reach * Math.cos(angle), z: z + reach * Math.sin(angle) };
  }

  #createUnit(id: number, name: string, job: Job, spot: Spot, raider: boolean): Unit {
    return { ...spot, id, name, job, raider, talent: this.#roll(3, 12), gear: [], health: 100, goal: spot, rest: 0 };
  }

  #isBoosted(id: Ability['id']): boolean {
    return this.time - (this.#usedAt.get(id) ?? -Infinity) < BOOST_SECONDS;
  }

  #produce(): void {
    const made: Goods = { food: 0, wood: 0, stone: 0, lore: 0 };
    for (const [at, good] of GOODS.entries()) {
      const job = JOBS[at] as Job;
      const skill = this.people.reduce((sum, unit) => sum + (unit.job === job ? skillOf(unit) : 0), 0);
      const weather = 1 + 0.14 * Math.sin(this.time / (5 + at) + 2 * at) + 0.05 * Math.sin(this.time / 1.7 + at);
      const pace = (this.#isBoosted('feast') ? 1.5 : 1) * (1 + this.bonusOf(job) / 100);
      made[good] = Math.round(skill * weather * pace * (0.62 - 0.06 * at));
      this.stock[good] = Math.min(9999, this.stock[good] + made[good] / 60);
    }
    this.history = [...this.history.slice(-59), made];
  }

  #sail(seconds: number): void {
    const angle = LANDINGS[this.#raids % LANDINGS.length] ?? 0;
    const due = this.ship.due - seconds;
    Object.assign(this.ship, shoreAt(angle, 6 + due), { due });
    if (due > 0) return;
    this.ship.due = RAID_SECONDS;
    this.#raids++;
    const band = Array.from({ length: 9 }, (_, at) => {
      const spot = shoreAt(angle + (at - 4) * 0.125, -this.#roll(1, 5));
      return this.#createUnit(1000 * this.#raids + at, 'Raider', 'Guard', spot, true);
    });
    this.raiders = [...this.raiders, ...band];
    this.#say('Ara', 'Raiders on the beach! Guards, with me!');
  }

  /** A raider goes for whoever is nearest, and the guards share the raiders out. */
  #foeOf(unit: Unit): Unit | undefined {
    if (unit.raider) return this.people.reduce((a, b) => (distance(unit, a) < distance(unit, b) ? a : b));
    const fights = unit.job === 'Guard' && unit.health > 35;
    return fights ? this.raiders[Math.floor(unit.id / 5) % this.raiders.length] : undefined;
  }

  #act(unit: Unit, seconds: number): void {
    if (unit.health <= 0) return;
    const foe = this.#foeOf(unit);
    const goal = foe ?? unit.goal;
    const gap = distance(unit, goal);
    unit.rest -= seconds;
    if (!unit.raider) unit.health = Math.min(100, unit.health + seconds / 2);
    // Each keeps a distance of its own, so that a crowd stands in a ring and not on one point.
    if (gap > (foe ? (unit.raider ? 2 : 2 + (unit.id % 7)) : 0.5)) {
      const share = Math.min(1, (seconds * (foe ? 2.2 : 0.9)) / gap);
      unit.x += (goal.x - unit.x) * share;
      unit.z += (goal.z - unit.z) * share;
    } else if (!foe) unit.goal = this.#spotAt(unit.job);
    else if (unit.rest <= 0) {
      unit.rest = (unit.raider ? 2 : 4) + 4 * this.#random();
      const force = (1 + this.bonusOf('Guard') / 100) * (this.#isBoosted('rally') ? 2 : 1);
      this.#change(foe, -Math.round(unit.raider ? this.#roll(8, 18) : (1 + skillOf(unit) / 3) * force));
    }
  }

  /** A raider who falls leaves loot. A colonist is carried to the square, and recovers there. */
  #change(unit: Unit, change: number): void {
    if (change === 0) return;
    unit.health += change;
    this.onHealth?.(unit, change);
    if (unit.health > 0) return;
    if (!unit.raider) return void Object.assign(unit, this.#spotAt('Scholar'), { health: 10 });
    this.raiders = this.raiders.filter((other) => other !== unit);
    if (this.raiders.length > 0) return;
    const free = this.bag.indexOf(undefined);
    if (free >= 0) this.bag[free] = ITEMS[this.#roll(1, ITEMS.length - 1)];
    this.#say('Ara', free >= 0 ? 'The beach is ours. Their loot is in your bag.' : 'The beach is ours.');
  }
}
