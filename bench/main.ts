import { type Options, readOptions, USAGE } from './options';

/** Each part is loaded when it is asked for, and writes its own figures. */
const PARTS: Record<string, (options: Options) => Promise<void>> = {
  games: async (options) => (await import('./games/main')).games(options),
  buttons: async (options) => (await import('./buttons/main')).buttons(options),
  sizes: async (options) => (await import('./sizes')).sizes(options),
  server: async (options) => (await import('./server/main')).server(options),
};

const options = readOptions();
const unknown = options.parts.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part called ${unknown}; the parts are ${Object.keys(PARTS).join(', ')}.\n\n${USAGE}`);

for (const [name, run] of Object.entries(PARTS)) {
  if (options.parts.length > 0 && !options.parts.includes(name)) continue;
  const start = performance.now();
  try {
    await run(options);
    console.error(`The part ${name} took ${Math.round((performance.now() - start) / 1000)} s.\n`);
  } catch (error) {
    console.error(`The part ${name} failed, and the others go on.\n`, error);
    process.exitCode = 1;
  }
}
