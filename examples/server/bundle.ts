import { type BuildOptions, build } from 'esbuild';

/** One script for a browser, made from `entry` and the toolkit's source. */
export async function bundle(root: string, entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: root,
    entryPoints: [entry],
    tsconfig: 'tsconfig.json',
    bundle: true,
    charset: 'utf8',
    format: 'esm',
    target: 'es2022',
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0]?.text ?? '';
}
