import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { publish } from '../markdown';
import type { Options } from '../options';

/** The turn server weighs its heap, so it runs in a process of its own. */
export function server(options: Options): void {
  const script = fileURLToPath(new URL('./process.ts', import.meta.url));
  const args = [...process.execArgv, '--expose-gc', script, ...(options.quick ? ['--quick'] : [])];
  publish(options, 'server', execFileSync(process.execPath, args, { encoding: 'utf8' }).trim());
}
