import type { WindowBase } from 'banneret';
import type { TurnCall } from '../../net/protocol';
import type { BattleReport } from '../../rules/combat';
import type { NewTurn } from '../../rules/packs';
import type { DialogQuery, LevelUpQuery } from '../../rules/queries';
import type { LocalCheat } from '../../rules/settings';
import type { GameInterface, GameMessage } from '../game-interface';
import type { SeatContext } from './seat-context';
import { BattleDialog } from './windows/battle-dialog';
import type { GameDialog } from './windows/game-dialog';
import { OutcomeDialog, WeekDialog } from './windows/notices';
import { LevelUpDialog, QuestionDialog } from './windows/query-dialogs';

/** A window that the game wants the player to see. It waits until those before it have closed. */
interface Prompt {
  create(): GameDialog;
  window?: WindowBase;
}

/** The human behind `GameInterface`: each call shows a window, and waits for it if it wants an answer. */
export class PlayerInterface implements GameInterface {
  readonly context: SeatContext;
  #prompts: Prompt[] = [];
  #over = false;

  constructor(context: SeatContext) {
    this.context = context;
  }

  /** Whether this seat has a claim on a screen that it shares. News alone waits for its turn. */
  get wantsScreen(): boolean {
    return this.context.acting || (this.#over && this.#prompts.length > 0) || this.#prompts[0]?.window !== undefined;
  }

  /** Opens the first window that waits, unless it is open already. */
  showNextPrompt(): void {
    const [prompt] = this.#prompts;
    if (!prompt || prompt.window) return;
    const dialog = prompt.create();
    prompt.window = dialog;
    dialog.onClose = (): void => this.#drop(prompt);
    this.context.open(dialog);
  }

  yourTurn(_turn: TurnCall, signal: AbortSignal): void {
    this.#setActing(true);
    signal.addEventListener('abort', () => this.#setActing(false));
  }

  heroGotLevel(query: LevelUpQuery, signal: AbortSignal): Promise<number> {
    return this.#ask(signal, (answer) => new LevelUpDialog(this.context, query, answer));
  }

  showBlockingDialog(query: DialogQuery, signal: AbortSignal): Promise<number> {
    return this.#ask(signal, (answer) => new QuestionDialog(this.context, query, answer));
  }

  newDay({ day, weekType }: NewTurn): void {
    if (weekType && day > 1 && !this.#over) this.#queue({ create: () => new WeekDialog(this.context) });
  }

  battleEnded(report: BattleReport): void {
    this.#queue({ create: () => new BattleDialog(this.context, report) });
  }

  heroLost(hero: string): void {
    this.context.local.forget(hero);
  }

  showMessage(message: GameMessage): void {
    this.context.note(message);
  }

  toggleLocalCheat(cheat: LocalCheat): void {
    if (!this.context.cheats.delete(cheat)) this.context.cheats.add(cheat);
  }

  gameOver(won: boolean): void {
    this.#over = true;
    this.#queue({ create: () => new OutcomeDialog(this.context, won) });
  }

  #setActing(acting: boolean): void {
    this.context.acting = acting;
    this.context.screen.changed();
  }

  #ask(signal: AbortSignal, create: (answer: (choice: number) => void) => GameDialog): Promise<number> {
    return new Promise((resolve, reject) => {
      const prompt: Prompt = { create: () => create(resolve) };
      signal.addEventListener('abort', () => {
        reject(signal.reason);
        this.#drop(prompt);
        prompt.window?.dispose();
      });
      this.#queue(prompt);
    });
  }

  #queue(prompt: Prompt): void {
    this.#prompts.push(prompt);
    this.context.screen.changed();
  }

  #drop(prompt: Prompt): void {
    this.#prompts = this.#prompts.filter((other) => other !== prompt);
    this.context.screen.changed();
  }
}
