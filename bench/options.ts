import { parseArgs } from 'node:util';

export const USAGE = `npm run bench -- [part ...] [option ...]

  --write               puts the figures in the manual and the README
  --quick               takes one round, which shows that a part works
  --rounds 9            takes so many rounds
  --scenes plates,hud   runs only these scenes in Chromium
  --contenders webgl    runs only these contenders in Chromium
  --source              gives Chromium the toolkit's source, which needs no build
  --profile             prints where each contender's script spends its time in Chromium
  --pictures folder     saves each contender's screenshot`;

export interface Options {
  readonly parts: readonly string[];
  readonly write: boolean;
  readonly quick: boolean;
  readonly rounds: number | undefined;
  readonly scenes: readonly string[] | undefined;
  readonly contenders: readonly string[] | undefined;
  readonly source: boolean;
  readonly profile: boolean;
  readonly pictures: string | undefined;
}

export function readOptions(): Options {
  const [flag, text] = [{ type: 'boolean', default: false }, { type: 'string' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      write: flag,
      quick: flag,
      source: flag,
      profile: flag,
      rounds: text,
      scenes: text,
      contenders: text,
      pictures: text,
    },
  });
  const { write, rounds, scenes, contenders, pictures } = values;
  if (rounds !== undefined && !/^[1-9]\d*$/.test(rounds)) throw new Error(`--rounds takes a count, and got ${rounds}.`);
  if (write && (scenes || contenders)) throw new Error('--write needs every scene and contender of a part.');
  return {
    ...values,
    parts: positionals,
    rounds: rounds === undefined ? undefined : Number(rounds),
    scenes: scenes?.split(','),
    contenders: contenders?.split(','),
    pictures,
  };
}
