import {
  Actions,
  type ClassOptions,
  Container,
  clampSize,
  configure,
  type Description,
  type Insets,
  isFluid,
  isLimited,
  marginsOf,
  markPart,
  notify,
  type OptionProperties,
  optionValues,
  type Padding,
  type Size,
  spaceAround,
  Widget,
  type WidgetOptions,
  wantedSize,
} from '../../core';
import type { ControlOptions } from '../control';
import { focusedWidget } from '../tree-queries';
import { type Choices, type Chooser, choiceOptions, choiceOrFirst } from './choices';
import { TabList, type TabListOptions } from './tab-list';

/** What {@link Tabs} take. */
export interface TabsOptions<T = string> extends ControlOptions {
  /** The tabs, in the order of their pages. */
  readonly options: Choices<T>;
  /** The value of the tab that starts open. Default: the first that is not greyed out. */
  readonly value?: NoInfer<T>;
  /** The room around the pages. Default 0. */
  readonly padding?: Padding;
  /** Called when the player opens another tab. */
  readonly onChange?: (value: T) => void;
}

/** A page fills the room, unless it has a width of its own. */
function filledWidth(page: Widget, room: number): number {
  return clampSize(page, { width: page.layoutHints.width ?? room, height: 0 }).width;
}

/** Holds the pages, and shows one. It is as large as the largest, so that nothing jumps when the tab changes. */
class TabPanel extends Container {
  #index = -1;
  #title = '';

  open(index: number, title: string): void {
    this.#index = index;
    this.#title = title;
    this.#showOne();
    this.invalidateLayout();
  }

  override arrangeChildren(): void {
    this.#showOne();
    const { width, height } = this.innerSize;
    for (const page of this.children) {
      const hints = page.layoutHints;
      if (hints.anchor) continue;
      const { left, top, right, bottom } = spaceAround(page);
      const room = { width: width - left - right, height: height - top - bottom };
      const across = filledWidth(page, room.width);
      const down = hints.aspectRatio ? page.preferredHeight(across) : (hints.height ?? room.height);
      const size = clampSize(page, { width: across, height: down });
      const at = spaceAround(page, { width: room.width - size.width, height: room.height - size.height });
      page.setBounds(at.left, at.top, size.width, size.height);
    }
  }

  override describe(): Description | undefined {
    return this.children.length > 0 ? { role: 'tabpanel', name: this.#title } : undefined;
  }

  protected override measureChildren(maxWidth: number): Size {
    let width = 0;
    let height = 0;
    for (const page of this.children) {
      // Where an anchor puts a page follows from this size, so it must have no say in it.
      const { left, top, right, bottom } = (page.layoutHints.anchor ? marginsOf : spaceAround)(page);
      const room = Math.max(0, maxWidth - left - right);
      const size = wantedSize(page, room);
      const high = isFluid(page) && isLimited(room) ? page.preferredHeight(filledWidth(page, room)) : size.height;
      width = Math.max(width, left + size.width + right);
      height = Math.max(height, top + high + bottom);
    }
    return { width, height };
  }

  #showOne(): void {
    this.children.forEach((page, at) => {
      if (at !== this.#index) page.disable();
      else if (page.recActions === Actions.NO_ACTIONS) page.enable({ inPlace: true });
    });
  }
}

export interface Tabs<T = string> extends Chooser<T>, OptionProperties<ControlOptions, WidgetOptions> {
  /** The room around the pages. */
  get padding(): Insets;
  set padding(padding: Padding);
}

/**
 * A strip of tabs over their pages. Each widget that is built in it is the page of one tab, in order; with none, it is
 * just the strip. Its parts are `'tabList'`, `'tab'` and `'tabSelected'`.
 *
 * The line under the open tab is `'tabIndicator'`. A page with no size fills the room under the strip, and without a size the whole
 * is as large as its largest page. Tabs that do not fit are narrowed, and then the strip scrolls. `nextTab` and `previousTab` work
 * without the focus.
 *
 * @example
 * ```ts
 * import { Label, Tabs } from 'banneret';
 *
 * new Tabs({ options: ['Army', 'Spells'], padding: 8 }).build(() => {
 *   new Label({ text: '12 pikemen' });
 *   new Label({ text: 'No spell book' });
 * });
 * ```
 */
export class Tabs<T = string> extends Widget<TabsOptions<T>> {
  static override options: ClassOptions<Tabs<unknown>> = () => {
    const changed = (tabs: Tabs<unknown>): void => tabs.#dressParts();
    return {
      ...choiceOptions<Tabs<unknown>>(
        (tabs) => tabs.#list.value,
        (tabs, before) => tabs.#showTabs('value' in before),
      ),
      focusable: { default: true, changed },
      padding: { kind: 'insets', default: { left: 0, top: 0, right: 0, bottom: 0 }, changed },
      tooltip: { kind: 'string', affects: 'none', changed },
      ariaLabel: { kind: 'text', default: undefined, affects: 'none', changed },
    };
  };

  readonly #options: Readonly<Pick<Tabs<T>, keyof TabsOptions<T>>> = optionValues(this);
  readonly #list: TabList<T>;
  readonly #panel: TabPanel;

  constructor(options: TabsOptions<T>) {
    super(options);
    const onChange = (value: T): void => {
      this.value = value;
      notify(this, () => this.onChange?.(value));
    };
    this.#list = markPart(new TabList<T>({ parent: this, options: [], onChange }), this);
    this.#panel = new TabPanel({ parent: this });
    this.#dressParts();
    this.#showTabs(true);
  }

  /** The pages, in the order of the tabs. */
  get pages(): readonly Widget[] {
    return this.#panel.children;
  }

  /** Widgets that are constructed in this scope become pages. */
  override construction(): Disposable {
    return this.#panel.construction();
  }

  /** Disposes of the pages. The strip stays. */
  override disposeChildren(): void {
    this.#panel.disposeChildren();
  }

  override get delegatesFocus(): boolean {
    return true;
  }

  /** Gives the focus to the strip. */
  override focus(): void {
    this.#list.focus();
  }

  override measureContent(maxWidth: number): Size {
    const strip = this.#list.preferredSize();
    const pages = this.#panel.preferredSize(maxWidth);
    const high = isFluid(this.#panel) && isLimited(maxWidth) ? this.#panel.preferredHeight(maxWidth) : pages.height;
    return { width: Math.max(Math.min(strip.width, maxWidth), pages.width), height: strip.height + high };
  }

  override arrangeChildren(): void {
    // A page that named this as its parent.
    for (const child of this.children) if (child !== this.#list && child !== this.#panel) this.#panel.addChild(child);
    const { width, height } = this;
    const strip = Math.min(height, this.#list.preferredHeight(width));
    this.#list.setBounds(0, 0, width, strip);
    this.#panel.setBounds(0, strip, width, height - strip);
  }

  #dressParts(): void {
    const { ariaLabel, tooltip, focusable, padding } = this.#options;
    configure(this.#list, { ariaLabel, tooltip, focusable });
    this.#panel.padding = padding;
  }

  /** Without a new value, the open tab stays open if it is among the new ones. Otherwise the first opens. */
  #showTabs(valueGiven: boolean): void {
    const { options } = this.#options;
    const wanted = valueGiven ? this.#options.value : (this.#list.value ?? this.#options.value);
    const index = choiceOrFirst(options, wanted);
    configure<TabListOptions<T>>(this.#list, { options, value: options[index]?.value });
    const focused = focusedWidget(this);
    this.#panel.open(index, options[index]?.text ?? '');
    // Its layout brings the open tab into view.
    this.#list.invalidateLayout();
    // The focus must not vanish with the page that held it.
    if (focused && !focused.focused && this.#panel.contains(focused)) this.#list.focus();
  }
}
