import type { Condition, Widget } from '@banneret/widgets';
import { CONDITIONS } from '@banneret/widgets/internal';
import { type Design, THIS_WIDGET } from '../model/design';
import type { Field } from '../model/fields';
import type { History } from '../model/history';
import type { Layer } from '../model/layers';
import { rounded } from '../model/literals';
import { nameOf } from '../outline';

import { button, element, fill, setAttributes, setChoices, setText } from './elements';
import { FieldRow, placeLink, type RowOwner } from './field-row';

/** Shows the widget that is picked, and edits it. */
export class DesignTab implements RowOwner {
  readonly history: History;
  readonly element: HTMLElement;
  readonly #onChange: () => void;
  readonly #title = element('h2');
  readonly #size = element('span', { class: 'reading' });
  readonly #badge = element('span', { class: 'badge' });
  readonly #place = element('span');
  readonly #up: HTMLButtonElement;
  readonly #scopes = element('select', { 'aria-label': 'Edit in' });
  readonly #screens = element('select', { 'aria-label': 'On screens' });
  readonly #reach = element('p', { class: 'reach' });
  readonly #filter = element('input', {
    type: 'search',
    'aria-label': 'Filter options',
    placeholder: 'Filter options',
  });
  readonly #states: readonly (readonly [Condition, HTMLButtonElement])[];
  readonly #groups = element('div');
  readonly #body: HTMLElement;
  readonly #prompt = element('p', { class: 'empty' }, 'Turn on Select and click a widget, or choose one in the tree.');
  readonly #folded = new Set(['Transform', 'Behaviour']);
  #design: Design | undefined;
  #rows = new Map<Field, FieldRow>();
  #unfolded: string | undefined;
  /** The scope whose widgets were last counted. */
  #counted: { readonly caption: string; readonly reach: number } | undefined;

  constructor(history: History, pick: (widget: Widget | undefined) => void, onChange: () => void) {
    this.history = history;
    this.#onChange = onChange;
    this.#up = button({ class: 'link' }, () => pick(this.#design?.widget.parent ?? undefined));
    this.#states = (Object.keys(CONDITIONS) as Condition[]).map((state) => [
      state,
      button(
        { class: 'chip', title: `Force :${state}, and edit under it` },
        () => this.#toggleState(state),
        `:${state}`,
      ),
    ]);
    this.#scopes.addEventListener('input', () =>
      this.#change((design) => (design.scope = { caption: this.#scopes.value })),
    );
    this.#screens.addEventListener('input', () => this.#change((design) => (design.screen = this.#screens.value)));
    this.#filter.addEventListener('input', onChange);
    const chips = element(
      'div',
      { class: 'chips', role: 'group', 'aria-label': 'Conditions' },
      ...this.#states.map(([, chip]) => chip),
    );
    const head = element(
      'div',
      { class: 'head stack target' },

      element('div', { class: 'line where' }, this.#up, this.#place),
      element('div', { class: 'line' }, this.#scopes, this.#screens),
      chips,
      this.#reach,
      this.#filter,
    );
    const title = element('div', { class: 'line title' }, this.#title, this.#badge, this.#size);
    this.#body = element('div', {}, title, head, this.#groups);
    this.element = element('div', {}, this.#prompt, this.#body);
  }

  /** Whether a colour or an effect is being judged by eye, which marks on the widget would spoil. */
  get isJudging(): boolean {
    return (
      this.#groups.querySelector('.drawer:not([hidden]):hover .shade, .look:focus-within, .color:focus-within') !== null
    );
  }

  show(design: Design | undefined): void {
    this.#prompt.hidden = design !== undefined;
    this.#body.hidden = design === undefined;
    if (design !== this.#design) this.#build(design);
    if (!design) return;
    const { widget, scope, screen, states } = design;
    const { parent } = widget;
    setText(this.#title, nameOf(widget));
    setText(this.#size, `${rounded(widget.width, 1)} × ${rounded(widget.height, 1)}`);
    if (this.#counted?.caption !== scope.caption) this.#showScope(design);
    const { reach = 1 } = this.#counted ?? {};
    const inside = scope.name ?? (scope.address && scope.caption);
    setText(
      this.#badge,
      [inside, screen, ...states.map((state) => `:${state}`), reach > 1 && `×${reach}`].filter(Boolean).join(' '),
    );
    setText(this.#up, parent?.parent ? `in ${nameOf(parent)}` : '');
    this.#up.hidden = !parent?.parent;
    setChoices(
      this.#scopes,
      design.scopes().map(({ caption }) => [caption, caption]),
      scope.caption,
    );
    setChoices(this.#screens, [['', 'Any screen'], ...design.screens().map((key) => [key, key] as const)], screen);
    for (const [state, chip] of this.#states) setAttributes(chip, { 'aria-pressed': states.includes(state) });

    this.#showRows(design);
  }

  toggleEditor(name: string): void {
    this.#unfolded = this.#unfolded === name ? undefined : name;
    this.#onChange();
  }

  editIn(layer?: Layer): void {
    this.#change((design) => {
      design.scope = design.scopes().find(({ name }) => layer && name === layer.name) ?? THIS_WIDGET;
    });
  }

  #toggleState(state: Condition): void {
    this.#change((design) => {
      const { states } = design;
      design.states = states.includes(state) ? states.filter((it) => it !== state) : [...states, state];
    });
  }

  #change(action: (design: Design) => unknown): void {
    this.history.commit();
    if (this.#design) action(this.#design);
    this.#onChange();
  }

  #build(design: Design | undefined): void {
    this.#design = design;
    this.#counted = undefined;
    this.#rows = new Map(design?.fields.map((field) => [field, new FieldRow(design, field, this)]));
    const titles = new Set(design?.fields.map(({ group }) => group));
    const sections = [...titles].map((title) => {
      const rows = [...this.#rows].flatMap(([{ group }, row]) => (group === title ? row.element : []));
      const summary = element('summary', {}, title);
      summary.addEventListener('click', (event) => {
        event.preventDefault();
        if (!this.#folded.delete(title)) this.#folded.add(title);
        this.#onChange();
      });
      return element('details', { 'data-group': title }, summary, ...rows);
    });
    fill(this.#groups, ...sections);
  }

  #showScope(design: Design): void {
    const { widget, scope } = design;
    const place = design.placeOf(scope.address ?? { target: widget, path: [] });
    const reach = design.reach();
    this.#counted = { caption: scope.caption, reach };
    fill(this.#place, place && placeLink(place));
    setText(this.#reach, reach > 1 ? `An edit here changes ${reach} widgets.` : '');
  }

  #showRows(design: Design): void {
    const states = design.read();
    const query = this.#filter.value.trim().toLowerCase();
    const shown = new Set<string>();
    for (const [field, row] of this.#rows) {
      const state = states.get(field);
      // A callback that was not given is nothing to look at, and nothing to edit.
      const isListed =
        state && field.name.toLowerCase().includes(query) && !(state.isCode && state.value === undefined);
      setAttributes(row.element, { hidden: !isListed });
      if (isListed) shown.add(field.group);
      if (isListed && (query || !this.#folded.has(field.group))) row.show(state, this.#unfolded === field.name);
    }
    for (const section of this.#groups.children) {
      const title = section.getAttribute('data-group') ?? '';
      setAttributes(section, { hidden: !shown.has(title), open: query !== '' || !this.#folded.has(title) });
    }
  }
}
