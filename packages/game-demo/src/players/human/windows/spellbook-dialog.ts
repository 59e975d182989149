import { Button, Column, Grid, Label, Panel, Row, Tabs } from 'banneret';
import type { Hero } from '../../../rules/game-state';
import { maxMana } from '../../../rules/hero';
import { entry } from '../../../rules/lookup';
import { checkCast } from '../../../rules/magic';
import { figure } from '../../../rules/text';
import { spellEmblem } from '../art/icons';
import { medal } from '../art/medal';
import type { SeatContext } from '../seat-context';
import { THEMES } from '../themes';
import { Card } from './card';
import { GameDialog } from './game-dialog';

const SPELLS_A_LEAF = 3;
const SPELLS_A_PAGE = SPELLS_A_LEAF * 2;
const ALL = '';

/** Every spell there is, with those that the hero knows first. It opens where it was left. */
export class SpellbookDialog extends GameDialog {
  readonly #context: SeatContext;
  readonly #hero: Hero;
  readonly #aim: (spell: string) => void;

  /** `aim` gets a spell that needs a target on the map. */
  constructor(context: SeatContext, hero: Hero, aim: (spell: string) => void) {
    super(context.engine, { title: 'Spellbook', width: 760 });
    this.#context = context;
    this.#hero = hero;
    this.#aim = aim;
    const { content, local } = context;
    const turnTo = (school: string | null, page: number): void => {
      local.setBookmark({ school, page });
      context.screen.changed();
    };
    const turn = (pages: number): void =>
      turnTo(local.bookmark.school, (this.#page + pages + this.#pageCount) % this.#pageCount);
    const schools = Object.entries(content.schools).map(([value, { name }]) => ({ value, text: name }));
    context.watch(this, () => context.state.heroes[hero.id] === hero || this.dispose());

    using _ = this.body.construction();
    new Tabs({
      ariaLabel: 'Schools',
      options: [{ value: ALL, text: 'All' }, ...schools],
      value: local.bookmark.school ?? ALL,
      onChange: (school) => turnTo(school || null, 0),
    });
    context.live(
      new Grid({ columns: 2, gap: 4 }),
      () => [local.bookmark, hero, context.acting],
      () => {
        for (const leaf of [0, 1]) this.#showLeaf(this.#page * SPELLS_A_PAGE + leaf * SPELLS_A_LEAF);
      },
    );
    new Row({ gap: 12, align: 'center' }).build(() => {
      const mana = new Label({ grow: 1, bold: true });
      const previous = new Button({ text: 'Previous page', shortcut: 'pageUp', onClick: () => turn(-1) });
      const place = new Label({ color: 'textMuted' });
      const next = new Button({ text: 'Next page', shortcut: 'pageDown', onClick: () => turn(1) });
      context.watch(this, () => {
        mana.text = `${hero.name} has ${figure(hero.mana)} of ${figure(maxMana(content, hero))} mana`;
        place.text = `Page ${this.#page + 1} of ${this.#pageCount}`;
        for (const button of [previous, next]) button.setInputEnabled(this.#pageCount > 1);
      });
    });
  }

  get #spells(): string[] {
    const { content, local } = this.#context;
    const rank = (id: string): number => entry(content.spells, id).level + (this.#hero.spells.includes(id) ? 0 : 100);
    const { school } = local.bookmark;
    return Object.keys(content.spells)
      .filter((id) => school === null || entry(content.spells, id).school === school)
      .sort((a, b) => rank(a) - rank(b));
  }

  get #pageCount(): number {
    return Math.max(1, Math.ceil(this.#spells.length / SPELLS_A_PAGE));
  }

  get #page(): number {
    return Math.min(this.#context.local.bookmark.page, this.#pageCount - 1);
  }

  #showLeaf(first: number): void {
    const paper = this.#context.engine.theme === THEMES.Oak ? THEMES.Parchment : undefined;
    new Panel({ theme: paper, padding: 14, height: 336 }).build(() =>
      new Column({ anchor: 'fill', gap: 4 }).build(() => {
        for (const id of this.#spells.slice(first, first + SPELLS_A_LEAF)) this.#showSpell(id);
      }),
    );
  }

  #showSpell(id: string): void {
    const context = this.#context;
    const hero = this.#hero;
    const spell = entry(context.content.spells, id);
    const aimed = spell.effect.kind === 'blink';
    const refusal = checkCast(context.state, hero, id);
    const obstacle = aimed && refusal?.code === 'BAD_TARGET' ? null : refusal;
    const note = { NOT_AVAILABLE: 'not learned', ALREADY_CAST: 'cast today' }[String(obstacle?.code)];
    const cast = (): void => {
      if (obstacle) return context.warn(obstacle.message);
      if (!context.acting) return context.warn('It is not your turn.');
      this.close();
      if (aimed) this.#aim(id);
      else void context.send({ type: 'CastSpell', hero: hero.id, spell: id });
    };
    const [icon, ground] = spellEmblem(spell);
    new Card({
      text: spell.name,
      height: 58,
      detail: `Level ${spell.level} · ${spell.mana} mana${note ? ` · ${note}` : ''}`,
      icon: medal([icon, hero.spells.includes(id) ? ground : '#9c9484']),
      faded: obstacle !== null,
      onClick: cast,
    });
    new Label({
      text: spell.description,
      height: 38,
      fontSize: 13,
      wrap: true,
      verticalAlign: 'top',
      color: obstacle ? 'textMuted' : 'text',
    });
  }
}
