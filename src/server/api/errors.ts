import type { Context } from 'hono';
import { routePath } from 'hono/route';
import { Refusal, REFUSALS } from '../../domain/refusal.ts';
import { logFailure } from '../platform/log.ts';

/** Every error leaves as `{code, message}`. Those that are the shop's fault are also logged. */
export function answerError(error: Error, c: Context): Response {
  const status = error instanceof Refusal ? REFUSALS[error.code] : 500;
  if (status >= 500) logFailure('api.request', error, { method: c.req.method, route: routePath(c), status });
  if (!(error instanceof Refusal)) {
    return c.json(
      { code: 'internal_error', message: 'Something went wrong on our side. Please try again.' },
      500,
    );
  }
  if (error.retryAfterSeconds) c.header('Retry-After', String(error.retryAfterSeconds));
  return c.json({ code: error.code, message: error.message, ...error.details }, status);
}
