import { hc } from 'hono/client';
import type { RefusalCode } from '../domain/refusal.ts';
import type { Api } from '../server/api/app.ts';
import { syncClockWith } from './clock.ts';
import { randomId } from './random-id.ts';

const TIMEOUT_MS = 25_000;
/** A failed read is retried only if it failed within this time. */
const QUICK_FAILURE_MS = 3000;
/** A change that gets no response is not sent again once this long has passed since the first try. */
const RESEND_WITHIN_MS = 30_000;
const MAX_TRIES_WHILE_BUSY = 12;
const MAX_UNANSWERED = 3;
const NO_ANSWER =
  'The shop did not answer. Please check your connection and try again: nothing is done twice.';

/** Shown for a 429 from Netlify's own rate limit, whose response carries no message. */
const TOO_FAST = 'Too many requests have come from your network. Please wait a minute and try again.';

/** `fetch` with a timeout. Each response also corrects the page's idea of the server's time. */
export function fetchWithTimeout(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).then(syncClockWith);
}

export const { api } = hc<Api>('/', { fetch: fetchWithTimeout });

interface ErrorBody {
  code?: RefusalCode;
  message?: string;
  fields?: Record<string, string>;
  [detail: string]: unknown;
}

export class ApiError extends Error {
  /** The HTTP status, or 0 when no response arrived. */
  readonly status: number;
  readonly body: ErrorBody;
  readonly retryAfterSeconds: number;

  constructor(response: Pick<Response, 'status' | 'statusText' | 'headers'> | null, text = '') {
    super(`${response?.status ?? 0}: ${text || (response?.statusText ?? 'No answer')}`);
    this.status = response?.status ?? 0;
    this.retryAfterSeconds = Number(response?.headers.get('Retry-After'));
    try {
      this.body = { ...JSON.parse(text) };
    } catch {
      this.body = {};
    }
  }

  /** The error message to show to the user. */
  get userMessage(): string {
    return this.body.message ?? (this.status === 429 ? TOO_FAST : NO_ANSWER);
  }

  /** True if the response was lost. The server may have carried out the request all the same. */
  get isUnanswered(): boolean {
    return [0, 502, 504].includes(this.status);
  }

  /** True for a 4xx: the server understood the request and rejected it, as opposed to failing. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(null);
}

/** Makes an error for a check done in the browser, so that it is shown just like a 400 from the server. */
export function refusal(message: string): ApiError {
  return new ApiError(new Response(null, { status: 400 }), JSON.stringify({ message }));
}

export type Sent<T> = Promise<
  Pick<Response, 'ok' | 'status' | 'statusText' | 'headers' | 'text'> & { json(): Promise<T> }
>;
type Request<T> = () => Sent<T>;

/** Returns a response's JSON, or throws an `ApiError`. It never retries: `read` and `send` do. */
export async function jsonOrThrow<T>(sent: Sent<T>): Promise<T> {
  const response = await sent;
  if (!response.ok) throw new ApiError(response, await response.text());
  return response.json();
}

/** Makes a read request. A failure is retried once, unless it was a 4xx or was slow to arrive. */
export async function read<T>(request: Request<T>): Promise<T> {
  const startedAt = Date.now();
  try {
    return await jsonOrThrow(request());
  } catch (cause) {
    const error = asApiError(cause);
    if (error.isRefusal || Date.now() - startedAt > QUICK_FAILURE_MS) throw error;
    return jsonOrThrow(request());
  }
}

/**
 * Sends a request that changes something, and retries if the response is lost or the server says that it is
 * busy. Retrying is safe because the API's write routes are idempotent, either by nature or through an `id`
 * in the request.
 */
export async function send<T>(request: Request<T>, onBusy?: () => void): Promise<T> {
  const giveUpAt = Date.now() + RESEND_WITHIN_MS;
  for (let tries = 1, unanswered = 0; ; tries++) {
    try {
      return await jsonOrThrow(request());
    } catch (cause) {
      const error = asApiError(cause);
      const isBusy = error.body.code === 'busy';
      const shouldRetry = isBusy
        ? tries < MAX_TRIES_WHILE_BUSY
        : error.isUnanswered && ++unanswered < MAX_UNANSWERED && Date.now() < giveUpAt;
      if (!shouldRetry) throw error;
      if (isBusy) onBusy?.();
      const pause = isBusy ? (error.retryAfterSeconds || 1) * 1000 : 250 * unanswered;
      await new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random())));
    }
  }
}

export function newIdempotencyKey(): string {
  return randomId();
}
