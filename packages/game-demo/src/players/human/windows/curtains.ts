import {
  Button,
  bind,
  Column,
  type Drawable,
  Label,
  Panel,
  Picture,
  ScrollView,
  type Size,
  Transitions,
  WindowBase,
} from 'banneret';
import { playerOf } from '../../../rules/game-state';
import { capitalise } from '../../../rules/text';
import { BANNER, tintOf } from '../art/heraldry';
import { drawable } from '../art/pen';
import { DAWN, journey } from '../art/vistas';
import type { SeatContext } from '../seat-context';
import { isPhone, isTiny } from './screen-shape';

const DESK = { width: 1280, height: 720 };
const MARGIN = 6;

/** A landscape that hides the whole screen, with a panel in the middle for what `create` constructs. */
export class Curtain extends WindowBase {
  /** It comes at once, or the next player would see the last one's map through it. */
  constructor() {
    super({ transition: Transitions.none });
  }

  /** Until it is in an engine, it is laid out for a desk. */
  protected get screen(): Size {
    return this.stage ?? DESK;
  }

  protected hang(scene: Drawable, width: number, create: () => void): void {
    const padding = (): number => (isPhone(this.screen) ? 6 : 20);
    const free = (length: number): number => Math.max(0, Math.floor(length - (padding() + MARGIN) * 2));
    using _ = this.construction();
    new Picture({ anchor: 'fill', image: scene, fit: 'fill' });
    const parent = bind(new Panel({ anchor: 'center', raised: true }), { padding });
    bind(new ScrollView({ parent, orientation: 'vertical', padding: 4 }), {
      width: () => Math.min(width + 8, free(this.screen.width)),
      maxHeight: () => free(this.screen.height),
    }).build(() => bind(new Column(), { gap: () => (isPhone(this.screen) ? 6 : 12) }).build(create));
  }
}

/** One sentence, for when there is no game to show. */
export class MessageScreen extends Curtain {
  constructor(text: string) {
    super();
    this.hang(journey(tintOf('red'), DAWN), 320, () => new Label({ text, heading: 3, wrap: true, align: 'center' }));
  }
}

/** Hides one player's map until the next has sat down. */
export class HandOverScreen extends Curtain {
  constructor({ colour, state }: SeatContext, onReady: () => void) {
    super();
    this.hang(journey(tintOf(colour), DAWN, playerOf(state, colour).faction), 300, () => {
      const side = (): number => (isTiny(this.screen) ? 48 : 96);
      bind(new Picture({ image: drawable(BANNER, tintOf(colour)), alignSelf: 'center' }), {
        width: side,
        height: side,
      });
      new Label({ text: `${capitalise(colour)}'s turn`, heading: 1, align: 'center' });
      new Label({
        text: `Hand the screen to ${colour}, and look away.`,
        color: 'textMuted',
        wrap: true,
        align: 'center',
      });
      new Button({ text: 'Ready', variant: 'primary', height: 44, onClick: onReady }).focus();
    });
  }
}
