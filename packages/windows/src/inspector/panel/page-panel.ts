import type { Rect } from '@banneret/dispatch';
import { isVisible, screenBounds, type Widget } from '@banneret/widgets';
import { isGiven, nodeOf } from '@banneret/widgets/internal';
import type { PageDisplay } from '../../screen/page-display';
import { DamageFlash } from '../damage-flash';
import type { Face, FaceOwner } from '../face';
import { Design } from '../model/design';
import { causeOf, History } from '../model/history';
import { rootsOf } from '../model/picking';
import { findSourceEditor } from '../source-editor';
import { DesignTab } from './design-tab';
import { button, element, icon, iconButton, setAttributes, setText } from './elements';
import { Glass, type GlassOwner } from './glass';
import { AuditTab, CodeTab, InputTab } from './reports';
import { ShadowHost } from './shadow-host';
import { TabBar } from './tab-bar';
import { TreeList } from './tree-list';
import { TrialBar } from './trial-bar';

/** How often the panel follows what the game changes by itself. */
const REFRESH_MS = 250;
/** With this much room, the tree is always shown. */
const ROOMY = '(min-width: 640px) and (min-height: 680px)';

/** The inspector in a page. It is made of elements, so it takes nothing of the engine's layout, focus or input. */
export class PagePanel implements Face, GlassOwner {
  readonly history: History;
  design: Design | undefined;
  readonly #owner: FaceOwner;
  readonly #host: ShadowHost;
  readonly #panel: HTMLElement;
  readonly #glass: Glass;
  readonly #trials: TrialBar;
  readonly #tree: TreeList;
  readonly #designTab: DesignTab;
  readonly #audit: AuditTab;
  readonly #tabs: TabBar;
  readonly #tools: Readonly<Record<'select' | 'undo' | 'redo' | 'flash' | 'fold', HTMLButtonElement>>;
  readonly #status = element('div', { class: 'status', role: 'status', 'aria-label': 'Status' });
  /** What `dispose` must call. */
  readonly #stops: (() => unknown)[] = [];
  #flash: DamageFlash | undefined;
  #pointed: Widget | undefined;
  #request: number | undefined;
  #isStale = true;
  #refreshedAt = 0;

  constructor(owner: FaceOwner, display: PageDisplay) {
    const { engine } = owner;
    const history = engine.stage.service(History);
    const update = (): void => this.#update();
    this.#owner = owner;
    this.history = history;
    this.#host = new ShadowHost(display, () => this.#rearrange());
    this.#glass = new Glass(engine, display, this);
    this.#trials = new TrialBar(owner, display.target, () => this.#freeRoom(display));
    this.#tree = new TreeList(this);
    this.#designTab = new DesignTab(history, (widget) => this.pick(widget), update);
    this.#audit = new AuditTab(engine, this);
    const input = new InputTab(engine, this, update);
    const code = new CodeTab(engine, history);
    this.#tabs = new TabBar(
      {
        Tree: { element: this.#tree.element, show: () => this.#tree.show(this.design?.widget) },
        Design: { element: this.#designTab.element, show: () => this.#designTab.show(this.design) },
        Audit: this.#audit,
        Input: { element: input.element, show: () => input.show(this.design?.widget) },
        Code: code,
      },
      () => {
        this.#audit.invalidate();
        update();
      },
    );

    this.#tools = {
      select: button({ class: 'tool select' }, () => this.#select(!this.#glass.isSelecting), icon('pick'), 'Select'),
      undo: iconButton('undo', 'Undo', () => history.undo()),
      redo: iconButton('redo', 'Redo', () => history.redo()),
      flash: iconButton('flash', 'Flash damage', () => {
        owner.flashDamage = !owner.flashDamage;
        update();
      }),
      fold: iconButton('fold', 'Fold the panel', () => this.#rearrange('folded')),
    };
    const { select, undo, redo, flash, fold } = this.#tools;
    const dock = iconButton('dock', 'Move to the other side', () => this.#rearrange('flipped'));
    const close = iconButton('close', 'Close inspector', () => owner.dispose());
    const header = element('header', {}, select, undo, redo, element('i'), flash, dock, fold, close);
    const parts = [header, this.#trials.element, this.#tabs.element, this.#status];
    // With a `tabindex`, a click between its controls keeps the keys from the game.
    this.#panel = element('section', { class: 'panel', 'aria-label': 'Inspector', lang: 'en', tabindex: -1 }, ...parts);
    if (isGiven(nodeOf(owner), 'width')) this.#panel.style.setProperty('--width', `${nodeOf(owner).options.width}px`);
    this.#host.root.append(this.#panel, this.#glass.element);
    this.#host.root.addEventListener('keydown', (event) => this.#press(event as KeyboardEvent));

    const edited = (): void => {
      this.#audit.invalidate();
      update();
    };
    history.listeners.add(edited);
    this.#stops.push(
      () => history.listeners.delete(edited),
      engine.observe({ onFrame: (_, changed) => this.#follow(changed) }),
      findSourceEditor()?.onSwap(edited) ?? (() => {}),
    );
    this.#refresh();
    if (['keyboard', 'gamepad'].includes(engine.events.inputMode)) select.focus();
  }

  roots(): Widget[] {
    return rootsOf(this.#owner.engine, [this.#owner, ...(this.#flash ? [this.#flash] : [])]);
  }

  pick(widget: Widget | undefined): void {
    if (widget === this.design?.widget) return;
    this.history.commit();
    this.design?.dispose();
    this.design = widget && new Design(this.#owner.engine, widget);
    this.#update();
  }

  point(widget: Widget | undefined): void {
    this.#pointed = widget;
    this.#mark();
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#host.dispose();
    this.history.commit();
    this.design?.dispose();
    this.#trials.dispose();
    this.#flash?.dispose();
  }

  #select(on: boolean): void {
    this.#glass.isSelecting = on;
    this.#pointed = undefined;
    if (on && this.#tabs.chosen === 'Tree') this.#tabs.choose('Design');
    // A click may come before the next frame, and must already find the glass.
    this.#mark();
    this.#update();
  }

  #press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const search = (event.target as Element).closest<HTMLInputElement>('[type=search]');
    if (event.defaultPrevented || event.isComposing || search?.value) return;
    const command = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (command === 'y' || (command === 'z' && shiftKey)) this.history.redo();
    else if (command === 'z') this.history.undo();
    else if (key !== 'Escape') return;
    else if (!this.#glass.isSelecting) this.#owner.dispose();
    else {
      this.#tools.select.focus();
      this.#select(false);
    }
    event.preventDefault();
  }

  #rearrange(toggled?: 'folded' | 'flipped'): void {
    if (toggled) this.#panel.classList.toggle(toggled);
    this.#trials.fit();
    this.#update();
  }

  #freeRoom({ size }: PageDisplay): Rect {
    const { left, top, right, bottom, width } = this.#panel.getBoundingClientRect();
    const [isSheet, isFirst] = [width >= size.width - 1, this.#panel.classList.contains('flipped')];
    if (isSheet) return { x: 0, y: isFirst ? bottom : 0, width, height: isFirst ? size.height - bottom : top };
    if (this.#panel.classList.contains('folded')) return { x: 0, y: 0, ...size };
    return { x: isFirst ? right : 0, y: 0, width: isFirst ? size.width - right : left, height: size.height };
  }

  /** Runs after each of the engine's frames. The marks keep up with every one, and the panel with a few. */
  #follow(changed: boolean): void {
    this.#isStale ||= changed;
    setAttributes(this.#host.element, { hidden: !isVisible(this.#owner) });
    this.#mark();
    if (this.#isStale && performance.now() - this.#refreshedAt > REFRESH_MS) this.#update();
  }

  /** Has the panel refreshed before the browser next paints. */
  #update(): void {
    if (!this.#owner.disposed) this.#request ??= requestAnimationFrame(() => this.#refresh());
  }

  #refresh(): void {
    const { history } = this;
    const { select, undo, redo, flash, fold } = this.#tools;
    const isFolded = this.#panel.classList.contains('folded');
    if (this.design?.widget.disposed) this.pick(undefined);
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#isStale = false;
    this.#refreshedAt = performance.now();
    setAttributes(select, { 'aria-pressed': this.#glass.isSelecting });
    setAttributes(flash, { 'aria-pressed': this.#owner.flashDamage });
    setAttributes(fold, { 'aria-pressed': isFolded });
    // A button that is really disabled would drop the focus, and the next key would go to the game.
    setAttributes(undo, { 'aria-disabled': !history.canUndo });
    setAttributes(redo, { 'aria-disabled': !history.canRedo });
    this.#showStatus();
    this.#trials.show();
    const hadFocus = this.#host.root.activeElement;
    if (!isFolded) this.#tabs.show(matchMedia(ROOMY).matches ? 'Tree' : undefined);
    if (hadFocus && !this.#host.root.activeElement?.getClientRects().length) this.#panel.focus();
    this.#mark();
  }

  /** A refused save is told for as long as it stands, since the game does not show the source until then. */
  #showStatus(): void {
    const { notice } = this.history;
    const source = findSourceEditor();
    const refusals = [source?.refusal(), notice?.isRefusal && notice.text].flatMap((it) => (it ? causeOf(it) : []));
    const usual = source ? 'Edits are saved to the source.' : 'Edits are live. Copy them from the Code tab.';
    setText(this.#status, refusals.join(' ') || (notice?.text ?? usual));
    this.#status.classList.toggle('error', refusals.length > 0);
  }

  #mark(): void {
    const { engine } = this.#owner;
    const { chosen } = this.#tabs;
    const picked = this.design?.widget;
    const findings = chosen === 'Audit' ? this.#audit.findings.map(({ widget }) => widget) : [];
    const isJudging = chosen === 'Design' && this.#designTab.isJudging;
    this.#glass.show({ picked: isJudging ? undefined : picked, pointed: this.#pointed, findings });
    const outlined = this.#glass.canMark ? undefined : (this.#pointed ?? picked);
    const flashes = (): boolean => this.#owner.flashDamage && !(this.design && this.#tabs.chosen === 'Design');
    if (flashes() || outlined) this.#flash ??= new DamageFlash(engine.stage.overlay, undefined, flashes);
    else {
      this.#flash?.dispose();
      this.#flash = undefined;
    }
    this.#flash?.outline(outlined?.stage && screenBounds(outlined));
  }
}
