import { type ClientResponse, hc } from 'hono/client';
import type { RefusalCode } from '../domain/refusal.ts';
import type { Api } from '../server/api/app.ts';
import { setClockBy } from './clock.ts';

const TIMEOUT_MS = 25_000;
const QUICK_FAILURE_MS = 3000;
const PATIENCE_MS = 30_000;
const MOST_TRIES = 12;
const MOST_UNANSWERED = 3;
const NO_ANSWER =
  'The shop did not answer. Please check your connection and try again: nothing is done twice.';

/** Netlify's own rate limit answers without words. */
const TOO_FAST = 'Too many requests have come from your network. Please wait a minute and try again.';

export function reach(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  return fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).then(setClockBy);
}

export const { api } = hc<Api>('/', { fetch: reach });

interface ErrorBody {
  code?: RefusalCode;
  message?: string;
  fields?: Record<string, string>;
  [detail: string]: unknown;
}

export class ApiError extends Error {
  /** 0 when there was no answer. */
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

  /** What to tell a person. */
  get sentence(): string {
    return this.body.message ?? (this.status === 429 ? TOO_FAST : NO_ANSWER);
  }

  /** The request may have been carried out all the same. */
  get isUnanswered(): boolean {
    return [0, 502, 504].includes(this.status);
  }

  /** The shop understood and said no, as opposed to failing. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(null);
}

/** A "no" that the page says by itself, to be shown as the shop's would be. */
export function refusal(message: string): ApiError {
  return new ApiError(new Response(null, { status: 400 }), JSON.stringify({ message }));
}

type Sent<T> = Promise<ClientResponse<T, number, 'json'>>;
type Request<T> = () => Sent<T>;

/** One try. Pages use `read` or `send`. */
export async function answerTo<T>(sent: Sent<T>): Promise<T> {
  const response = await sent;
  if (!response.ok) throw new ApiError(response, await response.text());
  return response.json();
}

/** For reads: one more try when the first fails, unless that would double a long wait. */
export async function read<T>(request: Request<T>): Promise<T> {
  const startedAt = Date.now();
  try {
    return await answerTo(request());
  } catch (cause) {
    const error = asApiError(cause);
    if (error.isRefusal || Date.now() - startedAt > QUICK_FAILURE_MS) throw error;
    return answerTo(request());
  }
}

/**
 * The one way to send a change. Every change is safe to repeat, by its nature or by an `id`, so the way to find out
 * what became of one whose answer was lost is to send it again. It also waits its turn while the shop is busy.
 */
export async function send<T>(request: Request<T>, onBusy?: () => void): Promise<T> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  for (let tries = 1, unanswered = 0; ; tries++) {
    try {
      return await answerTo(request());
    } catch (cause) {
      const error = asApiError(cause);
      const isBusy = error.body.code === 'busy';
      const isWorthAnother = isBusy
        ? tries < MOST_TRIES
        : error.isUnanswered && ++unanswered < MOST_UNANSWERED && Date.now() < giveUpAt;
      if (!isWorthAnother) throw error;
      if (isBusy) onBusy?.();
      const pause = isBusy ? (error.retryAfterSeconds || 1) * 1000 : 250 * unanswered;
      await new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random())));
    }
  }
}

/** Not randomUUID, which a page lacks when it is served over plain HTTP, as to a phone on a developer's network. */
export function newChangeId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
