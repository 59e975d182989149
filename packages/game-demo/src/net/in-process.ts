import { type Connection, type ConnectionListener, Inbox } from './connection';
import type { ClientConnection, ClientMessage, ServerConnection, ServerMessage } from './protocol';

/** Two joined ends in one thread. Messages go through JSON, as on a wire, so the ends share nothing. */
export function createInProcessConnection(): { server: ServerConnection; client: ClientConnection } {
  const toServer = new Inbox<ClientMessage>();
  const toClient = new Inbox<ServerMessage>();
  return { server: end(toServer, toClient), client: end(toClient, toServer) };
}

function end<Incoming, Outgoing>(own: Inbox<Incoming>, other: Inbox<Outgoing>): Connection<Incoming, Outgoing> {
  return {
    send: (message: Outgoing): void => other.push(JSON.parse(JSON.stringify(message))),
    listen: (listener: ConnectionListener<Incoming>): void => own.listen(listener),
    close(): void {
      own.close();
      other.close();
    },
  };
}
