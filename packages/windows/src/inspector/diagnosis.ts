// What both faces of the inspector say about the lists, the tree and the skins.
import { Events } from '@banneret/dispatch';
import { Actions, Widget } from '@banneret/widgets';
import { nodeOf, unusedSkins } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import { nameOf } from './outline';

/** One line of a listing, and the widget that it stands for. */
export interface Entry {
  readonly text: string;
  readonly widget?: Widget | undefined;
}

/** What is unusual about a widget, such as `' · greyed'`. */
export function notesOn({ active, inputEnabled, recActions }: Widget): string {
  const mask = recActions === Actions.ALL_ACTIONS ? '' : ` · mask ${recActions}`;
  return (active ? '' : ' · inactive') + (inputEnabled ? '' : ' · greyed') + mask;
}

/** Every list that has members, with those members front first. The widgets within `skipped` are left out. */
export function listsOf(engine: Engine, skipped?: Widget): [title: string, members: object[]][] {
  return Object.entries(Events).flatMap(([name, list]): [string, object[]][] => {
    const members = engine.events.listeners(list).filter((it) => !(it instanceof Widget && skipped?.contains(it)));
    return members.length > 0 ? [[`${name} (${members.length})`, members]] : [];
  });
}

export function entryOf(receiver: object): Entry {
  return receiver instanceof Widget
    ? { text: nameOf(receiver), widget: receiver }
    : { text: receiver.constructor?.name ?? 'Object' };
}

/** A sentence that names the skins which nothing uses, or nothing. */
export function skinNote({ windows }: Engine): string {
  const { screen, overlay } = nodeOf(windows.overlay).scene ?? {};
  const unused = unusedSkins(screen && overlay ? [screen, overlay] : []).map((key) => `"${key}"`);
  return unused.length > 0 ? `Nothing uses the skin${unused.length > 1 ? 's' : ''} ${unused.join(', ')}.` : '';
}
