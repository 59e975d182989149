import { minify } from 'terser';
import type { Options } from 'tsup';

/** Folds constants that a user's bundler would keep as variables. Names and layout stay readable, and functions stay apart. */
export const foldConstants: NonNullable<Options['plugins']>[number] = {
  name: 'fold-constants',
  async renderChunk(code, { path }) {
    if (!path.endsWith('.js') || !code.trim()) return;
    const folded = await minify(code, {
      module: true,
      ecma: 2020,
      mangle: false,
      keep_classnames: true,
      compress: { inline: 1, reduce_funcs: false, keep_fargs: false, passes: 3 },
      format: { beautify: true, indent_level: 2, preserve_annotations: true },
      sourceMap: true,
    });
    return { code: folded.code ?? code, map: folded.map };
  },
};
