import type { Theme, Widget } from '@banneret/widgets';
import type { Engine } from '../engine/engine';

/** What shows an inspector: elements in a page, or widgets where there is none. */
export interface Face {
  pick(widget: Widget | undefined): void;
  dispose(): void;
}

/** The inspector, as its face sees it. */
export interface FaceOwner extends Widget {
  readonly engine: Engine;
  flashDamage: boolean;
  readonly languages: Readonly<Record<string, Partial<Theme>>> | undefined;
  readonly onLanguage: ((name: string | undefined) => void) | undefined;
}
