import {
  bind,
  Column,
  Events,
  type HandlerResult,
  HoldPopup,
  type KeyInput,
  PASS_THROUGH,
  Panel,
  Row,
  ScrollView,
  type ShortcutInput,
  WindowBase,
  when,
} from 'banneret';
import { isExplored } from '../../../rules/fog';
import { type Position, samePosition } from '../../../rules/game-map';
import { objectAt, townsOf } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import type { Pack, PackOf } from '../../../rules/packs';
import type { PathStep } from '../../../rules/pathfinder';
import { counted } from '../../../rules/text';
import { tileFacts } from '../map/describe-tile';
import { HeroOrders } from '../map/hero-orders';
import { MapView } from '../map/map-view';
import { Minimap } from '../map/minimap';
import type { SeatContext } from '../seat-context';
import { AdventureCommands } from './adventure-commands';
import { showFacts } from './facts';
import { showHoldings } from './holdings';
import { showAlerts, Ticker } from './ticker';
import { showToolbar } from './toolbar';
import { Readout, showTopBar } from './top-bar';
import { showVanishingButton } from './vanishing-button';
import { showVote } from './vote-panel';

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
  readonly #commands: AdventureCommands;

  constructor(context: SeatContext) {
    super({ used: Events.KEYBOARD | Events.KEY_NAME });
    this.#context = context;
    this.#orders = new HeroOrders(context);
    const { engine, state, colour } = context;
    const marks = context.derived(() => this.#orders.marks());
    using _ = this.construction();
    const anchor = { left: 0, top: TOP, right: SIDE, bottom: FOOT };
    this.map = new MapView({
      anchor,
      engine,
      state,
      player: colour,
      onChoose: (tile) => this.#commands.choose(tile),
      onLook: () => this.minimap.follow(),
    });
    bind(this.map, { marks });
    this.#commands = new AdventureCommands(context, this.#orders, this.map);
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
    new Ticker(context, { anchor: { left: 8, right: SIDE + 8, bottom: FOOT + 8 } });
    new Column({ anchor: { left: 8, right: SIDE + 8, top: TOP + 8 }, gap: 4, align: 'start' }).build((column) => {
      showVote(context);
      showAlerts(context);
      when(column, () => this.#orders.aiming, {
        create: () => showVanishingButton(context, { text: 'Cancel the spell' }, () => this.#stopAiming()),
      });
    });
    new Panel({
      anchor: { left: 0, top: 0, right: 0 },
      height: TOP,
      padding: { left: 12, right: 12 },
      theme: SQUARE,
    }).build(() => new Row({ anchor: 'fill', gap: 16, align: 'center' }).build(() => showTopBar(context)));
    const foot = new Panel({ anchor: { left: 0, bottom: 0, right: SIDE }, height: FOOT, theme: SQUARE });
    const hint = new Readout({
      parent: foot,
      ariaLabel: 'Hint',
      anchor: { left: 12, right: 12, centerY: 0 },
      fontSize: 13,
    });
    bind(hint, {
      text: context.derived(
        () => this.#hint(marks().path ?? []),
        () => this.map.pointed,
      ),
    });
    new Panel({ anchor: { top: TOP, right: 0, bottom: 0 }, width: SIDE, theme: SQUARE });
    const side = new Column({ anchor: { top: TOP, right: 0, bottom: 0 }, width: SIDE, padding: 6, gap: 4 });
    this.minimap = new Minimap(context, this.map, { parent: side });
    side.build(() => this.#showSide());
    this.#commands.lookAt(context.hero?.position ?? townsOf(state, colour)[0]?.position);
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
    if (pack.type === 'HeroHired' && pack.hero.owner === colour) this.#commands.select(pack.hero);
    if (pack.type === 'TurnStarted' && pack.player === colour) this.#commands.lookAt(hero?.position);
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
    this.#stopAiming();
  }

  override keyNamePressed({ key }: KeyInput): HandlerResult {
    const erases = (key === 'Delete' || key === 'Backspace') && this.map.focused;
    if (!erases || Object.values(this.#context.screen.preferences.choices.keys).includes(key)) return PASS_THROUGH;
    this.#orders.erasePath();
  }

  #stopAiming(): void {
    this.#orders.aim(undefined);
    this.map.focus();
  }

  #showSide(): void {
    const commands = this.#commands;
    new ScrollView({ grow: 1, height: 0, orientation: 'vertical', padding: 4 }).build(() =>
      new Column({ gap: 8 }).build(() =>
        showHoldings(
          this.#context,
          (hero) => commands.pick(hero),
          (town) => commands.openTown(town),
        ),
      ),
    );
    showToolbar(this.#context, commands);
  }

  #hint(path: readonly PathStep[]): string {
    const { state, content, colour, hero } = this.#context;
    const { pointed } = this.map;
    const last = path.at(-1);
    const approach = last && samePosition(last, pointed) ? path.at(-2) : undefined;
    const { title, lines } = tileFacts(state, colour, pointed, hero, approach);
    const { aiming } = this.#orders;
    const parts = [lines[0] ? `${title}: ${lines[0]}` : title];
    if (hero && samePosition(pointed, hero.position) && objectAt(state, pointed)?.kind === 'gate')
      parts.push('Choose the hero to pass the gate.');
    if (last && samePosition(last, pointed))
      parts.push(
        `${last.day === 0 ? 'Within reach today' : `${counted(last.day + 1, 'day')} away`}. Choose it again to set out.`,
      );
    return aiming ? `Choose a lit tile for ${entry(content.spells, aiming).name}.` : parts.join(' ');
  }
}
