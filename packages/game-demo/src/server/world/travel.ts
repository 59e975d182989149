import { guardsOf } from '../../rules/board';
import { defendersAt, monsterForce } from '../../rules/forces';
import { type Position, tileOf } from '../../rules/game-map';
import { areAllies, type Hero, type MapObject, objectAt, ownerOf } from '../../rules/game-state';
import { experienceGain, withArtifacts } from '../../rules/hero';
import { entry } from '../../rules/lookup';
import type { WalkStep } from '../../rules/movement';
import { figure } from '../../rules/text';
import type { GameContext } from '../game-context';
import type { QueryQueue } from '../query-queue';
import { fight } from './battles';
import type { Careers } from './careers';
import { lookAround, reveal } from './sight';

/** Moves heroes over the map, and plays out what they meet where they stop. */
export class Travel {
  readonly #game: GameContext;
  readonly #careers: Careers;
  readonly #queries: QueryQueue;

  constructor(game: GameContext, careers: Careers, queries: QueryQueue) {
    this.#game = game;
    this.#careers = careers;
    this.#queries = queries;
  }

  /** Takes the steps that `planWalk` gave. Defenders are fought from the tile before theirs, and guards on arrival. */
  walk(hero: Hero, steps: readonly WalkStep[]): void {
    const { state } = this.#game;
    const goal = steps.at(-1);
    if (!goal) return;
    const { position, movement } = goal;
    const path = steps.map((step) => step.position);
    let defenders = defendersAt(state, hero.owner, position);
    if (defenders) this.#move(hero, path.splice(0, path.length - 1), movement);
    for (; defenders; defenders = defendersAt(state, hero.owner, position)) {
      if (!fight(this.#game, this.#careers, hero, defenders, position)) return;
    }
    this.#move(hero, path, movement);
    for (const guard of guardsOf(state, position)) {
      if (!fight(this.#game, this.#careers, hero, monsterForce(state.content, guard), guard.position)) return;
    }
    const object = objectAt(state, position);
    if (object) this.#visit(hero, object);
  }

  /** The tile must be empty, or a town of the hero's own. */
  teleport(hero: Hero, to: Position): void {
    this.#game.sendAndApply({ type: 'HeroTeleported', hero: hero.id, to });
    this.appear(hero);
  }

  /** For a hero who has come to their tile without walking. */
  appear(hero: Hero): void {
    lookAround(this.#game, hero);
    this.#careers.study(hero);
  }

  #move(hero: Hero, path: Position[], movement: number): void {
    if (path.length === 0) {
      this.#game.sendAndApply({ type: 'SetHero', hero: hero.id, changes: { movement } });
      return;
    }
    this.#game.sendAndApply({ type: 'HeroMoved', hero: hero.id, from: hero.position, path, movement });
    lookAround(this.#game, hero, path);
  }

  #visit(hero: Hero, object: MapObject): void {
    const game = this.#game;
    const player = hero.owner;
    switch (object.kind) {
      case 'town':
      case 'mine':
        this.#claim(hero, object);
        return;
      case 'pile':
        game.sendAndApply({ type: 'PickedUp', hero: hero.id, object });
        game.sendAndApply({ type: 'ChangeResources', player, change: { [object.resource]: object.amount } });
        return;
      case 'artifact': {
        const changes = withArtifacts(game.state.content, hero, [object.artifact]);
        game.sendAndApply({ type: 'PickedUp', hero: hero.id, object });
        game.sendAndApply({ type: 'SetHero', hero: hero.id, changes });
        return;
      }
      case 'chest':
        this.#openChest(hero, object);
        return;
      case 'site':
        this.#visitSite(hero, object);
        return;
      case 'gate':
      case 'monster':
        return;
    }
  }

  #claim(hero: Hero, object: MapObject): void {
    const { state } = this.#game;
    const { position } = object;
    if (!areAllies(state, hero.owner, ownerOf(state, object))) {
      this.#game.sendAndApply({ type: 'Captured', hero: hero.id, player: hero.owner, position });
      if (object.kind === 'town') reveal(this.#game, hero.owner, [position], state.content.rules.townSight);
    }
    this.#careers.study(hero);
  }

  #openChest(hero: Hero, chest: Extract<MapObject, { kind: 'chest' }>): void {
    const { gold } = chest;
    const experience = experienceGain(this.#game.state.content, hero, chest.experience);
    this.#game.sendAndApply({ type: 'PickedUp', hero: hero.id, object: chest });
    this.#queries.ask(
      {
        kind: 'dialog',
        topic: 'chest',
        player: hero.owner,
        title: 'A buried chest',
        text: `${hero.name} digs up a chest of old coin. Keep it, or spend it on a week's drill in one afternoon?`,
        options: [`Keep ${figure(gold)} gold`, `Gain ${figure(experience)} experience`],
      },
      [
        { hero: hero.id, gold },
        { hero: hero.id, experience },
      ],
    );
  }

  #visitSite(hero: Hero, { site, position }: Extract<MapObject, { kind: 'site' }>): void {
    const { state } = this.#game;
    if (hero.visited.includes(tileOf(state.map, position))) return;
    const { stat, experience } = entry(state.content.sites, site);
    this.#game.sendAndApply({ type: 'SiteVisited', hero: hero.id, site, position });
    if (stat) {
      const stats = { ...hero.stats, [stat]: hero.stats[stat] + 1 };
      this.#game.sendAndApply({ type: 'SetHero', hero: hero.id, changes: { stats } });
    }
    if (experience) this.#careers.gain(hero, experienceGain(state.content, hero, experience));
  }
}
