// The tabs that only tell: what the audit finds, who gets the input, and what has been edited.
import type { Widget } from '@banneret/widgets';
import { auditEngine } from '../../audit/audit';
import type { Finding } from '../../audit/findings';
import type { Engine } from '../../engine/engine';
import { entryOf, listsOf, skinNote } from '../diagnosis';
import { explainClick } from '../explain-click';
import type { History } from '../model/history';
import { button, element, fill, setText } from './elements';
import type { TreeOwner } from './tree-list';

/** A listing stops after this many lines. */
const MAX_LINES = 100;

/** A list of lines, each of which picks its widget. It is made again only when it changes, so that it keeps the focus. */
class Listing {
  readonly element = element('ul', { class: 'listing' });
  readonly #owner: TreeOwner;
  #shown: readonly unknown[] = [];

  constructor(owner: TreeOwner) {
    this.#owner = owner;
  }

  show<T>(all: readonly T[], read: (item: T) => { text: string; widget?: Widget | undefined; kind?: string }): void {
    const lines = all.slice(0, MAX_LINES).map(read);
    const shown = [all.length, ...lines.flatMap(({ text, widget }) => [text, widget])];
    if (shown.length === this.#shown.length && shown.every((it, at) => it === this.#shown[at])) return;
    this.#shown = shown;
    const items = lines.map(({ text, widget, kind }) => {
      const line = button({}, () => this.#owner.pick(widget), kind && element('b', {}, kind), kind && ' ', text);
      for (const type of ['pointerenter', 'focus']) line.addEventListener(type, () => this.#owner.point(widget));
      for (const type of ['pointerleave', 'blur']) line.addEventListener(type, () => this.#owner.point(undefined));
      return element('li', {}, line);
    });
    fill(
      this.element,
      ...items,
      all.length > MAX_LINES && element('li', { class: 'more' }, `and ${all.length - MAX_LINES} more`),
    );
  }
}

export class AuditTab {
  readonly element: HTMLElement;
  /** What the last audit found. */
  findings: readonly Finding[] = [];
  readonly #engine: Engine;
  readonly #listing: Listing;
  readonly #summary = element('h2', { role: 'status' });
  readonly #skins = element('p', { class: 'reach' });
  #isStale = true;
  #screen: readonly unknown[] = [];

  constructor(engine: Engine, owner: TreeOwner) {
    this.#engine = engine;
    this.#listing = new Listing(owner);
    const again = button({ class: 'plain' }, () => this.#run(), 'Audit again');
    const head = element(
      'div',
      { class: 'head stack' },
      element('div', { class: 'line' }, this.#summary, again),
      this.#skins,
    );
    this.element = element('div', {}, head, this.#listing.element);
  }

  /** An audit looks at every widget, so it runs again only for this, or for another size, theme or window. */
  invalidate(): void {
    this.#isStale = true;
  }

  show(): void {
    const { stage, theme } = this.#engine;
    const screen = [stage.width, stage.height, stage.topWindow, theme];
    if (this.#isStale || screen.some((it, at) => it !== this.#screen[at])) this.#run();
    this.#screen = screen;
  }

  #run(): void {
    this.#isStale = false;
    this.findings = auditEngine(this.#engine);
    const count = this.findings.length;
    setText(this.#summary, count === 0 ? 'No findings' : `${count} finding${count > 1 ? 's' : ''}`);
    setText(this.#skins, skinNote(this.#engine));
    this.#listing.show(this.findings, ({ kind, widget, message }) => ({ kind, widget, text: message }));
  }
}

export class InputTab {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #owner: TreeOwner;
  readonly #verdict = element('p', { class: 'verdict', role: 'status' });
  readonly #lists = new Map<string, readonly [section: HTMLDetailsElement, summary: HTMLElement, listing: Listing]>();

  constructor(engine: Engine, owner: TreeOwner, onChange: () => void) {
    this.#engine = engine;
    this.#owner = owner;
    this.element = element('div', {}, element('div', { class: 'head' }, this.#verdict));
    this.element.addEventListener('toggle', onChange, true);
  }

  show(picked: Widget | undefined): void {
    setText(this.#verdict, picked ? explainClick(picked) : 'Pick a widget to see whether it would get a click.');
    const lists = new Map(
      listsOf(this.#engine).map(([title, members]) => [title.split(' ')[0] ?? '', { title, members }]),
    );
    for (const name of lists.keys()) if (!this.#lists.has(name)) this.#add(name);
    for (const [name, [section, summary, listing]] of this.#lists) {
      const list = lists.get(name);
      section.hidden = !list;
      setText(summary, `${list?.title}, front first`);
      if (list && section.open) listing.show(list.members, entryOf);
    }
  }

  #add(name: string): void {
    const [summary, listing] = [element('summary'), new Listing(this.#owner)];
    const section = this.element.appendChild(element('details', {}, summary, listing.element));
    this.#lists.set(name, [section, summary, listing]);
  }
}

export class CodeTab {
  readonly element: HTMLElement;
  readonly #engine: Engine;
  readonly #history: History;
  readonly #code = element('pre', { tabindex: 0, role: 'region', 'aria-label': 'Edits as code' });
  readonly #copy: HTMLButtonElement;

  constructor(engine: Engine, history: History) {
    this.#engine = engine;
    this.#history = history;
    const copy = (): void => {
      engine.stage.clipboard.writeText(history.code(engine));
      history.tell({ text: 'Copied the edits as code.' });
    };
    this.#copy = button({ class: 'plain' }, copy, 'Copy code');
    const head = element('div', { class: 'head line' }, element('h2', {}, 'Your edits'), this.#copy);
    this.element = element('div', {}, head, this.#code);
  }

  show(): void {
    const code = this.#history.code(this.#engine);
    this.#copy.disabled = code === '';
    setText(this.#code, code || '// Nothing has been edited.');
  }
}
