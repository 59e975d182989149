import {
  animate,
  bind,
  createTransition,
  draggable,
  Easings,
  each,
  glide,
  sendFeedback,
  Tooltip,
  transformOf,
  Widget,
} from 'banneret';
import { CARDS } from '../rules/cards';
import type { Card, Fight } from '../rules/fight';
import { CARD, CardButton } from './card';
import type { Game } from './game';
import { explainTerm, termsOf } from './glossary';

/** The fan of cards along the bottom of the screen. */
export class Hand extends Widget {
  readonly #game: Game;
  readonly #fight: Fight;
  readonly #hovered = new WeakSet<Widget>();

  /** `onTooDear` is called when the player tries a card without the oil for it. */
  constructor(game: Game, fight: Fight, onTooDear: () => void) {
    super();
    this.#game = game;
    this.#fight = fight;
    bind<Widget>(this, {
      height: () => CARD.height - (game.battlefield.shape === 'low' ? 64 : 0),
      anchor: () => {
        const side = game.battlefield.shape === 'upright' ? 26 : 160;
        return { left: side, right: side, bottom: 0 };
      },
    });
    const pile = (side: number) => () => ({
      offsetX: (side * this.#forward * this.width) / 2,
      offsetY: 70,
      rotation: side * this.#forward,
      scale: 0.3,
      opacity: 0,
    });
    each(this, () => fight.hand, {
      key: (card) => card,
      create: (card) => this.#createCard(card, onTooDear),
      transition: createTransition({ from: pile(-1), to: pile(1), duration: 380, leave: { duration: 260 } }),
    });
    glide(this, { spring: true });
  }

  override arrangeChildren(): void {
    const last = this.children.length - 1;
    const step = Math.min(CARD.width - 10, (this.width - CARD.width) / Math.max(1, last));
    for (const [index, view] of this.children.entries()) {
      const x = (this.width - CARD.width) / 2 + (index - last / 2) * step;
      view.setBounds(Math.round(x), 0, CARD.width, CARD.height);
      this.#pose(view);
    }
  }

  get #forward(): number {
    return this.theme.direction === 'rtl' ? -1 : 1;
  }

  /** Turns a card into the fan, or lifts it out. A lifted card still reaches the bottom edge, so it stays under the pointer. */
  #pose(view: Widget): void {
    const place = this.children.indexOf(view) - (this.children.length - 1) / 2;
    const lifted = this.#hovered.has(view) || view.focused;
    const pose = lifted
      ? { rotation: 0, scale: 1.28, offsetY: this.height - CARD.height }
      : { rotation: place * 0.055 * this.#forward, scale: 1, offsetY: 3 * place ** 2 - 8 };
    Object.assign(transformOf(view), { originY: 1, zIndex: lifted ? 1 : 0 });
    animate(view, pose, { duration: 220, easing: Easings.backOut });
  }

  #createCard(card: Card, onTooDear: () => void): CardButton {
    const [game, fight] = [this.#game, this.#fight];
    const view: CardButton = new CardButton(game, card.name, {
      onFocus: () => this.#pose(view),
      onHover: (hovered) => {
        if (hovered) this.#hovered.add(view);
        else this.#hovered.delete(view);
        this.#pose(view);
      },
      onClick: () => {
        if (!fight.ready || fight.canPlay(card)) return;
        sendFeedback(view, 'refuse');
        onTooDear();
      },
    });
    const [term] = termsOf(CARDS[card.name]);
    if (term) new Tooltip({ parent: view, delay: 1200, content: () => explainTerm(game, term) });
    draggable(view, {
      item: () => (fight.canPlay(card) ? card : undefined),
      tapToPick: true,
      autoAim: true,
      scale: 0.7,
    });
    return bind(view, { glowing: () => fight.canPlay(card), ariaLabel: () => game.language.cards[card.name] });
  }
}
