import type { Rect } from '@banneret/dispatch';
import { type ClassOptions, type OptionProperties, type Theme, Widget, type WidgetOptions } from '@banneret/widgets';
import { keepInSafeArea } from '@banneret/widgets/controls';
import { checkWidget } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import { checkEngine, ENGINE_OPTION } from '../popups/engine-option';
import { DISPLAY } from '../screen/display';
import { PageDisplay } from '../screen/page-display';
import { DrawnPanel } from './drawn-panel';
import type { Face } from './face';
import { PagePanel } from './panel/page-panel';

/** What an {@link Inspector} takes. */
export interface InspectorOptions extends WidgetOptions {
  /** The engine to inspect. */
  readonly engine: Engine;
  /** Whether damage flashes. In a page, the flashes rest while a widget is being designed. Default true. */
  readonly flashDamage?: boolean;
  /** The languages that can be tried: by name, the tokens to lay over the theme, as `auditScreen` takes them. Default: right to left, and German numbers. */
  readonly languages?: Readonly<Record<string, Partial<Theme>>>;
  /** Called with the name of the language that is being tried, so that the game can switch its own words, and with `undefined` afterwards. */
  readonly onLanguage?: (name: string | undefined) => void;
}

export interface Inspector extends OptionProperties<InspectorOptions, WidgetOptions> {}

/**
 * The tool in which a screen is designed while the game runs. In a page it is a panel of elements beside the game, which picks
 * widgets and edits their options and styles; under `banneret/vite`, the edits are written to the source. On any other host the
 * engine draws it, and it only shows the tree and the lists. Both flash damage, say why a widget would not get a click, and name
 * the skins that nothing uses. `dispose()` closes it.
 *
 * @example
 * ```ts
 * import { type Engine, Inspector } from 'banneret';
 *
 * export function design(engine: Engine): Inspector {
 *   return new Inspector({ engine, flashDamage: false });
 * }
 * ```
 */
export class Inspector extends Widget<InspectorOptions> {
  static override options: ClassOptions<Inspector> = {
    anchor: { default: { right: 0, top: 0, bottom: 0 } },
    width: { default: 440 },
    parent: { fixed: 'it belongs to the overlay' },
    engine: ENGINE_OPTION,
    flashDamage: { kind: 'boolean', default: true, affects: 'none' },
    languages: { kind: 'record', affects: 'none' },
    onLanguage: { kind: 'callback' },
  };

  readonly #face: Face;

  constructor(options: InspectorOptions) {
    super({ ...options, parent: checkEngine(new.target.name, options?.engine).windows.overlay });
    const display = options.engine.host[DISPLAY];
    this.#face = display instanceof PageDisplay ? new PagePanel(this, display) : new DrawnPanel(this);
  }

  /** Selects `widget`, as a click on it would, or nothing. */
  pick(widget: Widget | undefined): void {
    if (widget) checkWidget(this, 'the widget to pick', widget);
    this.#face.pick(widget);
  }

  override constrainBounds(bounds: Rect): Rect {
    return keepInSafeArea(this, bounds);
  }

  override dispose(): void {
    if (!this.disposed) this.#face.dispose();
    super.dispose();
  }
}
