import {
  Button,
  Column,
  type Description,
  Label,
  Panel,
  Row,
  ScrollView,
  Select,
  startTimer,
  TextInput,
  type WidgetOptions,
} from 'banneret';
import type { Vote } from '../../../rules/game-state';
import { MAX_CHAT_LENGTH } from '../../../rules/requests';
import { capitalise, counted, listOf } from '../../../rules/text';
import type { LogLine, SeatContext } from '../seat-context';
import { GameDialog } from './game-dialog';

const TICKER_LINES = 4;
export const TICKER_MS = 9000;
const LINE_COLOURS = { chat: 'text', announcement: 'accent', notice: 'success', news: 'textMuted' };
const COMMANDS = [
  { value: '!help', text: 'List the commands' },
  { value: '!vote simturns allow 7', text: 'Vote: act at once until we meet' },
  { value: '!vote simturns force 3', text: 'Vote: act at once even if we meet' },
  { value: '!vote simturns abort', text: 'Vote: take turns from tomorrow' },
  { value: '!vote timer prolong 60', text: 'Vote: more time' },
  { value: '!cheaters', text: 'Who has cheated?' },
];

function textOf({ from, text }: LogLine): string {
  return from ? `${capitalise(from)}: ${text}` : text;
}

/** Calls `add` for each line that joins the log after `last`. */
function follow(context: SeatContext, owner: Column, last: LogLine | undefined, add: (line: LogLine) => void): void {
  let newest = last;
  context.watch(owner, () => {
    const fresh = context.log.slice(newest ? context.log.lastIndexOf(newest) + 1 : 0);
    newest = context.log.at(-1);
    owner.build(() => fresh.forEach(add));
  });
}

/** The latest lines of the log, over the map. Each fades by itself, and the pointer goes through them. */
export class Ticker extends Column {
  constructor(context: SeatContext, options: WidgetOptions) {
    super({ ...options, gap: 3, align: 'start' });
    follow(context, this, context.log.at(-1), (line) => {
      const slip = new Panel({
        padding: { left: 8, right: 8, top: 3, bottom: 3 },
        blocksPointer: false,
        maxWidth: 460,
      });
      new Label({
        parent: slip,
        text: textOf(line),
        color: LINE_COLOURS[line.kind],
        fontSize: 13,
        wrap: true,
        maxLines: 3,
      });
      startTimer(slip, TICKER_MS, () => slip.dispose());
      for (const older of this.children.slice(0, -TICKER_LINES)) older.dispose();
    });
  }

  override describe(): Description {
    return { role: 'log', name: 'News' };
  }
}

function describeVote({ kind, amount }: Vote): string {
  switch (kind) {
    case 'SIMTURNS_ALLOW':
      return `acting at once for up to ${counted(amount, 'day')}`;
    case 'SIMTURNS_FORCE':
      return `acting at once for ${counted(amount, 'day')}, even in contact`;
    case 'SIMTURNS_ABORT':
      return 'taking turns from tomorrow';
    case 'TIMER_PROLONG':
      return `${counted(amount, 'second')} more for everybody`;
  }
}

/** Constructs the open vote with its buttons, and nothing while there is none. */
export function showVote(context: SeatContext, options: WidgetOptions = {}): void {
  const { state, colour } = context;
  context.live(
    new Column(options),
    () => state.vote,
    () => {
      const { vote } = state;
      if (!vote) return;
      new Panel({ padding: 8 }).build(() =>
        new Row({ gap: 8, align: 'center' }).build(() => {
          const asked = vote.awaitingPlayers.includes(colour);
          const waiting = asked ? '' : ` Waiting for ${listOf(vote.awaitingPlayers)}.`;
          new Label({
            text: `${capitalise(vote.proposer)} proposes ${describeVote(vote)}.${waiting}`,
            wrap: true,
            maxWidth: asked ? 320 : 480,
          });
          for (const answer of asked ? ['yes', 'no'] : []) {
            new Button({
              text: `Vote ${answer}`,
              variant: answer === 'yes' ? 'primary' : 'normal',
              onClick: () => void context.send({ type: 'Say', text: `!vote ${answer}` }),
            });
          }
        }),
      );
    },
  );
}

/** The whole log, and the line on which chat, commands and cheats are typed. */
export class ChatDialog extends GameDialog {
  constructor(context: SeatContext) {
    super(context.engine, { title: 'Chat', width: 560 });
    const say = (): void => {
      const text = input.value;
      if (text.trim() === '') return;
      input.value = '';
      // Only a cheat needs a target, and the selection is otherwise none of the server's business.
      const target = context.client.settings.cheatsAllowed ? context.hero?.id : undefined;
      void context.send({ type: 'Say', text, ...(target && { target }) }).then((heard) => {
        if (!heard && !input.disposed) input.value ||= text;
      });
    };
    const offer = (command: string): void => {
      input.value = command;
      commands.value = undefined;
      input.focus();
    };
    using _ = this.body.construction();
    // A vote takes its room from the log, so that no control moves from under the pointer when one opens or ends.
    const top = new Column({ gap: 8, height: Math.max(160, Math.min(340, context.engine.stage.height - 220)) });
    const frame = new Panel({ parent: top, grow: 1, height: 0 });
    const log = new ScrollView({
      parent: frame,
      anchor: 'fill',
      ariaLabel: 'Messages',
      orientation: 'vertical',
      padding: 10,
      stickToEnd: true,
    });
    const lines = new Column({ parent: log, gap: 4 });
    follow(context, lines, undefined, (line) => {
      new Label({ text: textOf(line), color: LINE_COLOURS[line.kind], wrap: true });
      for (const older of lines.children.slice(0, -context.log.length)) older.dispose();
    });
    showVote(context, { parent: top });
    const row = new Row({ gap: 8 });
    const placeholder = context.client.settings.cheatsAllowed
      ? 'A message, a !command or a cheat'
      : 'A message or a !command';
    const input = new TextInput({
      parent: row,
      ariaLabel: 'Message',
      grow: 1,
      placeholder,
      maxLength: MAX_CHAT_LENGTH,
      onSubmit: say,
    });
    new Button({ parent: row, text: 'Send', variant: 'primary', onClick: say });
    const commands = new Select({
      ariaLabel: 'Commands',
      placeholder: 'Commands and votes',
      options: COMMANDS,
      onChange: offer,
    });
    input.focus();
  }
}
