import { createServer, type Socket } from 'node:net';
import { listen, type Listening } from './loopback.ts';

/** Starts a server that simulates a hung service: it accepts connections and never responds. */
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
