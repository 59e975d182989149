import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { bin } from './project';
import { env } from './run';

/** Serves `folder` with Vite's own command, on a free port of the loopback address. */
export async function startVite(folder: string, command: 'dev' | 'preview') {
  const server = spawn(bin('vite'), [command, '--host', '127.0.0.1', '--port', '0'], {
    cwd: folder,
    env: { ...env, NO_COLOR: '1' },
  });
  const ended = once(server, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => {
        output += text;
        const [found] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output) ?? [];
        if (found) resolve(found);
      });
    ended.then(() => reject(new Error(`vite ${command} ended:\n${output}`)), reject);
  });
  return {
    url,
    async stop() {
      server.kill();
      await ended;
    },
  };
}
