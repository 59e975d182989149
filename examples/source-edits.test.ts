// Random edits, made with the inspector, on copies of the examples.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Column, type Engine, Row, Scroller, type Widget, WindowBase } from 'banneret';
import { createDriver } from 'banneret/testing';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { Design } from '../packages/windows/src/inspector/model/design';
import { History } from '../packages/windows/src/inspector/model/history';
import { devProject } from '../packages/windows/src/vite/test-support/dev-project';
import { differenceOf, pictureOf } from '../test/test-support/pixels';
import { type Random, seeded } from '../test/test-support/random';
import tsconfig from '../tsconfig.json' with { type: 'json' };
import { fonts, withInter } from './gallery/pictures/fonts';

const PROGRAMS = Number(process.env.PROGRAMS ?? 1);
const EDITS = 12;

const SOURCES = Object.fromEntries(
  ['screens', 'gallery'].flatMap((folder) =>
    readdirSync(`examples/${folder}`)
      .filter((name) => /(?<!\.test)\.ts$/.test(name))
      .map((name) => [`${folder}/${name}`, readFileSync(`examples/${folder}/${name}`, 'utf8')]),
  ),
);

type Load = (name: string) => any;
const specimens = (all: Record<string, () => unknown>) =>
  new WindowBase().build(() =>
    new Row({ anchor: 'fill', wrap: true }).build(() => Object.values(all).map((create) => new Column().build(create))),
  );
const SCREENS: Record<string, (load: Load, engine: Engine) => WindowBase> = {
  'main menu': (load) => new (load('screens/main-menu.ts').MainMenu)(),
  hud: (load) => new (load('screens/hud.ts').Hud)(),
  settings: (load, engine) => new (load('screens/settings.ts').Settings)(engine),
  inventory: (load) => new (load('screens/inventory.ts').Inventory)(),
  'quest log': (load) => new (load('screens/quest-log.ts').QuestLog)(),
  arabic: (load) => new (load('screens/arabic.ts').WarCouncil)(),
  styles: (load) => specimens(load('gallery/styles.ts').STYLES),
  controls: (load) => specimens(load('gallery/specimens.ts').CONTROLS),
};

const color = (random: Random) => random.pick(['#c33', 'accent', 'rgb(20 90 160 / 70%)']);
const VALUES: Record<string, (random: Random) => any> = {
  width: (random) => random.pick([random.int(60, 260), '40%']),
  height: (random) => random.int(24, 90),
  margin: (random) => random.pick([random.int(0, 6), { top: random.int(-3, 9), left: 2 }]),
  padding: (random) => random.int(0, 14),
  gap: (random) => random.int(0, 14),
  fontSize: (random) => random.int(10, 20),
  color,
  borderColor: color,
  background: (random) => random.pick([color(random), `linear-gradient(${color(random)}, black)`]),
  radius: (random) => random.pick([random.int(0, 12), '50%', [2, 8, 2, 8]]),
  boxShadow: (random) => `0 ${random.int(0, 5)}px 4px ${color(random)}`,
};

const treeOf = (widget: Widget): Widget[] => [widget, ...widget.children.flatMap(treeOf)];

function open(screen: string, load: Load) {
  const ui = createDriver({ width: 720, height: 480, fonts, theme: withInter() });
  const window = SCREENS[screen]!(load, ui.engine);
  ui.engine.windows.pushWindow(window);
  const picture = () => {
    ui.advance(0);
    // Scrolling and the blinking of a caret are state, which a running game keeps and a new one lacks.
    for (const it of treeOf(window)) {
      if (it instanceof Scroller) it.scrollX = it.scrollY = 0;
      it.blur();
    }
    ui.advance(1000);
    return pictureOf(ui.host.context);
  };
  return { window, picture, engine: ui.engine, first: picture() };
}

function typeErrors(root: string, names: string[]) {
  const { options } = ts.convertCompilerOptionsFromJson(tsconfig.compilerOptions, '.');
  const program = ts.createProgram(
    names.map((name) => join(root, name)),
    { ...options, types: [], pathsBasePath: resolve() },
  );
  return program
    .getRootFileNames()
    .map((name) => program.getSourceFile(name)!)
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(
      ({ file, start = 0, messageText }) =>
        `${file?.text.slice(start - 60, start + 60)}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

/** Shows one edit in the game, unless the widget that is picked does not offer it. */
function preview(random: Random, history: History, { engine, window }: ReturnType<typeof open>, mayReset: boolean) {
  const design = new Design(engine, random.pick(treeOf(window)));
  if (random.chance(0.3)) design.scope = random.pick(design.scopes());
  if (random.chance(0.2)) design.screen = '@landscape';
  if (random.chance(0.1)) design.states = ['hover'];
  const offered = [...design.read()].filter(([{ name }, { place, lock }]) => name in VALUES && place && !lock);
  // Most options are absent, and the few that are written must get their turn.
  const written = offered.filter(([, { isSet }]) => isSet);
  const [field, state] = random.pick(written.length > 0 && random.chance(0.6) ? written : offered) ?? [];
  try {
    if (field)
      history.preview(design, {
        [field.name]: mayReset && state!.isSet && random.chance(0.3) ? undefined : VALUES[field.name]!(random),
      });
    return field !== undefined;
  } catch (error) {
    expect(String(error)).toMatch('is locked');
    return false;
  } finally {
    design.dispose();
  }
}

it.each(Array.from({ length: PROGRAMS }, (_, seed) => seed))(
  'leave code that compiles, and shows what was shown live: %i',
  async (seed) => {
    const random = seeded(seed);
    const { root, read, openPage, loadPlain } = devProject(SOURCES);
    const changedFiles = () => Object.keys(SOURCES).filter((name) => read(name) !== SOURCES[name]);
    const { load } = openPage();
    const history = new History();
    for (const screen of Object.keys(SCREENS)) {
      const live = open(screen, load);
      let shown = live.first;
      for (let edits = 1; edits <= EDITS; edits++) {
        // A reset is saved at once, and only then shows what it has uncovered.
        while (!preview(random, history, live, edits % 3 !== 0));
        if (edits % 3 === 0) shown = live.picture();
        history.commit();
        await history.written;
        // An edit that changes nothing has no notice.
        if (history.notice) expect(history.notice.text).toMatch(/^Saved/);
        if (edits % 3 === 0)
          expect(differenceOf(shown, live.picture()), `${screen}: ${history.notice?.text}`).toBeUndefined();
      }
      expect(differenceOf(shown, live.first), screen).toBeDefined();
      expect(differenceOf(shown, open(screen, loadPlain()).first), screen).toBeUndefined();
      live.window.dispose();
    }
    expect(typeErrors(root, changedFiles())).toEqual([]);
    while (history.canUndo) history.undo();
    await history.written;
    expect(changedFiles()).toEqual([]);
  },
);
