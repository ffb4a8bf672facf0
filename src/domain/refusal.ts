/** Every reason for which the shop says no, with the HTTP status that carries it. */
export const REFUSALS = {
  invalid_request: 400,
  invalid_cookie: 400,
  invalid_signature: 400,
  unknown_variant: 400,
  empty_bag: 400,
  below_minimum: 400,
  wrong_password: 401,
  wrong_origin: 403,
  not_found: 404,
  method_not_allowed: 405,
  // 409 is always something that a person must decide about; trying again unchanged will not help.
  not_enough_stock: 409,
  in_other_bags: 409,
  in_stock: 409,
  over_limit: 409,
  bag_changed: 409,
  hold_lapsed: 409,
  already_paid: 409,
  not_paid: 409,
  not_allowed: 409,
  quote_changed: 409,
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
} as const;

export type RefusalCode = keyof typeof REFUSALS;

interface RefusalOptions extends ErrorOptions {
  /** More fields for the reply, beside its code and message. */
  details?: Record<string, unknown>;
  retryAfterSeconds?: number;
}

/** A "no" whose message is a sentence for the person who asked. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;
  readonly details: RefusalOptions['details'];
  readonly retryAfterSeconds: number | undefined;

  constructor(code: RefusalCode, message: string, options: RefusalOptions = {}) {
    super(message, options);
    this.code = code;
    this.details = options.details;
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}

/** Refuses a change that the state of an order or a code rules out. */
export function notAllowed(message: string): never {
  throw new Refusal('not_allowed', message);
}
