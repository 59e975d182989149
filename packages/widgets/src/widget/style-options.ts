import { BanneretError } from '@banneret/dispatch';
import { checkObject, LISTENER, quote } from '@banneret/dispatch/internal';
import { type LookName, READERS, readValue } from '../css/values';
import { nodeOf } from '../node/node';
import { schemaFor } from '../options/classes';
import type { OptionDescription, OptionKind, OptionTable } from '../options/description';
import { parserOf } from '../options/kinds';
import { adviceFor, isNearMiss, wordFor } from '../options/near-miss';
import type { Schema } from '../options/schema';
import { AT_ONCE, invalidateOwnStyle } from '../passes/style';
import { UNRESOLVED } from '../styles/look';
import { readStyle, type Sheet, STYLE_NAMES, StyleWalk } from '../styles/sheet';
import type { ContentStyle, Style } from '../styles/style';
import type { Theme } from '../theme/theme';
import type { Widget } from './widget';

/** The options of text and of containers. A style may hold them for any widget, and one that has no use for them skips them. */
export const SHARED: Readonly<Record<string, OptionKind>> = {
  fontFamily: 'string',
  fontSize: 'number',
  bold: 'boolean',
  italic: 'boolean',
  align: 'string',
  verticalAlign: 'string',
  wrap: 'boolean',
  maxLines: 'number',
  ellipsis: 'boolean',
  outline: 'any',
  padding: 'insets',
  gap: 'number',
  justify: 'string',
  columns: 'any',
  rowGap: 'number',
  lineGap: 'number',
  orientation: 'string',
  reverse: 'boolean',
  alignContent: 'string',
  color: 'color',
};

/** The options that every widget has for its look. */
export function styleOptions(): OptionTable<Widget> {
  // Widgets that are made together are mostly given the same text, which need be checked only once.
  const lastAccepted = new Map<string, string>();
  const look: OptionDescription<Widget> = {
    kind: 'look',
    affects: 'none',
    parse(value, owner, name) {
      if (typeof value === 'string' && value === lastAccepted.get(name)) return value;
      readValue<unknown>(owner, name, value, READERS[name as LookName]);
      if (typeof value === 'string') lastAccepted.set(name, value);
      return value;
    },
    changed: (widget) => invalidateOwnStyle(nodeOf(widget), AT_ONCE),
  };
  return {
    ...Object.fromEntries(Object.keys(READERS).map((name) => [name, { ...look, syntax: name as LookName }])),
    style: {
      kind: 'style',
      affects: 'none',
      parse(style, owner) {
        const widget = widgetIn(owner);
        readStyle(owner, style, widget && ((name, value) => checkStyled(owner, schemaFor(widget), name, value, true)));
        return style;
      },
      changed: (widget) => invalidateOwnStyle(nodeOf(widget), 0),
    },
  };
}

/** The font and the padding that styles give `widget`, for a control that has no such options. `themeChanged` is called when they change. */
export function contentStyleOf(widget: Widget): ContentStyle {
  return (nodeOf(widget).looks ?? UNRESOLVED).content;
}

/** The owner of an option, if it is a widget. `checkOptions` gives only a name. */
export function widgetIn(owner: unknown): Widget | undefined {
  return typeof owner === 'object' && owner && LISTENER in owner ? (owner as Widget) : undefined;
}

/** Whether there is a style, or any option of the look. Every constructor asks, so this reads each by its name. */
export function hasOwnStyle(it: Readonly<Partial<Record<LookName | 'style', unknown>>>): boolean {
  const box = it.background ?? it.borderColor ?? it.borderWidth ?? it.radius ?? it.boxShadow ?? it.textShadow;
  return (it.style ?? box ?? it.filter ?? it.tint ?? it.mask ?? it.backdropBlur) !== undefined;
}

/**
 * Refuses what a style must not give for the option `name`, and says whether a widget of this schema takes it. Unless the class
 * `isKnown`, the name may be an option of some other.
 */
export function checkStyled(owner: unknown, schema: Schema, name: string, value: unknown, isKnown: boolean): boolean {
  const option = schema.options.get(name);
  const shared = Object.hasOwn(SHARED, name) ? SHARED[name] : undefined;
  if (option) {
    const { kind, fixed, reportedBy } = option.description;
    if (fixed || reportedBy || /^(callback|factory|widget)$/.test(kind) || /^(theme|used|name)$/.test(name))
      throw new BanneretError('INVALID_OPTION', `${owner} cannot take ${name} from a style; give it as an option.`);
    if (value !== undefined) option.parse(value, owner, name);
  } else if (shared) {
    if (value !== undefined) parserOf({ kind: shared })(value, owner, name);
  } else {
    const names = [...STYLE_NAMES, ...Object.keys(SHARED), ...schema.options.keys()];
    const meant = wordFor(name) ?? names.find((known) => isNearMiss(name, known));
    const fix = meant
      ? `did you mean ${meant}?`
      : (adviceFor(name) ?? 'check the name, since a style has only a part of CSS.');
    if (meant || isKnown)
      throw new BanneretError('INVALID_OPTION', `${owner} has no option ${quote(name)} for a style; ${fix}`);
  }
  return option !== undefined;
}

/** Refuses a theme's `styles` if one is malformed, or refers to itself, perhaps through those of `base`. `schema` is that of `Widget`. */
export function checkStyles(owner: unknown, schema: Schema, { styles }: Partial<Theme>, base?: Theme): void {
  const all: Record<string, Style> = { ...base?.styles, ...checkObject(owner, 'styles', styles ?? {}) };
  for (const [name, style] of Object.entries(styles ?? {})) {
    const which = `${owner}'s style ${quote(name)}`;
    const walk = new StyleWalk(owner);
    const follow = (sheet: string | Sheet): void => {
      if (typeof sheet === 'string')
        return walk.within(sheet, () => Object.hasOwn(all, sheet) && follow(readStyle(which, all[sheet])));
      for (const inner of [...sheet.bases, ...sheet.cases.map(([, , it]) => it)]) follow(inner);
    };
    const checked = readStyle(which, checkObject(owner, `the style ${name}`, style), (option, value) =>
      checkStyled(which, schema, option, value, false),
    );
    walk.within(name, () => follow(checked));
  }
}
