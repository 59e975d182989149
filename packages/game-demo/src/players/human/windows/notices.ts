import { Button, Label, Picture } from 'banneret';
import { dateOf } from '../../../rules/calendar';
import { playerOf } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import { capitalise, listOf } from '../../../rules/text';
import { creaturePicture } from '../art/creatures';
import { tintOf } from '../art/heraldry';
import { DAWN, DUSK, journey } from '../art/vistas';
import type { SeatContext } from '../seat-context';
import { showChatButton } from './chat';
import { showFacts } from './facts';
import { GameDialog } from './game-dialog';

export class WeekDialog extends GameDialog {
  constructor({ engine, state, content, colour }: SeatContext) {
    super(engine, { title: 'A new week', width: 440 });
    const { type, creature, rumour } = state.week;
    const { name, description } = content.weeks[type];
    const { month, week } = dateOf(state.day);
    const effect = description.replaceAll('{creature}', creature ? entry(content.creatures, creature).name : '');
    using _ = this.body.construction();
    const sky = type === 'plague' ? DUSK : DAWN;
    new Picture({ image: journey(tintOf(colour), sky, playerOf(state, colour).faction), height: 150, fit: 'fill' });
    showFacts(
      {
        title: name,
        lines: [`Month ${month}, week ${week}. ${effect}`],
        ...(creature && { icon: creaturePicture(creature) }),
      },
      64,
      350,
    );
    if (rumour) new Label({ text: `“${rumour}”`, color: 'textMuted', wrap: true });
    this.closingButton('Continue');
  }
}

export class OutcomeDialog extends GameDialog {
  constructor(context: SeatContext, won: boolean) {
    const { engine, state, colour, screen } = context;
    super(engine, { title: won ? 'Victory' : 'Defeat', width: 560 });
    const winners = state.winners ?? [];
    const verdict = `${capitalise(listOf(winners))} ${winners.length > 1 ? 'hold' : 'holds'} the land on day ${state.day}.`;
    using _ = this.body.construction();
    new Picture({
      image: journey(tintOf(colour), won ? DAWN : DUSK, playerOf(state, colour).faction),
      height: 240,
      fit: 'fill',
    });
    new Label({
      text: won ? 'Your banner flies over all' : 'Your banner has fallen',
      heading: 1,
      color: won ? 'accent' : 'danger',
      align: 'center',
    });
    new Label({
      text: winners.length > 0 ? verdict : `Your part ends on day ${state.day}.`,
      wrap: true,
      align: 'center',
    });
    this.closingButton('Continue', () => {
      showChatButton(context);
      if (screen.onLeave) new Button({ text: 'Leave game', onClick: screen.onLeave });
    });
  }
}
