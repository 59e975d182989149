import {
  type Animation,
  attach,
  type Cancel,
  checkOptions,
  Events,
  everyFrame,
  lastWhere,
  nextGrapheme,
  notify,
  type OptionTable,
  onDispose,
  optionValues,
  type RawInput,
  refuse,
  type Stage,
  visibleBounds,
  Widget,
  whileOnStage,
} from '../core';
import { isPressOf } from './keys';
import { Label } from './label';
import { RichLabel } from './rich-label';
import { Curtain } from './text/curtain';
import { printable } from './text/plain-text';
import { type RichText, readMarkup } from './text/rich/markup';

/** Punctuation that ends a clause, with any quotes and brackets that close after it. */
const CLAUSE_END = /([\p{Term}\u2026])[\p{Pe}\p{Pf}"']*$/u;
/** Chinese and Japanese leave no space after theirs. */
const FULL_WIDTH = /[\u3000-\u303f\uff00-\uffef]/;

/** What {@link revealText} takes. */
export interface TextRevealOptions {
  /** Characters a second. Default 40. */
  readonly speed?: number;
  /** The milliseconds to wait after punctuation that ends a clause or a sentence. Default 0. */
  readonly punctuationPause?: number;
  /** Whether a click, a tap or `accept` finishes it. That press does nothing else. Default true. */
  readonly skippable?: boolean;
  /** Called as each character shows, spaces included, with an icon's name for an icon. Not called for those that are skipped. */
  readonly onCharacter?: (character: string, index: number) => void;
}

/** A text that is being revealed. */
export interface TextReveal extends Animation {
  /** Whether characters are still to come. */
  readonly running: boolean;
  /** Shows the whole text at once. */
  finish(): void;
}

type CheckedOptions = Required<Omit<TextRevealOptions, 'onCharacter'>> & TextRevealOptions;

const OPTIONS: OptionTable<CheckedOptions> = {
  speed: { kind: 'number', min: 0.001, default: 40 },
  punctuationPause: { kind: 'number', min: 0, default: 0 },
  skippable: { kind: 'boolean', default: true },
  onCharacter: { kind: 'callback' },
};

function textOf(label: Label | RichLabel): RichText {
  if (label instanceof RichLabel) return readMarkup(label, optionValues<RichLabel>(label));
  if (!(label instanceof Label)) refuse('revealText', 'its label', label, 'a Label or a RichLabel');
  return { text: printable(optionValues<Label>(label).text), spans: [], targets: [], pauses: new Map() };
}

/** Whether a clause has ended before `at`. The point in 3.5 ends none, and "?!" ends one. */
function endsClause(text: string, at: number): boolean {
  const mark = CLAUSE_END.exec(text.slice(Math.max(0, at - 4), at))?.[1];
  const next = text[at];
  return !!mark && !!next && (/\s/.test(next) || (FULL_WIDTH.test(mark) && !/[\p{Term}\p{Pe}\p{Pf}]/u.test(next)));
}

/**
 * Shows a label's text character by character, in engine time. Its size, its lines and what screen readers get are those of the
 * whole text from the start. A new text or another reveal cancels it. Under reduced motion the text shows at once.
 *
 * It does not scroll or turn pages, and takes its time over lines that `maxLines` hides. It leaves presses alone while the label is
 * covered.
 *
 * @example
 * ```ts
 * import { Label, revealText } from 'banneret';
 *
 * const line = new Label({ text: 'Halt! Who goes there?', width: 240, wrap: true });
 * revealText(line, { speed: 30, punctuationPause: 250 }).finished.then((whole) => console.log(whole));
 * ```
 */
export function revealText(label: Label | RichLabel, options: TextRevealOptions = {}): TextReveal {
  const { text, spans, pauses } = textOf(label);
  const { speed, punctuationPause, skippable, onCharacter } = checkOptions<CheckedOptions>(label, OPTIONS, options);

  let settle: ((whole: boolean) => void) | undefined;
  const finished = new Promise<boolean>((resolve) => {
    settle = resolve;
  });
  const stops: Cancel[] = [];
  const end = (whole: boolean): void => {
    for (const stop of stops.splice(0)) stop();
    settle?.(whole);
    settle = undefined;
  };
  const cancel = (): void => end(false);
  const curtain = attach(label, Curtain);
  const finish = (): void => {
    end(true);
    if (curtain.onRemove === cancel) curtain.remove();
  };
  curtain.remove();
  curtain.onRemove = cancel;
  curtain.moveTo(0);

  /** The time from the last character to the one from `at` to `next`. A tag may stand before one of its accents. */
  const waitFor = (at: number, next: number): number => {
    let wait =
      (at < text.length ? 1000 / speed : 0) + (punctuationPause && endsClause(text, at) ? punctuationPause : 0);
    for (let offset = at; offset < Math.max(next, at + 1); offset++) wait += pauses.get(offset) ?? 0;
    return wait;
  };
  let saved = 0;
  let index = 0;
  const advance = (ms: number): void => {
    if (label.stage?.reducedMotion) return finish();
    saved += ms;
    while (settle) {
      const at = curtain.shown;
      const next = nextGrapheme(text, at);
      const wait = waitFor(at, next);
      // Frames of 1000 / 60 ms must add up to a whole second.
      if (saved < wait - 1e-6) return;
      if (at === text.length) return finish();
      saved -= wait;
      curtain.moveTo(next);
      const icon = spans[lastWhere(0, spans.length, (span) => (spans[span]?.start ?? 0) <= at)]?.style.icon;
      // A sound that fails must not leave the text half shown.
      label.stage?.attempt(() => notify(label, () => onCharacter?.(icon ?? text.slice(at, next), index++)));
    }
  };

  stops.push(
    everyFrame(label, advance),
    whileOnStage(label, (stage) => (skippable ? stage.service(SkipPresses).add(label, finish) : undefined)),
    onDispose(label, cancel),
  );
  if (label.stage?.reducedMotion) finish();
  return {
    finished,
    get running(): boolean {
      return settle !== undefined;
    },
    finish,
    cancel,
  };
}

/**
 * Has a click, a tap or `accept` skip the reveals of one engine, and do nothing else. A listener would not do: a focused "Next"
 * button is asked before any list, and would turn the page unread.
 */
class SkipPresses {
  readonly #stage: Stage;
  readonly #waiting = new Map<() => void, Widget>();
  #stopIntercepting: Cancel | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Has a press call `skip` as long as `label` is listening, until the result is called. */
  add(label: Widget, skip: () => void): Cancel {
    this.#waiting.set(skip, label);
    this.#stopIntercepting ??= this.#stage.events.intercept((event, next) =>
      this.#skips(event) ? 'interface' : next(event),
    );
    return () => {
      this.#waiting.delete(skip);
      if (this.#waiting.size > 0) return;
      this.#stopIntercepting?.();
      this.#stopIntercepting = undefined;
    };
  }

  #skips(event: RawInput): boolean {
    const { events } = this.#stage;
    if (event.type === 'pointerdown')
      return (event.button ?? 'left') === 'left' && this.#skipAll(events.receiverAt(event, Events.LCLICK));
    if (!isPressOf(events, event, 'accept')) return false;
    const { focused } = events;
    return !(focused instanceof Widget && focused.describeTextField()) && this.#skipAll(focused);
  }

  /** `target` is who would get the press. A popup that is open over a label keeps its own. */
  #skipAll(target: unknown): boolean {
    const stage = this.#stage;
    const popup = target instanceof Widget ? stage.overlay.children.find((it) => it.contains(target)) : undefined;
    const due = [...this.#waiting].filter(
      ([, label]) =>
        label.stage === stage &&
        label.active &&
        label.inputEnabled &&
        visibleBounds(label) &&
        (!popup || popup.contains(label)),
    );
    for (const [skip] of due) skip();
    return due.length > 0;
  }
}
