import { createServer, type Socket } from 'node:net';
import { listen, type Listening } from './loopback.ts';

/** A service that hangs: it accepts connections and never says a word. */
export async function silentServer(): Promise<Listening> {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket.on('error', () => undefined)));
  return {
    port: await listen(server, 0),
    close() {
      for (const socket of sockets) socket.destroy();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
