import { Button, bind, Column, Dialog, type Engine, Row, ScrollView, type Stage } from 'banneret';

const PADDING = 12;
/** Room for focus rings, which the body would otherwise clip. */
const RING = 4;
const TITLE_BAR = 44;

export interface GameDialogOptions {
  title: string;
  /** Of its content. It gets less on a narrow screen. */
  width: number;
  closable?: boolean;
}

/** A dialog whose body is one column, which scrolls if the screen is too low for it. */
export class GameDialog extends Dialog {
  protected readonly body: Column;
  readonly #stage: Stage;
  readonly #width: number;

  constructor({ stage }: Engine, { title, width, closable }: GameDialogOptions) {
    super({ title, closable, padding: PADDING });
    this.#stage = stage;
    this.#width = width;
    const scroller = bind(new ScrollView({ parent: this, orientation: 'vertical', padding: RING }), {
      width: () => this.room + RING * 2,
      maxHeight: () => Math.max(0, Math.floor(stage.height - TITLE_BAR - PADDING * 3)),
    });
    this.body = new Column({ parent: scroller, gap: 12 });
  }

  /** The width that its content gets on the screen as it is now. */
  protected get room(): number {
    return Math.max(0, Math.floor(Math.min(this.#width, this.#stage.width - PADDING * 3 - RING * 2)));
  }

  /** Constructs the row at the foot, with one focused button that closes the dialog. */
  protected closingButton(text: string, others?: () => void): void {
    new Row({ gap: 8, justify: 'end' }).build(() => {
      others?.();
      new Button({ text, variant: 'primary', minWidth: 120, onClick: () => this.close() }).focus();
    });
  }
}
