import { bind, Column, Dialog, GridView, RadioGroup, RichLabel, Row, TextInput, Tooltip } from 'banneret';
import { CARDS, type CardName, typeOf } from '../rules/cards';
import { CARD, CardFace } from './card';
import type { Game } from './game';
import { explainCard, rulesText, TAGS } from './glossary';
import { label } from './lettering';

type Filter = 'all' | 'attack' | 'skill';

/** A pile of cards as it was when this opened, with a filter by type and by what is printed on them. */
export function deckViewer(game: Game, title: () => string, pile: () => readonly CardName[]): Dialog {
  const { language } = game;
  const cards = pile().toSorted((a, b) => CARDS[a].cost - CARDS[b].cost || a.localeCompare(b));
  const printOn = (card: CardName): string =>
    language.cards[card] +
    new RichLabel({ parent: null, tags: TAGS, text: rulesText(language, CARDS[card], false) }).plainText;
  let shown = cards;

  const dialog = new Dialog({ title: title(), width: 720, height: 520, draggable: false });
  using _ = new Column({ parent: dialog, anchor: 'fill', gap: 8 }).construction();
  const bar = new Row({ gap: 12, wrap: true, align: 'center' });
  const options = Object.entries(language.filters).map(([value, text]) => ({ value: value as Filter, text }));
  const type = new RadioGroup<Filter>({
    parent: bar,
    ariaLabel: title(),
    orientation: 'horizontal',
    options,
    value: 'all',
    onChange: filter,
  });
  const search = new TextInput({ parent: bar, placeholder: language.search, grow: 1, onChange: filter });
  const grid = new GridView({
    ariaLabel: title(),
    grow: 1,
    framed: false,
    count: shown.length,
    cellWidth: CARD.width + 10,
    cellHeight: CARD.height + 14,
    cellPadding: 0,
    createCell: () => {
      const face = new CardFace(game, 'strike');
      return face.build(() => new Tooltip({ content: () => explainCard(game, face.card) }));
    },
    bindCell: (face, index) => {
      face.card = shown[index] ?? face.card;
    },
  });
  bind(
    label(() => language.noCards, { anchor: 'center', color: 'textMuted' }),
    { visible: () => !shown.length },
  );

  function filter(): void {
    const sought = search.value.trim().toLowerCase();
    shown = cards.filter(
      (card) => [typeOf(card), 'all'].includes(type.value ?? 'all') && printOn(card).toLowerCase().includes(sought),
    );
    grid.count = shown.length;
    grid.value = undefined;
    grid.refresh();
  }
  return dialog;
}
