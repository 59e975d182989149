#!/usr/bin/env node
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { version } from '../../../../package.json';
import { connectToWorker } from '../net/worker';
import { reasonFor } from '../server/files/disk';
import { watchForInterruption } from './interruption';
import { EXIT, PROGRAM, runCli } from './run-cli';
import { Terminal } from './terminal';

const terminal = new Terminal(process.stdout, process.stderr);

// Output that cannot be written must not cost the game its save. A reader that goes away, as `head` does, is no fault.
let outputLost = false;
process.stdout.on('error', (error) => {
  if (error.code === 'EPIPE' || interrupted.aborted || outputLost) return;
  outputLost = true;
  terminal.warn(`${PROGRAM}: The output cannot be written: ${reasonFor(error)}.`);
  process.once('exit', () => {
    process.exitCode = EXIT.badInput;
  });
});
// With standard error gone there is nobody left to tell, and the exit code still stands.
process.stderr.on('error', () => {});

const interrupted = watchForInterruption(() => process.exit(EXIT.interrupted));

const stateFolder = process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.local', 'state');

// The build puts the page, the worker and the config folder beside this file.
process.exitCode = await runCli(process.argv.slice(2), {
  version,
  configFolder: fileURLToPath(new URL('config', import.meta.url)),
  fontFolder: fileURLToPath(new URL('fonts', import.meta.url)),
  pageFolder: fileURLToPath(new URL('page', import.meta.url)),
  secretFile: join(stateFolder, 'banneret-demo', 'secret'),
  terminal,
  interrupted,
  connectAi: () =>
    connectToWorker(new Worker(new URL('ai-worker.js', import.meta.url)), (error) =>
      terminal.warn(`The AI has crashed: ${error.message}`),
    ),
});
