// The `fetch` that the Netlify Blobs SDK is given. The SDK never times out, and sleeps 5 s between its own
// retries. It does not retry a 424, so this wrapper turns timeouts, network errors, 429s and 5xx responses
// into a 424. The code that calls the SDK then does the retrying.

export interface StorageTiming {
  /** How long one call may take. */
  timeoutMs: number;
  /** A read with no answer after this long is sent a second time, and the first answer counts. */
  resendReadAfterMs?: number;
}

/**
 * For a Netlify function, where somebody is waiting. Most calls take under 100 ms, and a few take a second.
 */
export const REQUEST_TIMING: StorageTiming = { timeoutMs: 3000, resendReadAfterMs: 200 };

const RATE_LIMITED = 'status 429';

// A budget for resends. When storage is overloaded every read is slow, and sending each twice would prolong the
// overload. So a process earns one resend for every twenty reads, and can save up 50, which is enough for a batch
// of several hundred reads at once.
const READS_PER_RESEND = 20;
const MAX_READS_SAVED = 50 * READS_PER_RESEND;
let readsSaved = MAX_READS_SAVED;

export function storageFetch(fetch: typeof globalThis.fetch, timing: StorageTiming): typeof globalThis.fetch {
  const failed = (reason: string): Response =>
    new Response(null, { status: 424, headers: { 'x-nf-error': reason } });
  return async (url, init) => {
    try {
      const response = await fetchWhole(fetch, url, init, timing);
      return response.status === 429 || response.status >= 500
        ? failed(`status ${response.status}`)
        : response;
    } catch (error) {
      return failed(`no answer (${error instanceof Error ? error.name : 'unknown'})`);
    }
  };
}

/** Whether this error, or any error in its `cause` chain, came from storage answering 429. */
export function isRateLimited(error: unknown): boolean {
  return error instanceof Error && (error.message.includes(RATE_LIMITED) || isRateLimited(error.cause));
}

/**
 * Fetches a response and its whole body within `timeoutMs`. It uses its own timer, because on Netlify
 * `AbortSignal.timeout` can fail to interrupt a body that stalls.
 */
function fetchWhole(
  fetch: typeof globalThis.fetch,
  url: RequestInfo | URL,
  init: RequestInit | undefined,
  { timeoutMs, resendReadAfterMs }: StorageTiming,
): Promise<Response> {
  const answer = Promise.withResolvers<Response>();
  const calls = new AbortController();
  function send(): void {
    fetch(url, { ...init, signal: calls.signal })
      .then(async (response) => new Response(response.body && (await response.arrayBuffer()), response))
      .then(answer.resolve, answer.reject);
  }
  function resend(): void {
    if (readsSaved < READS_PER_RESEND) return;
    readsSaved -= READS_PER_RESEND;
    send();
  }
  function giveUp(): void {
    answer.reject(new DOMException('Storage is too slow', 'TimeoutError'));
    calls.abort();
  }

  send();
  const timers = [setTimeout(giveUp, timeoutMs)];
  const isRead = (init?.method ?? 'GET').toUpperCase() === 'GET';
  if (isRead && resendReadAfterMs) {
    readsSaved = Math.min(readsSaved + 1, MAX_READS_SAVED);
    timers.push(setTimeout(resend, resendReadAfterMs));
  }
  return answer.promise.finally(() => timers.forEach(clearTimeout));
}
