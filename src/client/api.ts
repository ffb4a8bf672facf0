import { type ClientResponse, hc } from 'hono/client';
import { atom } from 'nanostores';
import type { RefusalCode } from '../domain/refusal.ts';
import type { Api } from '../server/api/app.ts';

import { setClockBy } from './clock.ts';

const TIMEOUT_MS = 25_000;
const QUICK_FAILURE_MS = 3000;
const NO_ANSWER = 'We could not reach the shop. Please check your connection and try again.';

/** Sent with each admin call. It is kept nowhere else, so the admin locks when the page goes. */
export const $password = atom('');

export const { api } = hc<Api>('/', {
  headers: (): Record<string, string> =>
    $password.get() ? { Authorization: `Bearer ${$password.get()}` } : {},
  fetch: (input: RequestInfo | URL, init?: RequestInit) =>
    fetch(input, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }).then(setClockBy),
});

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
    return this.body.message ?? NO_ANSWER;
  }

  /** The shop understood and said no, as opposed to failing. */
  get isRefusal(): boolean {
    return this.status >= 400 && this.status < 500;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(null);
}

type Request<T> = Promise<ClientResponse<T, number, 'json'>>;

/** The JSON answer to a request, or an ApiError. Never repeated: a change may have landed though it failed. */
export async function send<T>(request: Request<T>): Promise<T> {
  const response = await request.catch(() => null);
  if (!response?.ok) throw new ApiError(response, await response?.text());
  return response.json();
}

/** For reads: one more try when the first fails, unless that would double a long wait. */
export async function read<T>(request: () => Request<T>): Promise<T> {
  const startedAt = Date.now();
  try {
    return await send(request());
  } catch (error) {
    if (asApiError(error).isRefusal || Date.now() - startedAt > QUICK_FAILURE_MS) throw error;
    return send(request());
  }
}

/** For calls that are safe to repeat: keeps trying, for a while, as long as the shop says that it is busy. */
export async function retryWhileBusy<T>(request: () => Request<T>, onBusy?: () => void): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await send(request());
    } catch (error) {
      const { body, retryAfterSeconds } = asApiError(error);
      if (body.code !== 'busy' || tries >= 12) throw error;
      onBusy?.();
      await new Promise((resolve) => setTimeout(resolve, retryAfterSeconds * 1000 * (1 + Math.random())));
    }
  }
}
