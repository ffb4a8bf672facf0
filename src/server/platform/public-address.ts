// Requests to an address that staff supplied, such as a picture's. Such an address must not lead into the network
// that the function runs in, so it has to be https, and its host has to have only public IP addresses.
import { lookup } from 'node:dns/promises';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { Readable } from 'node:stream';
import ipaddr from 'ipaddr.js';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const WITHOUT_BODY = [204, 205, 304];
/** The block from which all public IPv6 addresses are given out. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

export interface PublicRequest {
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** Required, because nothing else limits how long the other site may take. */
  signal: AbortSignal;
}

/**
 * Like `fetch`, for public https addresses only. A GET follows redirects, and checks each new address. A POST is
 * sent once, and a redirect is returned without being followed. Throws a TypeError if there is no answer. For an
 * address that is not allowed, it throws an Error whose message, such as "is not a public address", is worded so
 * that the caller can put the address in front of it.
 */
export type FetchPublic = (address: string, init: PublicRequest) => Promise<Response>;

export interface Network {
  /** The IP addresses of a host name. */
  resolve(host: string): Promise<string[]>;
  /** Sends one request to one of `ips`, without looking up the URL's host again and without following a redirect. */
  send(url: URL, ips: readonly string[], init: PublicRequest): Promise<Response>;
}

export function publicFetchOver(network: Network): FetchPublic {
  async function sendChecked(url: URL | null, init: PublicRequest): Promise<Response> {
    if (url?.protocol !== 'https:' || url.username || url.password)
      throw new Error('is not a plain https address');
    const host = url.hostname.replace(/^\[|\]$/g, '');
    const ips = ipaddr.isValid(host) ? [host] : await network.resolve(host).catch(unreachable);
    if (ips.length === 0 || !ips.every(isPublic)) throw new Error('is not a public address');
    return network.send(url, ips, init).catch(unreachable);
  }

  return async (address, init) => {
    let url = URL.parse(address);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const response = await sendChecked(url, init);
      const location = response.headers.get('Location');
      if (init.method === 'POST' || !location || !REDIRECTS.includes(response.status)) return response;
      await response.body?.cancel();
      url = URL.parse(location, url?.href);
    }
    throw new Error('redirects too many times');
  };
}

function isPublic(ip: string): boolean {
  const parsed = ipaddr.process(ip);
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6));
}

function unreachable(cause: unknown): never {
  throw new TypeError('The address could not be reached', { cause });
}

export const INTERNET: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),

  async send(url, ips, { method = 'GET', headers, body, signal }) {
    const checked = ips.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
    const options = {
      method,
      headers: { 'User-Agent': 'Mozilla/5.0 (compatible; shop)', ...headers },
      signal,
      // A pooled connection might lead to an address that was never checked.
      agent: false,
      autoSelectFamily: true,
    };
    const answer = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { ...options, lookup: (_host, _options, done) => done(null, checked) }, resolve)
        .on('error', reject)
        .end(body),
    );
    return responseOf(answer);
  },
};

function responseOf(answer: IncomingMessage): Response {
  const { statusCode: status = 502, headersDistinct } = answer;
  const headers = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
    values.map((value): [string, string] => [name, value]),
  );
  if (WITHOUT_BODY.includes(status)) {
    answer.destroy();
    return new Response(null, { status, headers });
  }
  // The cast is safe: Node's web streams are the global ones, under types of their own.
  return new Response(Readable.toWeb(answer) as ReadableStream, { status, headers });
}

/** For development: hands every request to a local server at `standInUrl`, so that none leaves the machine. */
export function standInNetwork(standInUrl: string, fetch: typeof globalThis.fetch): Network {
  return {
    // Any public address will do, since nothing connects to it.
    resolve: async () => ['1.1.1.1'],
    send: (url, _ips, init) =>
      fetch(`${standInUrl}?${new URLSearchParams({ address: url.href })}`, { ...init, redirect: 'manual' }),
  };
}
