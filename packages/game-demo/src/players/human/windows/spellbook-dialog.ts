import { Button, bind, Column, each, Grid, Label, Panel, Row, Tabs } from 'banneret';
import type { Hero } from '../../../rules/game-state';
import { maxMana } from '../../../rules/hero';
import { entry } from '../../../rules/lookup';
import { checkCast } from '../../../rules/magic';
import { figure } from '../../../rules/text';
import { spellEmblem } from '../art/icons';
import { medal } from '../art/medal';
import type { SeatContext } from '../seat-context';
import { THEMES } from '../themes';
import { Card, type CardStatus } from './card';
import { GameDialog } from './game-dialog';

const SPELLS_A_LEAF = 3;
const SPELLS_A_PAGE = SPELLS_A_LEAF * 2;
const ALL = '';

/** Every spell there is, with those that the hero knows first. It opens where it was left. */
export class SpellbookDialog extends GameDialog {
  readonly #context: SeatContext;
  readonly #hero: Hero;
  readonly #aim: (spell: string) => void;
  /** Those of the open school. */
  readonly #spells: () => string[];

  /** `aim` gets a spell that needs a target on the map. */
  constructor(context: SeatContext, hero: Hero, aim: (spell: string) => void) {
    super(context.engine, { title: 'Spellbook', width: 760 });
    this.#context = context;
    this.#hero = hero;
    this.#aim = aim;
    const { content, local } = context;
    this.#spells = context.derived(
      () => this.#listSpells(),
      () => local.bookmark,
    );
    const turn = (pages: number): void =>
      local.setBookmark({ ...local.bookmark, page: (this.#page + pages + this.#pageCount) % this.#pageCount });
    const schools = Object.entries(content.schools).map(([value, { name }]) => ({ value, text: name }));
    context.watch(this, () => context.state.heroes[hero.id] === hero || this.dispose());

    using _ = this.body.construction();
    new Tabs({
      ariaLabel: 'Schools',
      options: [{ value: ALL, text: 'All' }, ...schools],
      value: local.bookmark.school ?? ALL,
      onChange: (school) => local.setBookmark({ school: school || null, page: 0 }),
    });
    new Grid({ columns: 2, gap: 4 }).build(() => {
      for (const leaf of [0, 1]) this.#showLeaf(() => this.#page * SPELLS_A_PAGE + leaf * SPELLS_A_LEAF);
    });
    new Row({ gap: 12, align: 'center' }).build(() => {
      const inputEnabled = (): boolean => this.#pageCount > 1;
      bind(new Label({ grow: 1, bold: true }), {
        text: context.derived(() => `${hero.name} has ${figure(hero.mana)} of ${figure(maxMana(content, hero))} mana`),
      });
      bind(new Button({ text: 'Previous page', shortcut: 'pageUp', onClick: () => turn(-1) }), { inputEnabled });
      bind(new Label({ color: 'textMuted' }), { text: () => `Page ${this.#page + 1} of ${this.#pageCount}` });
      bind(new Button({ text: 'Next page', shortcut: 'pageDown', onClick: () => turn(1) }), { inputEnabled });
    });
  }

  #listSpells(): string[] {
    const { content, local } = this.#context;
    const rank = (id: string): number => entry(content.spells, id).level + (this.#hero.spells.includes(id) ? 0 : 100);
    const { school } = local.bookmark;
    return Object.keys(content.spells)
      .filter((id) => school === null || entry(content.spells, id).school === school)
      .sort((a, b) => rank(a) - rank(b));
  }

  get #pageCount(): number {
    return Math.max(1, Math.ceil(this.#spells().length / SPELLS_A_PAGE));
  }

  get #page(): number {
    return Math.min(this.#context.local.bookmark.page, this.#pageCount - 1);
  }

  #showLeaf(first: () => number): void {
    const paper = this.#context.engine.theme === THEMES.Oak ? THEMES.Parchment : undefined;
    new Panel({ theme: paper, padding: 14, height: 336 }).build(() =>
      each(new Column({ anchor: 'fill', gap: 4 }), () => this.#spells().slice(first(), first() + SPELLS_A_LEAF), {
        create: (id) => this.#showSpell(id),
      }),
    );
  }

  #showSpell(id: string): void {
    const context = this.#context;
    const hero = this.#hero;
    const spell = entry(context.content.spells, id);
    const aimed = spell.effect.kind === 'blink';
    const obstacle = context.derived(() => {
      const refusal = checkCast(context.state, hero, id);
      return aimed && refusal?.code === 'BAD_TARGET' ? null : refusal;
    });
    const status = (): CardStatus => {
      const note = { NOT_AVAILABLE: ' · not learned', ALREADY_CAST: ' · cast today' }[String(obstacle()?.code)] ?? '';
      return { detail: `Level ${spell.level} · ${spell.mana} mana${note}`, faded: obstacle() !== null };
    };
    const cast = (): void => {
      const refusal = obstacle();
      if (refusal) return context.warn(refusal.message);
      if (!context.acting) return context.warn('It is not your turn.');
      this.close();
      if (aimed) this.#aim(id);
      else void context.send({ type: 'CastSpell', hero: hero.id, spell: id });
    };
    const [icon, ground] = spellEmblem(spell);
    bind(new Card({ text: spell.name, height: 58, onClick: cast }), {
      icon: context.derived(() => medal([icon, hero.spells.includes(id) ? ground : '#9c9484'])),
      status: context.derived(status),
    });
    bind(new Label({ text: spell.description, height: 38, fontSize: 13, wrap: true, verticalAlign: 'top' }), {
      color: () => (obstacle() ? 'textMuted' : 'text'),
    });
  }
}
