/** The engines that will run no more frames, so that nobody waits on them. */
export const disposedEngines = new WeakSet<object>();
