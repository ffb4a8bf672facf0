import type { Handler } from './loopback.ts';

/**
 * Makes a `fetch` that acts as one browser: it keeps its own cookies, claims to come from the IP `address`,
 * and passes each request to `send`.
 */
export function cookieFetch(send: Handler, address: string): typeof fetch {
  const cookies = new Map<string, string>();
  return async (url, init) => {
    const request = new Request(url, init);
    request.headers.set('X-Forwarded-For', address);
    request.headers.set('Cookie', [...cookies].map((pair) => pair.join('=')).join('; '));
    const response = await send(request);
    for (const cookie of response.headers.getSetCookie()) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      cookies.set(name, value);
    }
    return response;
  };
}
