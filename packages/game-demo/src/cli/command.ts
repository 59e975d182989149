import type { ServerConnection } from '../net/protocol';
import type { OptionName, Options } from './options';
import type { Terminal } from './terminal';

/** Where the program is installed, and what it runs in. */
export interface Environment {
  version: string;
  /** The folder of the bundled config files. */
  configFolder: string;
  /** The folder of the bundled fonts. */
  fontFolder: string;
  /** The folder of the files that `serve` hands to browsers. */
  pageFolder: string;
  /** Where `serve` keeps this user's secret, from which its links are derived. */
  secretFile: string;
  terminal: Terminal;
  /** Aborts on Ctrl-C, and on every other request to stop. */
  interrupted: AbortSignal;
  /** Starts the AI. */
  connectAi(): ServerConnection;
}

export interface Command {
  name: string;
  /** One line for the help. */
  summary: string;
  /** The options that it takes, besides `--help` and `--version`. */
  options: readonly OptionName[];
  /** Reports bad input by throwing an `InputError`. */
  run(options: Options, environment: Environment): Promise<void>;
}

export const GAME_OPTIONS = [
  'seed',
  'days',
  'players',
  'scenario',
  'config',
  'say',
  'save',
  'load',
  'packs',
  'out',
  'json',
] as const;

export const DEFAULT_OUT = 'demo-output';
