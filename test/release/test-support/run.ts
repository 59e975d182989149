import { execFile } from 'node:child_process';

/** What `npm test` says about this repository must not reach a tool that runs in another project. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_prefix|prefix)|package|lifecycle)|^(NODE_ENV|NODE_PATH)$/i.test(name),
  ),
);

/** Runs a program and gives its output. If it fails, the error holds that output. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 240_000, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      error ? reject(new Error(`${program} ${args.join(' ')} failed:\n${stdout}\n${stderr}`)) : resolve(stdout),
    );
  });
}
