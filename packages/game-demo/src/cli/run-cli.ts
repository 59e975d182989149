import { InputError, quoted, suggest } from '../server/input-error';
import type { Command, Environment } from './command';
import { bundledScenarios } from './open-game';
import { OPTIONS, parseOptions } from './options';
import { play } from './play';
import { serve } from './serve';
import { simulate } from './simulate';

export const PROGRAM = 'banneret-demo';
const COMMANDS: readonly Command[] = [play, simulate, serve];

export const EXIT = { ok: 0, badInput: 2, interrupted: 130 };

/** Runs a command line and returns its exit code. It throws only for a fault in the program itself. */
export async function runCli(args: readonly string[], environment: Environment): Promise<number> {
  try {
    await dispatch(args, environment);
    return environment.interrupted.aborted ? EXIT.interrupted : EXIT.ok;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    environment.terminal.warn(`${PROGRAM}: ${error.message}`);
    return EXIT.badInput;
  }
}

async function dispatch(args: readonly string[], environment: Environment): Promise<void> {
  const { terminal } = environment;
  const { words, options } = parseOptions(args);
  const [name = play.name, stray] = words;
  if (options.help || name === 'help') {
    for (const line of help(environment)) terminal.print(line);
    return;
  }
  if (options.version) {
    terminal.print(environment.version);
    return;
  }
  const command = COMMANDS.find((each) => each.name === name);
  if (!command) {
    const names = COMMANDS.map((each) => each.name);
    throw new InputError(`There is no command ${quoted(name)}; ${suggest(name, names)}`);
  }
  if (stray !== undefined)
    throw new InputError(`${quoted(stray)} belongs to no option; put quotes around a value with spaces.`);
  const foreign = Object.keys(options).find((option) => !takes(command, option));
  if (foreign) throw new InputError(`${name} does not take --${foreign}; see --help.`);
  await command.run(options, environment);
}

function takes(command: Command, option: string): boolean {
  return command.options.some((each) => each === option);
}

function help({ configFolder }: Environment): string[] {
  const row = (left: string, right: string): string => `  ${left.padEnd(24)}${right}`;
  const options = Object.entries(OPTIONS).map(([name, { value, help: text }]) => {
    const takers = COMMANDS.filter((command) => takes(command, name)).map((command) => command.name);
    const only = takers.length > 0 && takers.length < COMMANDS.length ? `${takers.join(', ')}: ` : '';
    return row(`--${name} ${value ?? ''}`, only + text);
  });
  return [
    `Usage: ${PROGRAM} [command] [options]`,
    '',
    'Commands:',
    ...COMMANDS.map(({ name, summary }) => row(name, summary)),
    '',
    'Options:',
    ...options,
    '',
    `Bundled scenarios: ${bundledScenarios(configFolder).join(', ')}`,
  ];
}
