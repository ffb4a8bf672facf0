import type { Context } from 'hono';
import { routePath } from 'hono/route';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Refusal, type RefusalCode } from '../../../domain/refusal.ts';
import { logFailure } from '../../platform/log.ts';
import { UnreadableDocument } from '../../storage/format.ts';
import { describeDamage } from '../../storage/roles.ts';

const STATUSES: Record<RefusalCode, ContentfulStatusCode> = {
  invalid_request: 400,
  invalid_cookie: 400,
  invalid_signature: 400,
  unknown_variant: 400,
  empty_bag: 400,
  below_minimum: 400,
  wrong_password: 401,
  signed_out: 401,
  owners_only: 403,
  wrong_origin: 403,
  not_found: 404,
  method_not_allowed: 405,
  // A 409 means that the request conflicts with the shop's current state. Unlike with a 503, sending it again
  // straight away will not help.
  not_enough_stock: 409,
  in_other_bags: 409,
  in_stock: 409,
  over_limit: 409,
  bag_changed: 409,
  total_changed: 409,
  check_address: 409,
  hold_lapsed: 409,
  already_paid: 409,
  not_paid: 409,
  not_allowed: 409,
  order_changed: 409,
  quote_changed: 409,
  customer_limit: 409,
  showcase_changed: 409,
  product_changed: 409,
  not_released: 409,
  code_refused: 409,
  stock_changed: 409,
  below_held: 409,
  too_large: 413,
  too_many_requests: 429,
  busy: 503,
  unavailable: 503,
  not_configured: 503,
  tax_not_set_up: 503,
  restoring: 503,
  damaged_data: 503,
  newer_data: 503,
};

/** Turns any error into a JSON response of `{code, message}`. Errors with a 5xx status are also logged. */
export function errorResponse(thrown: Error, c: Context): Response {
  const error = thrown instanceof UnreadableDocument ? unreadableRefusal(thrown, c.req.path) : thrown;
  const status = error instanceof Refusal ? STATUSES[error.code] : 500;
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

/** Staff are told which document cannot be read. A shopper is told only that the shop knows. */
function unreadableRefusal(cause: UnreadableDocument, path: string): Refusal {
  if (cause.fault === 'newer') {
    const message =
      'A newer version of the shop stored this, so it was left as it is. Deploy that version again, or go back to a backup.';
    return new Refusal('newer_data', message, { cause });
  }
  const message = path.startsWith('/api/admin/')
    ? `${describeDamage(cause.key)} An owner can repair this under Backups.`
    : 'The shop is having trouble, and its owner is being told. Please try again later.';
  return new Refusal('damaged_data', message, { cause });
}
