const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'];
/** How long an orderly stop is given before another signal ends the process. */
const PATIENCE_MS = 10_000;
const PARENT_CHECK_MS = 250;
/** A script of npm's that runs this command and waits for it. */
const OWN_SCRIPT = /^["']?(banneret-demo|node dist\/demo\/cli\.js)\b[^&]*$/;

/** Aborts when the process is asked to stop, in any way that it can notice. `giveUp` is for a stop that hangs. */
export function watchForInterruption(giveUp: () => void): AbortSignal {
  const controller = new AbortController();
  let since: number | undefined;
  // One Ctrl-C often comes twice, from the terminal and again from npm, and the second must not cut the save short.
  const stop = (): void => {
    since ??= performance.now();
    if (performance.now() - since > PATIENCE_MS) giveUp();
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, stop);

  // npm passes a signal to its shell, and some shells die of it without passing it on.
  if (OWN_SCRIPT.test(process.env.npm_lifecycle_script ?? '')) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && controller.abort(), PARENT_CHECK_MS).unref();
  }
  return controller.signal;
}
