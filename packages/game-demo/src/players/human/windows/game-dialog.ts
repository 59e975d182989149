import { Button, Column, Dialog, type Engine, Row, ScrollView } from 'banneret';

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
  /** The width that its content gets on the screen as it is now. */
  protected room: number;
  readonly #scroller: ScrollView;
  readonly #width: number;

  constructor(engine: Engine, { title, width, closable }: GameDialogOptions) {
    super({ title, closable, padding: PADDING });
    this.#width = width;
    this.#scroller = new ScrollView({ parent: this, orientation: 'vertical', padding: RING });
    this.body = new Column({ parent: this.#scroller, gap: 12 });
    this.room = this.#fit(engine);
  }

  override arrangeChildren(): void {
    if (this.engine) this.room = this.#fit(this.engine);
    super.arrangeChildren();
  }

  /** Constructs the row at the foot, with one focused button that closes the dialog. */
  protected closingButton(text: string, others?: () => void): void {
    new Row({ gap: 8, justify: 'end' }).build(() => {
      others?.();
      new Button({ text, variant: 'primary', minWidth: 120, onClick: () => this.close() }).focus();
    });
  }

  #fit({ stage }: Engine): number {
    const width = Math.max(0, Math.floor(Math.min(this.#width + RING * 2, stage.width - PADDING * 3)));
    const maxHeight = Math.max(0, Math.floor(stage.height - TITLE_BAR - PADDING * 3));
    const hints = this.#scroller.layoutHints;
    if (hints.width !== width || hints.maxHeight !== maxHeight) this.#scroller.setLayoutHints({ width, maxHeight });
    return width - RING * 2;
  }
}
