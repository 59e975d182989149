import {
  Button,
  type ButtonOptions,
  Column,
  confirm,
  Events,
  Grid,
  type HandlerResult,
  HoldPopup,
  PASS_THROUGH,
  Panel,
  Row,
  ScrollView,
  type ShortcutInput,
  WindowBase,
} from 'banneret';
import { isExplored } from '../../../rules/fog';
import { type Position, samePosition } from '../../../rules/game-map';
import { type Hero, heroAt, heroesOf, objectAt, type Town, townAt, townsOf } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { Pack, PackOf } from '../../../rules/packs';
import type { PathStep } from '../../../rules/pathfinder';
import { counted, listOf } from '../../../rules/text';
import { ICONS } from '../art/icons';
import { type Art, drawable } from '../art/pen';
import { tileFacts } from '../map/describe-tile';
import { HeroOrders } from '../map/hero-orders';
import { MapView } from '../map/map-view';
import { Minimap } from '../map/minimap';
import { SHORTCUTS, type Shortcut } from '../preferences';
import type { SeatContext } from '../seat-context';
import { ChatDialog, showVote, Ticker } from './chat';
import { showFacts } from './facts';
import { HeroDialog } from './hero-dialog';
import { showHoldings } from './holdings';
import { SettingsDialog } from './settings-dialog';
import { SpellbookDialog } from './spellbook-dialog';
import { Readout, showTopBar } from './top-bar';
import { TownDialog } from './town-dialog';

const TOP = 44;
const SIDE = 244;
const FOOT = 30;
const SQUARE = { radius: 0 };

/** The map with all that stands around it. Every other window of a seat opens over this one. */
export class AdventureWindow extends WindowBase {
  readonly map: MapView;
  readonly minimap: Minimap;
  readonly #context: SeatContext;
  readonly #orders: HeroOrders;
  readonly #status: Readout;
  #path: readonly PathStep[] = [];

  constructor(context: SeatContext) {
    super({ used: Events.KEYBOARD });
    this.#context = context;
    this.#orders = new HeroOrders(context);
    const { engine, state, colour } = context;
    using _ = this.construction();
    const anchor = { left: 0, top: TOP, right: SIDE, bottom: FOOT };
    this.map = new MapView({
      anchor,
      engine,
      state,
      player: colour,
      onChoose: (tile) => this.#choose(tile),
      onLook: () => this.#looked(),
    });
    new HoldPopup({
      parent: this.map,
      content: (point) =>
        showFacts(
          tileFacts(
            state,
            colour,
            engine.events.inputMode === 'keyboard' ? this.map.pointed : this.map.tileAt(point),
            context.hero,
          ),
        ),
    });
    new Ticker(context, { anchor: { left: 8, bottom: FOOT + 8 } });
    showVote(context, { anchor: { left: 8, top: TOP + 8 } });
    new Panel({
      anchor: { left: 0, top: 0, right: 0 },
      height: TOP,
      padding: { left: 12, right: 12 },
      theme: SQUARE,
    }).build(() => new Row({ anchor: 'fill', gap: 16, align: 'center' }).build(() => showTopBar(context)));
    const foot = new Panel({ anchor: { left: 0, bottom: 0, right: SIDE }, height: FOOT, theme: SQUARE });
    this.#status = new Readout({
      parent: foot,
      ariaLabel: 'Hint',
      anchor: { left: 12, right: 12, centerY: 0 },
      fontSize: 13,
    });
    new Panel({ anchor: { top: TOP, right: 0, bottom: 0 }, width: SIDE, theme: SQUARE });
    const side = new Column({ anchor: { top: TOP, right: 0, bottom: 0 }, width: SIDE, padding: 6, gap: 4 });
    this.minimap = new Minimap(context, this.map, { parent: side });
    side.build(() => this.#showSide());

    context.watch(this, () => {
      const marks = this.#orders.marks();
      this.#path = marks.path ?? [];
      this.map.setMarks(marks);
      this.#looked();
    });
    this.#lookAt(context.hero?.position ?? townsOf(state, colour)[0]?.position);
    this.map.focus();
  }

  /** Plays a move that the player can see, before the state has it. */
  showMove({ hero, from, path }: PackOf<'HeroMoved'>): Promise<void> | undefined {
    const { state, colour } = this.#context;
    const seen = (tile: Position): boolean => isExplored(state, colour, tile);
    const own = state.heroes[hero]?.owner === colour;
    // The view stays where the player has it while they act themselves.
    const follow = (tile: Position): boolean => own || (!this.#context.acting && seen(tile));
    const first = path.findIndex(seen);
    if (first < 0 || !(own || this.active)) return undefined;
    return this.map.walk(hero, [from, ...path].slice(first), follow);
  }

  packApplied(pack: Pack): void {
    const { state, colour, local, hero } = this.#context;
    if (pack.type === 'HeroHired' && pack.hero.owner === colour) this.#select(pack.hero);
    if (pack.type === 'TurnStarted' && pack.player === colour) this.#lookAt(hero?.position);
    if (pack.type !== 'HeroMoved' && pack.type !== 'HeroTeleported') return;
    this.map.settle();
    const { position, owner } = entry(state.heroes, pack.hero);
    const goal = local.goalOf(pack.hero);
    if (goal && samePosition(goal, position)) local.setGoal(pack.hero, undefined);
    if (owner === colour) this.map.pointAt(position);
  }

  override sizeChanged(): void {
    this.minimap.height = Math.round(Math.min(SIDE - 20, this.height * 0.27));
  }

  override keyPressed({ shortcut }: ShortcutInput): HandlerResult {
    if (shortcut !== 'cancel') return PASS_THROUGH;
    const { hero, local } = this.#context;
    if (hero && this.map.focused && !this.#orders.aiming) local.setGoal(hero.id, undefined);
    this.#orders.aim(undefined);
    this.map.focus();
  }

  #showSide(): void {
    const context = this.#context;
    const { state, colour, local } = context;
    new ScrollView({ grow: 1, height: 0, direction: 'vertical', padding: 4 }).build(() =>
      new Column({ gap: 8 }).build(() =>
        showHoldings(
          context,
          (hero) => this.#pick(hero),
          (town) => this.#openTown(town),
        ),
      ),
    );
    const hasHero = (): boolean => context.hero !== undefined;
    const withHero = (act: (hero: Hero) => void) => (): void => context.hero && act(context.hero);
    new Grid({ columns: 5, gap: 4, padding: 4 }).build(() => {
      this.#tool(
        'hero',
        ICONS.helm,
        hasHero,
        withHero((hero) => context.open(new HeroDialog(context, hero))),
      );
      this.#tool(
        'town',
        ICONS.castle,
        () => townsOf(state, colour).length > 0,
        () => this.#openTown(),
      );
      this.#tool(
        'spellbook',
        ICONS.book,
        hasHero,
        withHero((hero) => context.open(new SpellbookDialog(context, hero, (spell) => this.#aim(spell)))),
      );
      const sleep = this.#tool(
        'sleep',
        ICONS.moon,
        hasHero,
        withHero((hero) => this.#toggleSleep(hero)),
        { toggle: true },
      );
      this.#tool('nextHero', ICONS.next, hasHero, () => this.#nextHero());
      this.#tool(
        'level',
        ICONS.stairs,
        () => state.map.levels.length > 1,
        () => this.#otherLevel(),
      );
      this.#tool(
        'zoomOut',
        ICONS.minus,
        () => true,
        () => this.map.zoomBy(-1),
      );
      this.#tool(
        'zoomIn',
        ICONS.plus,
        () => true,
        () => this.map.zoomBy(1),
      );
      this.#tool(
        'chat',
        ICONS.speech,
        () => true,
        () => context.open(new ChatDialog(context)),
      );
      this.#tool(
        'settings',
        ICONS.gear,
        () => true,
        () => context.open(new SettingsDialog(context)),
      );
      const canMove = (): boolean => context.acting && this.#orders.pathOf(context.hero)[0]?.day === 0;
      this.#tool('move', ICONS.boot, canMove, () => this.#orders.walk(), { text: 'Move', columnSpan: 2 });
      this.#tool(
        'endTurn',
        undefined,
        () => context.acting,
        () => void this.#endTurn(),
        { text: 'End turn', variant: 'primary', columnSpan: 3 },
      );
      context.watch(sleep, () => {
        sleep.checked = local.isSleeping(context.hero?.id ?? '');
      });
    });
  }

  #tool(
    shortcut: Shortcut,
    icon: Art | undefined,
    usable: () => boolean,
    onClick: () => void,
    more?: ButtonOptions,
  ): Button {
    const [name] = SHORTCUTS[shortcut];
    const button = new Button({
      ariaLabel: name,
      shortcut,
      height: 42,
      ...(icon && { icon: drawable(icon) }),
      theme: { spacing: 11 },
      onClick,
      ...more,
    });
    this.#context.watch(button, () => {
      button.tooltip = `${name} (${this.#context.screen.preferences.choices.keys[shortcut]})`;
      button.setInputEnabled(usable());
    });
    return button;
  }

  #choose(tile: Position): void {
    const { state, colour, hero: selected } = this.#context;
    const [hero, town, object] = [heroAt(state, tile), townAt(state, tile), objectAt(state, tile)];
    if (this.#orders.aiming) this.#orders.choose(tile);
    else if (hero?.owner === colour && hero !== selected) this.#orders.select(hero);
    else if (town?.owner === colour && hero === selected) this.#openTown(town);
    else if (hero && hero === selected && object?.kind === 'gate') this.#orders.passGate(object.exit);
    else if (hero && hero === selected) this.#context.open(new HeroDialog(this.#context, hero));
    else this.#orders.choose(tile);
  }

  #pick(hero: Hero): void {
    const { x, y, width, height } = this.map.view;
    const { position: at } = hero;
    const inView = at.z === this.map.level && at.x >= x && at.y >= y && at.x < x + width && at.y < y + height;
    if (inView && hero === this.#context.hero) this.#context.open(new HeroDialog(this.#context, hero));
    else this.#select(hero);
  }

  #select(hero: Hero): void {
    this.#orders.select(hero);
    this.#lookAt(hero.position);
  }

  #lookAt(position: Position | undefined): void {
    if (!position) return;
    this.map.centreOn(position);
    this.map.pointAt(position);
  }

  #nextHero(): void {
    const { state, colour, local, hero } = this.#context;
    const heroes = heroesOf(state, colour);
    const at = hero ? heroes.indexOf(hero) + 1 : 0;
    const next = [...heroes.slice(at), ...heroes.slice(0, at)].find(({ id }) => !local.isSleeping(id));
    if (next) this.#select(next);
  }

  #toggleSleep({ id }: Hero): void {
    const { local, screen } = this.#context;
    local.setSleeping(id, !local.isSleeping(id));
    screen.changed();
  }

  #aim(spell: string): void {
    this.#orders.aim(spell);
    this.#lookAt(this.#context.hero?.position);
    this.map.focus();
  }

  #otherLevel(): void {
    const { x, y, width, height } = this.map.view;
    const z = (this.map.level + 1) % this.#context.state.map.levels.length;
    this.map.centreOn({ x: x + width / 2 - 0.5, y: y + height / 2 - 0.5, z });
  }

  /** Without a town, it opens the one that the selected hero stands in, or else the first that can still build. */
  #openTown(given?: Town): void {
    const context = this.#context;
    const towns = townsOf(context.state, context.colour);
    const visited = towns.find(({ position }) => context.hero && samePosition(position, context.hero.position));
    const town = given ?? visited ?? towns.find(({ builtToday }) => !builtToday) ?? towns[0];
    if (town) context.open(new TownDialog(context, town));
  }

  async #endTurn(): Promise<void> {
    const { engine, state, screen } = this.#context;
    const { day } = state;
    const idlers = screen.preferences.choices.remind ? this.#orders.idlers.map(({ name }) => name) : [];
    const question = {
      title: 'End the turn?',
      text: `${listOf(idlers)} could still move today.`,
      okText: 'End turn anyway',
    };
    if (idlers.length === 0 || (await confirm(engine, question))) await this.#context.send({ type: 'EndTurn', day });
  }

  #looked(): void {
    const { state, content, colour, hero } = this.#context;
    const { pointed } = this.map;
    const { title, lines } = tileFacts(state, colour, pointed, hero);
    const last = this.#path.at(-1);
    const { aiming } = this.#orders;
    const parts = [lines[0] ? `${title}: ${lines[0]}` : title];
    if (hero && samePosition(pointed, hero.position) && objectAt(state, pointed)?.kind === 'gate')
      parts.push('Choose the hero to pass the gate.');
    if (last && samePosition(last, pointed))
      parts.push(
        `${last.day === 0 ? 'Within reach today' : `${counted(last.day + 1, 'day')} away`}. Choose it again to set out.`,
      );
    this.#status.text = aiming ? `Choose a lit tile for ${entry(content.spells, aiming).name}.` : parts.join(' ');
    this.minimap.follow();
  }
}
