import { bind, type Description, each, Label, Picture, Row, Tooltip } from 'banneret';
import { dateOf } from '../../../rules/calendar';
import { type Colour, playerOf, playersInGame } from '../../../rules/game-state';
import { RESOURCES } from '../../../rules/resources';
import { capitalise, figure, listOf } from '../../../rules/text';
import { dailyIncome } from '../../../rules/town';
import { BANNER, tintOf } from '../art/heraldry';
import { RESOURCE_ART } from '../art/items';
import { drawable } from '../art/pen';
import type { SeatContext } from '../seat-context';

const HURRY_MS = 15_000;
const SEAT_NOTES = {
  present: '',
  away: ', away',
  standIn: ', played by the computer for now',
  kicked: ', played by the computer',
};

/** Text that changes, under a name that does not. */
export class Readout extends Label {
  override describe(): Description {
    return { role: 'status', name: this.ariaLabel ?? '', value: this.text };
  }
}

class TurnTimer extends Label {
  constructor({ screen, colour }: SeatContext) {
    super({ bold: true });
    const clock = (ms: number): string => {
      const seconds = Math.ceil(ms / 1000);
      return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    };
    const text = (): string => {
      const left = screen.timeLeft(colour);
      return left ? clock(left.turn) + (left.reserve > 0 ? ` + ${clock(left.reserve)}` : '') : '';
    };
    const color = (): string => {
      const left = screen.timeLeft(colour);
      return left && left.turn + left.reserve < HURRY_MS ? 'danger' : 'text';
    };
    bind(this, { text, color });
  }

  override describe(): Description {
    return this.text ? { role: 'timer', name: 'Time left', value: this.text } : super.describe();
  }
}

/** Constructs, in a row, the resources, the date, who is acting and the turn timer. */
export function showTopBar(context: SeatContext): void {
  const { state, colour } = context;
  const income = context.derived(() => dailyIncome(state, colour));
  for (const resource of RESOURCES) {
    using _ = new Row({ gap: 5, align: 'center' }).construction();
    const text = context.derived(() => figure(playerOf(state, colour).resources[resource]));
    new Picture({ image: drawable(RESOURCE_ART[resource]), width: 28, height: 28 });
    bind(new Label({ bold: true, fontSize: 15 }), { text, ariaLabel: () => `${text()} ${resource}` });
    bind(new Tooltip({ text: '' }), {
      text: context.derived(() => `${capitalise(resource)}: ${figure(income()[resource] ?? 0)} more each day`),
    });
  }
  bind(new Label({ grow: 1, align: 'center', color: 'accent', bold: true }), {
    text: () => {
      const { month, week, dayOfWeek } = dateOf(Math.max(1, state.day));
      return `Month ${month}, week ${week}, day ${dayOfWeek}`;
    },
  });
  each(
    new Row({ gap: 2, align: 'center' }),
    context.derived(() => playersInGame(state)),
    { create: (player) => showBanner(context, player.colour) },
  );
  bind(new Readout({ ariaLabel: 'Turn', bold: true, maxWidth: 260 }), {
    text: context.derived(() => whoseTurn(context)),
    color: () => (context.acting ? 'success' : 'textMuted'),
  });
  new TurnTimer(context);
}

function showBanner(context: SeatContext, player: Colour): void {
  const side = (): number => (context.state.acting.includes(player) ? 30 : 18);
  const text = context.derived(() => standing(context, player));
  const banner = bind(new Picture({ image: drawable(BANNER, tintOf(player)) }), {
    width: side,
    height: side,
    ariaLabel: text,
  });
  bind(new Tooltip({ parent: banner, text: '' }), { text });
}

function standing({ state, client }: SeatContext, player: Colour): string {
  const seat = client.seats.find(({ colour }) => colour === player);
  const doing = state.acting.includes(player)
    ? 'is acting'
    : state.ended.includes(player)
      ? 'has ended the turn'
      : 'is waiting';
  return `${capitalise(player)} (${seat?.kind === 'ai' ? 'computer' : `human${SEAT_NOTES[seat?.status ?? 'present']}`}) ${doing}`;
}

function whoseTurn({ state, colour, screen, acting }: SeatContext): string {
  const others = state.acting.filter((player) => player !== colour);
  if (state.winners) return 'The game is over';
  if (!screen.connected) return 'Disconnected';
  if (acting) return others.length > 0 ? `Your turn, with ${listOf(others)}` : 'Your turn';
  return others.length > 0 ? `Waiting for ${listOf(others)}` : 'Waiting';
}
