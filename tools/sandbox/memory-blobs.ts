import { hash } from 'node:crypto';
import type { Handler } from './loopback.ts';

interface StoredBlob {
  bytes: Uint8Array<ArrayBuffer>;
  /** As on Netlify, the quoted MD5 of the content. */
  etag: string;
}

type Store = Map<string, StoredBlob>;

/** Answers the Blobs SDK as Netlify's local server does, without the disk. It keeps no metadata. */
export function memoryBlobs(token: string): Handler {
  const stores = new Map<string, Store>();

  return async (request) => {
    const { method, headers } = request;
    if (headers.get('Authorization') !== `Bearer ${token}`) return empty(403);
    const { pathname, searchParams } = new URL(request.url);
    const [, site, name, ...segments] = pathname.split('/').map(decodeURIComponent);
    const key = segments.join('/');
    const store: Store = stores.get(`${site}/${name}`) ?? new Map();
    stores.set(`${site}/${name}`, store);

    if (method === 'GET') return key ? read(store.get(key), headers) : list(store, searchParams);
    if (method === 'PUT' && key) return write(store, key, await request.bytes(), headers);
    if (method !== 'DELETE' || !key) return empty(405);
    store.delete(key);
    return empty(204);
  };
}

function read(blob: StoredBlob | undefined, headers: Headers): Response {
  if (!blob) return empty(404);
  const { bytes, etag } = blob;
  return headers.get('If-None-Match') === etag
    ? empty(304, { etag })
    : new Response(bytes, { headers: { etag } });
}

/** Nothing is awaited between the check and the write, which makes them atomic. */
function write(store: Store, key: string, bytes: StoredBlob['bytes'], headers: Headers): Response {
  const [current, expected] = [store.get(key), headers.get('If-Match')];
  if (expected && !current) return empty(404);
  if (expected && expected !== current?.etag) return empty(412);
  if (current && headers.get('If-None-Match') === '*') return empty(412);
  const etag = `"${hash('md5', bytes)}"`;
  store.set(key, { bytes, etag });
  return empty(200, { etag });
}

/** With `directories=true`, a key that has a slash after the prefix is listed only as its directory. */
function list(store: Store, query: URLSearchParams): Response {
  const prefix = query.get('prefix') ?? '';
  const blobs: { key: string; etag: string }[] = [];
  const directories = new Set<string>();
  const matching = [...store].filter(([key]) => key.startsWith(prefix));
  for (const [key, { etag }] of matching.sort(([a], [b]) => (a < b ? -1 : 1))) {
    const slash = query.get('directories') === 'true' ? key.indexOf('/', prefix.length) : -1;
    if (slash === -1) blobs.push({ key, etag });
    else directories.add(key.slice(0, slash + 1));
  }
  return Response.json({ blobs, directories: [...directories] });
}

function empty(status: number, headers: HeadersInit = {}): Response {
  return new Response(null, { status, headers });
}
