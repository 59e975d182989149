import type { Role, Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import { heroesOf, playerOf, type Town, townsOf } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { ArmyPlace, GameRequest, RequestOf } from '../../../rules/requests';
import type { SeatContext } from '../seat-context';
import { AdventureWindow } from '../windows/adventure-window';
import { TICKER_MS } from '../windows/ticker';
import { TownDialog } from '../windows/town-dialog';
import type { Hands } from './hands';

/** Whoever watches the autopilot. */
export interface Audience {
  /** A window, or a state of one, is on the screen. */
  see(scene: string): void;
  wantsMotion(): boolean;
  /** A frame of something that moves is on the screen, and stays for `ms`. */
  motion(ms: number): void;
}

/** The clicks or keys that make up each request, for one seat. */
export class Errands {
  readonly ui: Driver;
  readonly hands: Hands;
  readonly context: SeatContext;
  readonly #audience: Audience | undefined;

  constructor(ui: Driver, hands: Hands, context: SeatContext, audience?: Audience) {
    this.ui = ui;
    this.hands = hands;
    this.context = context;
    this.#audience = audience;
  }

  /** Throws if the windows do not send a request in the end. It knows the requests that the planner makes. */
  carryOut(request: GameRequest): void {
    const { state, content, colour } = this.context;
    switch (request.type) {
      case 'EndTurn':
        this.backToMap();
        // The day's news fades, as it would for a player who takes their time.
        this.ui.engine.frame(TICKER_MS);
        this.hands.use('endTurn');
        if (this.ui.queryByRole('alertdialog')) this.push('End turn anyway');
        return;
      case 'MoveHero':
        this.#move(request);
        break;
      case 'CastSpell':
        this.#cast(request);
        break;
      case 'Build':
        this.openTown(entry(state.towns, request.town), 'Build');
        this.push(entry(content.buildings, request.building).name);
        this.#audience?.see('build');
        this.push('Build');
        break;
      case 'Recruit':
        this.#recruit(request);
        break;
      case 'HireHero':
        this.openTown(entry(state.towns, request.town), 'Tavern');
        this.#audience?.see('tavern');
        this.push(`Hire ${playerOf(state, colour).tavern.find(({ hero }) => hero.id === request.hero)?.hero.name}`);
        break;
      case 'MoveStack':
        this.openTown(entry(state.towns, request.from.holder), 'Recruit');
        if (this.ui.queryByRole('tab', { name: 'Army' })) this.pick('tab', 'Army');
        this.hands.carry(this.#slot(request.from), this.#slot(request.to));
        break;
      default:
    }
    if (!this.context.waiting)
      throw new Error(`The windows did not send ${JSON.stringify(request)}.\n${this.ui.outline()}`);
  }

  push(name: string | RegExp): void {
    this.hands.push(this.ui.getByRole('button', { name }));
  }

  pick(role: Role, name: string): void {
    const item = this.ui.getByRole(role, { name });
    if (!item.describe()?.selected) this.hands.pick(item);
  }

  /** Closes whatever is over the map. */
  backToMap(): AdventureWindow {
    const { windows } = this.ui.engine;
    for (let open = windows.count; open > 1; open--) this.hands.dismiss();
    const adventure = windows.topWindow(AdventureWindow);
    if (!adventure) throw new Error(`The map is not on top.\n${this.ui.outline()}`);
    return adventure;
  }

  select(hero: string): void {
    const { state, colour } = this.context;
    this.backToMap();
    if (this.context.hero?.id !== hero)
      this.#pushListed(
        'Heroes',
        heroesOf(state, colour).findIndex(({ id }) => id === hero),
      );
  }

  openTown(town: Town, tab: string): void {
    const { state, colour } = this.context;
    if (this.ui.engine.windows.topWindow(TownDialog)?.town !== town) {
      this.backToMap();
      this.#pushListed('Towns', townsOf(state, colour).indexOf(town));
    }
    this.pick('tab', tab);
  }

  /** By place and not by name, because two may share one. */
  #pushListed(list: string, index: number): void {
    const card = this.ui.getAllByRole('button', { within: this.ui.getByRole('group', { name: list }) })[index];
    if (card) this.hands.push(card);
  }

  #move({ hero, path }: RequestOf<'MoveHero'>): void {
    const goal = path.at(-1);
    if (!goal) return;
    this.select(hero);
    const adventure = this.backToMap();
    this.hands.chooseTile(adventure, goal);
    if (this.context.waiting) return;
    if (this.#audience?.wantsMotion()) this.#audience.motion(450);
    this.hands.chooseTile(adventure, goal);
  }

  #cast({ hero, spell, target }: RequestOf<'CastSpell'>): void {
    const { content } = this.context;
    const { name, school } = entry(content.spells, spell);
    this.select(hero);
    this.hands.use('spellbook');
    this.pick('tab', entry(content.schools, school).name);
    for (let left = Object.keys(content.spells).length; left > 0 && !this.ui.queryByRole('button', { name }); left--)
      this.push('Next page');
    this.push(name);
    if (target) this.hands.chooseTile(this.backToMap(), target);
  }

  /** The slider starts at the most that can be had, which is what the planner buys. */
  #recruit({ town, creature, hero }: RequestOf<'Recruit'>): void {
    this.openTown(entry(this.context.state.towns, town), 'Recruit');
    this.push(entry(this.context.content.creatures, creature).name);
    if (!hero && this.ui.queryByRole('radiogroup')) this.pick('radio', 'Join the garrison');
    this.#audience?.see('recruit');
    this.push('Recruit');
  }

  #slot({ holder, slot }: ArmyPlace): Widget {
    const { heroes, towns } = this.context.state;
    return this.ui.getByRole('button', { name: `${(heroes[holder] ?? entry(towns, holder)).name}, slot ${slot + 1}` });
  }
}
