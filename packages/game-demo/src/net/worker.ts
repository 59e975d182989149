import type { MessagePort, Worker } from 'node:worker_threads';
import { type Connection, type ConnectionListener, Inbox } from './connection';
import type { ClientConnection, ServerConnection } from './protocol';

/** The server's end of a connection to a worker thread. It closes if the worker dies, and closing it ends the worker. */
export function connectToWorker(worker: Worker, onError: (error: Error) => void): ServerConnection {
  worker.on('error', onError);
  return overPort(worker, 'exit', () => void worker.terminate());
}

/** The worker's end of that connection. */
export function connectToParent(port: MessagePort): ClientConnection {
  return overPort(port, 'close', () => port.close());
}

function overPort<Incoming, Outgoing>(
  port: Worker | MessagePort,
  closeEvent: string,
  shutDown: () => void,
): Connection<Incoming, Outgoing> {
  const inbox = new Inbox<Incoming>();
  // One request causes many messages. They cross as one text, because each crossing wakes the other thread.
  const batch: string[] = [];
  const flush = (): void => port.postMessage(`[${batch.splice(0).join(',')}]`);
  port.on('message', (text: string) => {
    for (const message of JSON.parse(text)) inbox.push(message);
  });
  port.on(closeEvent, () => inbox.close());
  return {
    send(message: Outgoing): void {
      if (inbox.isOpen && batch.push(JSON.stringify(message)) === 1) queueMicrotask(flush);
    },
    listen: (listener: ConnectionListener<Incoming>): void => inbox.listen(listener),
    close(): void {
      inbox.close();
      shutDown();
    },
  };
}
