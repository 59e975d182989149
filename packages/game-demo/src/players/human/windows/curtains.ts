import { Button, Column, type Drawable, Label, Panel, Picture, WindowBase } from 'banneret';
import { playerOf } from '../../../rules/game-state';
import { capitalise } from '../../../rules/text';
import { BANNER, tintOf } from '../art/heraldry';
import { drawable } from '../art/pen';
import { DAWN, journey } from '../art/vistas';
import type { SeatContext } from '../seat-context';

/** A landscape that hides the whole screen, with a panel in the middle for what `create` constructs. */
export class Curtain extends WindowBase {
  protected hang(scene: Drawable, width: number, create: () => void): void {
    using _ = this.construction();
    new Picture({ anchor: 'fill', image: scene, fit: 'fill' });
    new Panel({ anchor: 'center', raised: true, padding: 24 }).build(() =>
      new Column({ gap: 12, width }).build(create),
    );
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
      new Picture({ image: drawable(BANNER, tintOf(colour)), width: 96, height: 96, alignSelf: 'center' });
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
