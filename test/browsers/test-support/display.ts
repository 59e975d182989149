import { spawn } from 'node:child_process';

/** Starts an X server with no screen and no TCP port, and gives the value for `DISPLAY`. */
export async function startDisplay(xvfb: string) {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '2048x1536x24'];
  const server = spawn(xvfb, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const name = await new Promise<string>((resolve, reject) => {
    server.stdout.once('data', (number) => resolve(`:${String(number).trim()}`));
    server.once('error', reject).once('exit', (code) => reject(new Error(`Xvfb ended with ${code}.`)));
  });
  return { name, stop: () => void server.kill() };
}
