import { encloses, grow } from '@banneret/dispatch/internal';
import { Button, Label, RichLabel, type Widget } from '@banneret/widgets';
import { CLIPS, isRoundedOff, nodeOf, roundClipOf, spreadBox, TRANSFORMED } from '@banneret/widgets/internal';
import { optionValues } from '@banneret/widgets/kit';
import { nameOf, quoteText } from '../inspector/outline';
import { cornersOf, scrollRangeOf } from './reach';
import { type Seen, subjectOf } from './survey';

/** A canvas rounds the ink that it measures outward, by up to a pixel on each side. */
const INK_SLACK = 1.5;
/** Letters do not fill the corners of the box around them. */
const CORNER_SLACK = 3;

const withoutSpaces = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');

/** Says how a widget cuts the text that it draws. */
export function whyCut(seen: Seen): string | undefined {
  const { widget, texts, description } = seen;
  const isField = /^(textbox|spinbutton)$/.test(description?.role ?? '');
  const shortened = isField && description?.value !== '' ? undefined : shortenedText(seen);
  if (shortened) return `ends in an ellipsis${shortened === '…' ? '' : `, as ${quoteText(shortened)}`}`;
  // What has been typed scrolls with the caret.
  const clipped = isField ? undefined : texts.find(({ ink, clip }) => !encloses(grow({ ...clip }, INK_SLACK), ink));
  if (clipped)
    return `clips ${quoteText(clipped.text)} to its ${Math.round(widget.width)} × ${Math.round(widget.height)}`;
  const rounder = isField ? undefined : roundClipperOf(seen);
  if (rounder) return `is clipped by a round corner of ${nameOf(rounder)}`;
  return dropsText(seen) ? 'has no room for all of its text' : undefined;
}

/** The widget whose round clip cuts into the letters. The search ends where scrolling or a transform may move them clear. */
function roundClipperOf({ widget, texts }: Seen): Widget | undefined {
  const corners = texts.flatMap(({ ink }) => cornersOf(ink));
  for (let view: Widget | null = widget; view && !scrollRangeOf(view); view = view.parent) {
    const node = nodeOf(view);
    const clip = node.flags & CLIPS ? roundClipOf(node) : undefined;
    if (clip && corners.some((corner) => isRoundedOff(spreadBox(clip, CORNER_SLACK), corner))) return view;
    if (node.flags & TRANSFORMED) break;
  }
  return undefined;
}

/** A piece of text that ends in an ellipsis which its author did not write, as one does in "Save as…". */
function shortenedText(seen: Seen): string | undefined {
  const pieces = seen.texts.map(({ text }) => text);
  if (!pieces.some((piece) => piece.endsWith('…'))) return undefined;
  const written = [seen.widget, subjectOf(seen), seen.widget.parent].flatMap(wordsIn).map(withoutSpaces);
  const isWritten = (piece: string): boolean => written.some((words) => words.includes(withoutSpaces(piece)));
  // Rich text draws an ellipsis by itself, after its line or, from right to left, before it.
  const inContext = (piece: string, at: number): string[] =>
    piece === '…' && pieces.length > 1
      ? [at - 1, at + 1].flatMap((near) => (pieces[near] ? `${pieces[near]}…` : []))
      : [piece];
  return pieces.find((piece, at) => piece.endsWith('…') && !inContext(piece, at).some(isWritten));
}

/** All the text that a widget has been given, or says that it has. */
function wordsIn(widget: Widget | null): string[] {
  if (!widget) return [];
  const plainText = widget instanceof RichLabel ? widget.plainText : '';
  return [plainText, ...Object.values(optionValues(widget)), ...Object.values(widget.describe() ?? {})].filter(
    (value) => typeof value === 'string',
  );
}

/** Whether it leaves out words with nothing to show for them. */
function dropsText({ widget, texts }: Seen): boolean {
  const drawn = withoutSpaces(texts.map(({ text }) => text).join('')).length;
  if (widget instanceof Label)
    return !widget.ellipsis && widget.maxLines !== undefined && drawn < withoutSpaces(widget.text).length;
  const { paint, paintWith } = Button.prototype;
  if (!(widget instanceof Button) || widget.paint !== paint || widget.paintWith !== paintWith) return false;
  return drawn === 0 && widget.width > 0 && withoutSpaces(widget.text) !== '';
}
