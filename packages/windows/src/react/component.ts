import { checkFunction } from '@banneret/dispatch/internal';
import type { Widget } from '@banneret/widgets';
import { createElement, type ReactNode, type Ref } from 'react';
import { SOURCE_MARK, type SourceMark } from '../inspector/source-mark';
import type { HostProps, Props } from './instance';
import { TEXT_HOLDER, WIDGET } from './reconciler';
import { type WidgetClass, WidgetType } from './widget-type';

/** The options that the tree of elements decides, or that have a default there. */
type Implied = 'owner' | 'engine' | 'text';

/** The props of a widget's component: its options, its children, and a ref to the widget. */
export type WidgetProps<Options, W extends Widget> = Omit<Options, Implied | 'parent'> &
  Partial<Pick<Options, Implied & keyof Options>> & {
    /** Its children. Strings and numbers are its `text`. */
    readonly children?: ReactNode;
    /** Gets the widget. */
    readonly ref?: Ref<W>;
  };

/** The component of a class of widgets. */
export type WidgetComponent<Options, W extends Widget> = (props: WidgetProps<Options, W>) => ReactNode;

/**
 * Makes the component of a class of your own. Its props go to the constructor, and later ones to `configure`. A changed prop that
 * its `static options` do not describe goes to its setter. An `on…` or `create…` function is given once, and calls the latest.
 *
 * @example
 * ```ts
 * import { Button } from 'banneret';
 * import { componentOf } from 'banneret/react';
 *
 * class Card extends Button {}
 * export const CardView = componentOf(Card);
 * ```
 */
export function componentOf<Options, W extends Widget>(
  type: new (options: Options) => W,
): WidgetComponent<NonNullable<Options>, W>;
/** The same for a class whose constructor takes an object as its second argument. The prop named `second` holds that. */
export function componentOf<Options, Second, Name extends string, W extends Widget>(
  type: new (options: Options, second: Second) => W,
  second: Name,
): WidgetComponent<NonNullable<Options> & { readonly [Key in Name]?: Second }, W>;
export function componentOf(widgetClass: WidgetClass, second?: string): unknown {
  checkFunction('componentOf', 'its class', widgetClass);
  const type = new WidgetType(widgetClass, second);
  const component = (written: Props): ReactNode => {
    const source = (written[SOURCE_MARK] as SourceMark | undefined)?.(written);
    const { ref, children, ...given } = source?.props ?? written;
    const text = textIn(children);
    const props = {
      type,
      ref,
      link: source?.link,
      options: text === undefined ? given : { ...given, text },
    } as HostProps;
    const name = type.options.text ? TEXT_HOLDER : WIDGET;
    return createElement(name, props, text === undefined ? (children as ReactNode) : null);
  };
  return Object.assign(component, { displayName: widgetClass.name, [SOURCE_MARK]: true });
}

/** The text that some children make, if they are text and nothing else. */
function textIn(children: unknown): string | undefined {
  const parts = [children].flat().filter((part) => part !== null && part !== undefined && typeof part !== 'boolean');
  const isText = parts.length > 0 && parts.every((part) => ['string', 'number', 'bigint'].includes(typeof part));
  return isText ? parts.join('') : undefined;
}
