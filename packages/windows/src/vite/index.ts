/**
 * A plugin for Vite's dev server, with which the inspector writes its edits to your source.
 *
 * @module banneret/vite
 */
import { extname, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
// Importing by name what an older Vite lacks would fail before the plugin could say why.
import * as vite from 'vite';
import { RUNTIME } from './mark';
import { Pages } from './pages';
import { Project } from './project';

const CHANNEL = `${RUNTIME}/channel`;

/**
 * Has the inspector write its edits to the source, and swaps the literals of a saved file into the running game. It needs Vite 8, works only in the
 * dev server, and adds nothing to a build.
 *
 * @example
 * ```ts
 * import banneret from 'banneret/vite';
 *
 * export default { plugins: [banneret()] };
 * ```
 */
export default function banneret(): vite.Plugin {
  if (Number.parseInt(vite.version, 10) < 8)
    throw new Error(`banneret/vite needs Vite 8, and this is ${vite.version}; upgrade Vite, or take the plugin out.`);
  let project: Project | undefined;
  let root = '';
  const nameOf = (file: string): string => posix.relative(root, file);
  return {
    name: 'banneret',
    apply: 'serve',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',

    configureServer(server) {
      const { config, environments } = server;
      // A test runner has no channel to the page.
      if (config.server.hmr === false || config.server.ws === false) return;
      root = config.root;
      const own = new Project(root, (swap) => {
        // A page may be reloaded before the watcher has noticed the save.
        environments.client.moduleGraph.onFileChange(posix.join(root, swap.name));
        return pages.offer(swap);
      });
      const pages: Pages = new Pages(server, (request) => own.carryOut(request));
      project = own;
    },

    resolveId: (id) => (id === RUNTIME || id === CHANNEL ? `\0${id}` : undefined),

    load(id) {
      if (id === `\0${CHANNEL}`) return 'export default import.meta.hot;';
      return id === `\0${RUNTIME}` ? runtime(root, this.environment.config.base) : undefined;
    },

    transform: {
      order: 'pre',
      filter: { id: { include: /^[^\0?]+\.(m?[jt]s|[jt]sx)$/, exclude: /\/node_modules\// } },
      handler(text, id) {
        const marked = project?.mark(nameOf(id), text);
        return (
          marked && { code: marked.code, map: { version: 3, sources: [id], names: [], mappings: marked.mappings } }
        );
      },
    },

    async hotUpdate({ type, file, modules, read }) {
      if (type !== 'update' || !project?.knows(nameOf(file))) return undefined;
      // This waits for an editor that empties a file before it writes. Its text may be stale by then, since the inspector writes too.
      await read();
      const isSwapped = await project.follow(nameOf(file));
      return isSwapped ? modules.filter(({ id }) => id !== file) : undefined;
    },
  };
}

/** A worker may import a marked file too, so the channel, which needs a page, is loaded apart. */
function runtime(root: string, base: string): string {
  const page = fileURLToPath(import.meta.url).replace(/[^\\/]+$/, `vite-page${extname(import.meta.url)}`);
  return `import { Page } from ${JSON.stringify(vite.normalizePath(page))};
const page = new Page();
if (globalThis.document) page.connect(import('${CHANNEL}').then((it) => it.default), ${JSON.stringify({ root, base })});
export default page;`;
}
