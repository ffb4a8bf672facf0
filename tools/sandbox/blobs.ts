import { BlobsServer } from '@netlify/blobs/server';
import type { Handler } from './loopback.ts';

/** Wraps Netlify's local Blobs server to add the atomic conditional writes that it lacks. */
export function atomicBlobs(directory: string, token: string): Handler {
  // BlobsServer.start() listens on every network interface, so requests go straight to its private handler
  // instead.
  const server = new BlobsServer({ directory, token });
  server['address'] = 'http://localhost';
  const handle = (request: Request): Promise<Response> => server['handleRequest'](request);

  /**
   * Checks a write's condition by reading the blob. BlobsServer's own check trusts an etag cached by size and
   * time, which two quick writes can share.
   */
  async function write(request: Request): Promise<Response> {
    const headers = new Headers(request.headers);
    const expected = headers.get('if-match');
    if (expected) {
      const current = await handle(new Request(request.url, { headers }));
      if (!current.ok) return current;
      if (current.headers.get('etag') !== expected) return new Response(null, { status: 412 });
      headers.delete('if-match');
    }
    return handle(new Request(request, { headers }));
  }

  const queues = new Map<string, Promise<unknown>>();
  let listing: Promise<unknown> = Promise.resolve();

  return async (request) => {
    const { pathname } = new URL(request.url);
    const isListing = pathname.split('/').length <= 3;
    if (request.method === 'GET' && !isListing) return handle(request);

    if (isListing) {
      // Wait for the writes in progress, because BlobsServer leaves blobs out of a listing if it finds a
      // half-written file.
      const listed = Promise.allSettled([listing, ...queues.values()]).then(() => handle(request));
      listing = listed;
      return listed;
    }
    const written = Promise.allSettled([listing, queues.get(pathname)]).then(() => write(request));
    queues.set(pathname, written);
    try {
      return await written;
    } finally {
      if (queues.get(pathname) === written) queues.delete(pathname);
    }
  };
}

/** The value of NETLIFY_BLOBS_CONTEXT that sends the SDK to a local server. */
export function blobsContext(url: string, token: string): string {
  return btoa(JSON.stringify({ edgeURL: url, uncachedEdgeURL: url, siteID: 'sandbox', token }));
}
