// The entry point of the AI's thread.
import { parentPort } from 'node:worker_threads';
import { connectToParent } from '../../net/worker';
import { runAiClient } from './ai-player';

if (!parentPort) throw new Error('This file is the AI of banneret-demo, and runs only as its worker thread.');

runAiClient(connectToParent(parentPort), (error) => {
  throw error;
});
