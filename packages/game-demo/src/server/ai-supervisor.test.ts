import { Worker } from 'node:worker_threads';
import { describe, expect, it, vi } from 'vitest';
import { connectToWorker } from '../net/worker';
import { connectLocalAi, field, Table, TestClock } from '../test-support/games';

/** A game whose first AI is a real thread that runs `source`, and whose next is sound. */
function gameWithBrokenAi(source: string) {
  const clock = new TestClock();
  const errors: string[] = [];
  const worker = new Worker(source, { eval: true });
  const exited = new Promise((resolve) => worker.on('exit', resolve));
  const connect = vi
    .fn(connectLocalAi)
    .mockImplementationOnce(() => connectToWorker(worker, ({ message }) => errors.push(message)));
  const table = new Table({ scenario: field([2]), seats: ['ai'] }, { ai: { connect, clock }, lastDay: 2 });
  return { table, clock, errors, exited };
}

async function expectOneForfeit(table: Table) {
  expect(await table.handler.stopped).toBe('lastDay');
  const story = table.packs.map((pack) => (pack.type === 'Announcement' ? pack.topic : pack.type));
  expect(story.filter((each) => ['NewTurn', 'turnForfeited', 'Built'].includes(each))).toEqual([
    'NewTurn',
    'turnForfeited',
    'NewTurn',
    'Built',
  ]);
}

describe('an AI', () => {
  it('that crashes forfeits its turn, and plays the next', async () => {
    const { table, errors } = gameWithBrokenAi('throw new Error("lost its head")');
    await expectOneForfeit(table);
    expect(errors).toEqual(['lost its head']);
  });

  it('that hangs is ended, forfeits its turn, and plays the next', async () => {
    const { table, clock, exited } = gameWithBrokenAi('for (;;);');
    clock.advance(29);
    expect(table.state.day).toBe(1);
    clock.advance(1);
    await exited;
    await expectOneForfeit(table);
  });
});
