import {
  animate,
  Button,
  bind,
  Column,
  Easings,
  Panel,
  Picture,
  Row,
  SafeArea,
  sendFeedback,
  Tooltip,
  Transitions,
  transformOf,
  WindowBase,
  when,
} from 'banneret';
import type { Ware } from '../rules/journey';
import { CARD, CardButton } from './card';
import type { Game } from './game';
import { explainCard } from './glossary';
import { capitals } from './lettering';
import { topBar } from './top-bar';

export function shopScreen(game: Game, done: () => void): WindowBase {
  const screen = new WindowBase({ transition: Transitions.fade });
  new SafeArea({ parent: screen }).build(() => {
    new Panel({ anchor: { centerX: 0, centerY: 22 }, padding: 14 }).build(() => {
      new Column({ gap: 10, align: 'center' }).build(() => {
        new Row({ gap: 10, align: 'center' }).build(() => {
          new Picture({ image: game.art.atlas.drawable('portrait-pedlar'), width: 46 });
          capitals(game, () => game.language.shop, { fontSize: 27, color: 'accent' });
        });
        const shelf = new Row({ wrap: true, justify: 'center' });
        shelf.build(() => game.journey.wares.map((ware, index) => wareView(game, ware, index)));
        bind(shelf, {
          gap: () => (game.battlefield.shape === 'upright' ? 8 : 16),
          maxWidth: () => game.engine.stage.width - 40,
        });
        bind(new Button({ variant: 'primary', minWidth: 170, onClick: done }), { text: () => game.language.leave });
      });
    });
    topBar(game);
  });
  return screen;
}

/** A card that is sold keeps its place, so a double click cannot buy its neighbour. */
function wareView(game: Game, ware: Ware, index: number): void {
  const { journey } = game;
  const lift = (on: boolean): void => {
    transformOf(stall).zIndex = on ? 1 : 0;
    card.glowing = on && !ware.sold;
    animate(card, { scale: card.glowing ? 1.08 : 1 }, { easing: Easings.backOut });
  };
  const buy = (): void => {
    if (journey.buy(ware)) {
      game.cue({ kind: 'buy' });
      lift(false);
      animate(card, { opacity: 0.3, scaleX: [1, 0, 1] }, { duration: 360 });
    } else {
      sendFeedback(card, 'refuse');
      animate(card, { rotation: [0, -0.05, 0.05, 0] });
    }
  };
  const stall = new Column({ width: CARD.width, gap: 4, align: 'center' });
  using _ = stall.construction();
  const card = new CardButton(game, ware.card, { onClick: buy, onHover: lift, onFocus: lift });
  const price = (): string => (ware.sold ? game.language.sold : game.language.price(ware.price));
  bind(card, { ariaLabel: () => `${game.language.cards[ware.card]}, ${price()}` });
  new Tooltip({ parent: card, delay: 300, content: () => explainCard(game, ware.card, price()) });
  animate(stall, { offsetY: [30, 0], opacity: [0, 1] }, { duration: 350, delay: 70 * index, easing: Easings.backOut });
  if (!index && game.usesKeys) card.focus();

  new Row({ gap: 2, height: 26, align: 'center' }).build((tag) => {
    when(tag, () => !ware.sold, { create: () => new Picture({ image: game.art.atlas.drawable('coin'), width: 22 }) });
    const figure = capitals(game, () => (ware.sold ? game.language.sold : ware.price), { fontSize: 20 });
    bind(figure, { color: () => (ware.sold ? 'textMuted' : ware.price > journey.gold ? 'harm' : 'text') });
  });
}
