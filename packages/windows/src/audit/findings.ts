import { checkChoice, checkObject, refuse } from '@banneret/dispatch/internal';
import type { Widget } from '@banneret/widgets';

/** What is wrong with a control or a text. */
export type FindingKind = 'off-screen' | 'covered' | 'cut-text' | 'unreachable' | 'unnamed';

export const FINDING_KINDS: readonly FindingKind[] = ['off-screen', 'covered', 'cut-text', 'unreachable', 'unnamed'];

/**
 * Something that a player would stumble on.
 *
 * A control is a widget that has the role of one, takes the focus or listens for clicks. A text is the letters that a widget draws.
 * A cover counts if it paints at half opacity or more, or takes the clicks. To learn whether a control of your own lets the focus
 * go, the audit calls its `keyPressed` with directions and undoes each, so allow `unreachable` for one that must not be pressed.
 */
export interface Finding {
  /** What is wrong. */
  readonly kind: FindingKind;
  /** The control or the text. */
  readonly widget: Widget;
  /** One sentence that names the widget and the cause. */
  readonly message: string;
}

/**
 * Findings that are meant. A name is the `name` option, or the name for screen readers, of a widget or of one that it lies in: all of
 * it, or a pattern that is found in it. Each field that is given must match.
 */
export interface Allowance {
  /** The widget that is found. */
  readonly name?: string | RegExp;
  /** The kind of finding. */
  readonly kind?: FindingKind;
  /** The widget that covers it. */
  readonly by?: string | RegExp;
}

/** How a screen is audited. */
export interface AuditOptions {
  /** What is meant, and so is left out. A name alone allows every kind of finding in that widget. */
  readonly allow?: readonly (string | RegExp | Allowance)[];
}

/** Says whether a finding is meant. `cover` is the widget that lies over a covered one. */
export type IsAllowed = (kind: FindingKind, widget: Widget, cover?: Widget) => boolean;

/** Checks the `allow` option in the name of `owner`. */
export function readAllowances(owner: string, allow: AuditOptions['allow'] = []): IsAllowed {
  if (!Array.isArray(allow)) refuse(owner, 'allow', allow, 'a list of names');
  const allowances = allow.map((entry) => checkAllowance(owner, isName(entry) ? { name: entry } : entry));
  return (found, widget, cover) =>
    allowances.some(
      ({ name, kind = found, by }) =>
        kind === found && (!name || isWithinNamed(widget, name)) && (!by || isWithinNamed(cover, by)),
    );
}

function isName(value: unknown): value is string | RegExp {
  return value instanceof RegExp || (typeof value === 'string' && value !== '');
}

function checkAllowance(owner: string, allowance: Allowance): Allowance {
  const given = Object.entries(checkObject(owner, 'an entry of allow', allowance));
  if (given.every(([, value]) => value === undefined))
    refuse(owner, 'an entry of allow', allowance, 'it a name, a kind or what it is covered by');
  for (const [field, value] of given) {
    checkChoice(owner, 'a field in allow', field, ['name', 'kind', 'by']);
    if (value === undefined) continue;
    if (field === 'kind') checkChoice(owner, 'a kind in allow', value, FINDING_KINDS);
    else if (!isName(value)) refuse(owner, `${field} in allow`, value, 'a name or a pattern');
  }
  return allowance;
}

function isWithinNamed(widget: Widget | null | undefined, wanted: string | RegExp): boolean {
  if (!widget) return false;
  const matches = (name: string): boolean => (typeof wanted === 'string' ? name === wanted : name.search(wanted) >= 0);
  return (
    [widget.name, widget.describe()?.name].some((name) => name && matches(name)) || isWithinNamed(widget.parent, wanted)
  );
}
