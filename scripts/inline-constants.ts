import { readFile } from 'node:fs/promises';
import type { Plugin } from 'esbuild';
import { Events } from '../packages/dispatch/src/events';
import { HitTest } from '../packages/dispatch/src/listener';
import { Actions } from '../packages/widgets/src/node/actions';

const TABLES: Readonly<Record<string, Readonly<Record<string, number>>>> = { Events, Actions, HitTest };

/** Writes `Events.HOVER` and the like as their numbers in the build. A bundler does that only for an `enum`, which these are not. */
export const inlineConstants: Plugin = {
  name: 'inline-constants',
  setup(build) {
    build.onLoad({ filter: /packages.*\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: (await readFile(path, 'utf8')).replace(/^(?!\s*\/?\*).*/gm, (code) =>
        code.replace(
          /\b(Events|Actions|HitTest)\.([A-Z_]+)\b/g,
          (name, table, key) => `${TABLES[table]?.[key]} /* ${name} */`,
        ),
      ),
    }));
  },
};
