import { type OptionDescription, optionsOf, Widget } from '@banneret/widgets';
import { checkStyled, SHARED, schemaFor } from '@banneret/widgets/internal';

/** One thing that can be seen or edited about a widget: an option, or something that only a style can give it. */
export interface Field extends OptionDescription {
  readonly name: string;
  readonly group: string;
  /** Whether its class has it as an option. */
  readonly isOption: boolean;
  readonly fitsStyle: boolean;
  /** How much an arrow key adds to it. */
  readonly step?: number;
}

/** The groups of what every widget has. What else can be seen of it is in the group of its class. */
const GROUPS: Readonly<Record<string, string>> = {
  Look: 'background color borderColor borderWidth radius boxShadow textShadow opacity filter tint mask backdropBlur clip transition style theme',
  Text: 'fontSize fontFamily bold italic',
  Layout:
    'width height padding margin anchor x y grow shrink basis alignSelf minWidth maxWidth minHeight maxHeight aspectRatio columnSpan',
  Transform: 'offsetX offsetY rotation scale scaleX scaleY originX originY zIndex',
};

const FACTOR = { kind: 'number', default: 1, step: 0.01 } as const;

/** What a style takes for any widget, besides its options. */
const OF_ANY_STYLE: Readonly<Record<string, OptionDescription & Pick<Field, 'step'>>> = {
  opacity: { ...FACTOR, min: 0, max: 1 },
  transition: { kind: 'number', min: 0, step: 10 },
  offsetX: { kind: 'number', default: 0 },
  offsetY: { kind: 'number', default: 0 },
  rotation: { kind: 'number', default: '0deg' },
  scale: FACTOR,
  scaleX: FACTOR,
  scaleY: FACTOR,
  originX: { ...FACTOR, default: 0.5 },
  originY: { ...FACTOR, default: 0.5 },
  zIndex: { kind: 'number', default: 0, integer: true },
};

/** What it takes for a widget that draws a part, and reads the rest of its look from `contentStyleOf`. */
const OF_CONTENT: readonly string[] = ['color', 'fontSize', 'fontFamily', 'bold', 'italic', 'padding'];

/** The fields of `widget`, in the order in which they are shown. */
export function fieldsOf(widget: Widget): Field[] {
  const options = optionsOf(widget.constructor as typeof Widget);
  const common = optionsOf(Widget);
  const content = widget.describeLook().box ? OF_CONTENT : [];
  const all: Readonly<Record<string, OptionDescription>> = {
    ...OF_ANY_STYLE,
    ...Object.fromEntries(content.map((name) => [name, { kind: SHARED[name] ?? 'any' }])),
    ...options,
  };
  const groups = Object.entries(GROUPS).flatMap(([group, names]) => names.split(' ').map((name) => ({ group, name })));
  const others = Object.keys(all).filter((name) => !groups.some((entry) => entry.name === name));
  const isSeen = (name: string): boolean =>
    !Object.hasOwn(common, name) && (options[name]?.affects !== 'none' || options[name]?.get !== undefined);
  const title = String(widget).split(' ')[0] ?? '';
  // A field for a password tells nobody its text.
  const { role, value } = widget.describe() ?? {};
  const isSecret = role === 'textbox' && value === undefined;
  return [
    ...others.filter(isSeen).map((name) => ({ group: title, name })),
    ...groups,
    ...others.filter((name) => !isSeen(name)).map((name) => ({ group: 'Behaviour', name })),
  ].flatMap(({ group, name }) => {
    const description = all[name];
    const isOption = Object.hasOwn(options, name);
    return description && !(isSecret && description.reportedBy)
      ? [{ ...description, name, group, isOption, fitsStyle: !isOption || fitsStyle(widget, name) }]
      : [];
  });
}

function fitsStyle(widget: Widget, name: string): boolean {
  try {
    return checkStyled(widget, schemaFor(widget), name, undefined, true);
  } catch {
    return false;
  }
}
