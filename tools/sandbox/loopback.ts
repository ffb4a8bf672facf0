import { createServer } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { getRequestListener } from '@hono/node-server';

export const LOOPBACK = '127.0.0.1';

export interface Listening {
  port: number;
  close(): Promise<void>;
}

export type Handler = (request: Request) => Response | Promise<Response>;

/** Serves `handler` on 127.0.0.1. Port 0 takes any free port. */
export async function serve(handler: Handler, port = 0): Promise<Listening> {
  const server = createServer(
    getRequestListener((request) => handler(asStandard(request)), { overrideGlobalObjects: false }),
  );
  // Longer than clients keep an idle connection, so that they never send on a connection that is being
  // closed.
  server.keepAliveTimeout = 65_000;
  return {
    port: await listen(server, port),
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

/**
 * Makes a real Request from the Node adapter's, which only resembles one and fails in `new Request(request)`.
 */
function asStandard({ url, method, headers, body }: Request): Request {
  const init = { method, headers, body, duplex: 'half' };
  return new Request(url, init);
}

export function listen(server: Server, port: number): Promise<number> {
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    // The cast is safe: `address()` is a string only for a pipe, and this is a TCP server.
    server.listen({ port, host: LOOPBACK, backlog: 4096 }, () =>
      resolve((server.address() as AddressInfo).port),
    );
  });
}

export function isPortBusy(error: unknown): error is Error & { port: number } {
  return error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
}
