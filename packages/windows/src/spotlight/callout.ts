import type { Rect } from '@banneret/dispatch';
import { Column, type Description, FloatingPanel, Label, type Widget, wordsOf } from '@banneret/widgets';
import { placeNear } from '@banneret/widgets/controls';

const MAX_WIDTH = 320;
/** Between it and the lit area. */
const GAP = 10;

/** What a callout shows, and how far the light reaches around its widget. */
export interface CalloutSetup {
  readonly text?: string | undefined;
  readonly ariaLabel?: string | undefined;
  readonly padding: number;
}

/** The panel beside a spotlight. */
export class Callout extends FloatingPanel {
  /** Where the game's content goes. */
  readonly body: Column;
  readonly #setup: CalloutSetup;

  constructor(owner: Widget, setup: CalloutSetup) {
    super({ owner, maxWidth: MAX_WIDTH, style: { padding: 1.5 * owner.theme.spacing } });
    this.#setup = setup;
    this.body = new Column({ parent: this, gap: this.theme.spacing });
    if (setup.text) new Label({ parent: this.body, text: setup.text, wrap: true });
  }

  override constrainBounds(bounds: Rect): Rect {
    const { width, height } = super.constrainBounds(bounds);
    const area = this.stage?.safeArea ?? bounds;
    return {
      ...placeNear(this.targetBounds, { width, height }, area, 'center', this.#setup.padding + GAP),
      width,
      height,
    };
  }

  override describe(): Description {
    return { role: 'dialog', name: this.#setup.ariaLabel ?? wordsOf(this.theme).hint };
  }
}
