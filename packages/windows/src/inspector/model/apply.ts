import { BanneretError } from '@banneret/dispatch';
import { configure, type Theme, Widget } from '@banneret/widgets';
import { AT_ONCE, invalidateOwnStyle, invalidateStyle, nodeOf, restyle, sameFields } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { findSourceEditor } from '../source-editor';
import { type Address, isContainer, valueAt, type Write } from './addresses';
import { isLiteral } from './literals';
import { holdersOf } from './users';

/** Takes a change back. */
export type Revert = () => void;

/** Makes all of some writes in the running game, or none. `usersOf` gives the widgets that each concerns. */
export function applyWrites(
  engine: Engine,
  writes: readonly Write[],
  usersOf: (write: Write) => readonly Widget[],
): Revert {
  const reverts: Revert[] = [];
  const revert = (): void => {
    for (const step of reverts.splice(0).reverse()) step();
  };
  try {
    for (const write of writes) {
      const { target, path } = write;
      if (target instanceof Widget) {
        // Widgets that one line has made have a style each. Those that share the target's object follow by themselves.
        const holderOf = (widget: Widget): unknown => valueAt({ target: widget, path: path.slice(0, -1) });
        const isTwin = (user: Widget): boolean => path.length === 1 || sameFields(holderOf(user), holderOf(target));
        const twins = new Map([...usersOf(write).filter(isTwin), target].map((user) => [holderOf(user), user]));
        const refresh = (): void => restyleOwn([...usersOf(write), ...holdersOf(engine, holderOf(target))]);
        if (path.length > 1) reverts.push(refresh);
        for (const twin of twins.values()) reverts.push(put({ ...write, target: twin }));
        if (path.length > 1) refresh();
      } else if (target === engine.theme || path[0] === 'styles') reverts.push(addToTheme(engine, write));
      else {
        reverts.push(() => restyleAll(engine), put(write));
        restyleAll(engine);
      }
      reverts.push(putInCopies(engine, write));
    }
  } catch (error) {
    revert();
    throw error;
  }
  return revert;
}

/** A style that spreads another shows a change to that one at once, as it will when the change is saved. */
function putInCopies(engine: Engine, { target, path, value }: Write): Revert {
  const place = findSourceEditor()?.placeOf(target, path);
  const writes = (place?.copies() ?? []).map((copy) => ({ target: copy, path: path.slice(-1), value }));
  const reverts = writes
    .filter((write) => !sameFields(valueAt(write), value) && !Object.isFrozen(write.target))
    .map(put);
  if (!place || reverts.length === 0) return () => {};
  const users = place.widgets().filter((it) => it instanceof Widget);
  const refresh = (): void => {
    restyleOwn(users);
    restyleAll(engine);
  };
  refresh();
  return () => {
    for (const revert of reverts) revert();
    refresh();
  };
}

/** A style is changed in place, so that the widgets which the program makes from it later have the change too. */
function put(write: Write): Revert {
  const before = valueAt(write);
  const siblings = Object.keys(holderAt(write) ?? {});
  store(write, isLiteral(write.value) ? structuredClone(write.value) : write.value);
  return () => {
    store(write, before);
    // Of two conditions the later wins, so a key goes back to its place.
    const holder = holderAt(write);
    if (!holder || write.value !== undefined) return;
    for (const key of siblings.filter((it) => it in holder)) {
      const value = holder[key];
      delete holder[key];
      holder[key] = value;
    }
  };
}

function holderAt({ target, path }: Address): Record<string, unknown> | undefined {
  const holder = valueAt({ target, path: path.slice(0, -1) });
  return isContainer(holder) && !(holder instanceof Widget) ? holder : undefined;
}

function store(address: Address, value: unknown): void {
  const { target, path } = address;
  const key = path.at(-1) ?? '';
  const holder = holderAt(address);
  if (target instanceof Widget && path.length === 1) configure(target, { [key]: value });
  else if (!holder) return;
  else if (Object.isFrozen(holder))
    throw new BanneretError('FIXED_OPTION', 'The program has frozen this style, so it cannot change while that runs.');
  else if (value !== undefined) holder[key] = value;
  else if (Array.isArray(holder)) holder.splice(Number(key), 1);
  else delete holder[key];
}

/** A theme that the source does not hold may be one of the toolkit's, on which all others are based, so it is copied. */
function addToTheme(engine: Engine, write: Write): Revert {
  const before = engine.theme;
  const isInSource = findSourceEditor()?.placeOf(before, write.path) !== undefined;
  const theme: Theme = isInSource ? before : { ...before, styles: before.styles && { ...before.styles } };
  const revert = put({ ...write, target: theme });
  engine.theme = theme;
  return () => {
    revert();
    // The game may have switched to another theme since.
    engine.theme = engine.theme === theme ? before : engine.theme;
  };
}

function restyleOwn(widgets: readonly Widget[]): void {
  for (const widget of widgets) invalidateOwnStyle(nodeOf(widget), AT_ONCE);
}

/** This leaves the layout alone, unless a style now gives another size. */
function restyleAll({ windows }: Engine): void {
  const { scene } = nodeOf(windows.overlay);
  if (!scene) return;
  scene.services.stylist.forget();
  for (const root of [scene.screen, scene.overlay])
    root.eachInTree((node) => {
      if (node.options.theme?.styles) restyle(node, false);
      invalidateStyle(node, AT_ONCE);
    });
}
