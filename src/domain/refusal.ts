/** The error codes with which the API refuses a request. */
export type RefusalCode =
  | 'invalid_request'
  | 'invalid_cookie'
  | 'invalid_signature'
  | 'unknown_variant'
  | 'empty_bag'
  | 'below_minimum'
  | 'wrong_password'
  | 'signed_out'
  | 'owners_only'
  | 'wrong_origin'
  | 'not_found'
  | 'method_not_allowed'
  | 'not_enough_stock'
  | 'in_other_bags'
  | 'in_stock'
  | 'over_limit'
  | 'customer_limit'
  | 'bag_changed'
  | 'total_changed'
  | 'check_address'
  | 'hold_lapsed'
  | 'already_paid'
  | 'not_paid'
  | 'not_allowed'
  | 'order_changed'
  | 'quote_changed'
  | 'product_changed'
  | 'showcase_changed'
  | 'not_released'
  | 'code_refused'
  | 'stock_changed'
  | 'below_held'
  | 'too_large'
  | 'too_many_requests'
  | 'busy'
  | 'unavailable'
  | 'not_configured'
  | 'tax_not_set_up'
  | 'restoring'
  | 'damaged_data'
  | 'newer_data';

interface RefusalOptions extends ErrorOptions {
  /** Extra fields for the API's error response, beside its code and message. */
  details?: Record<string, unknown>;
  retryAfterSeconds?: number;
}

/** An expected error: the shop declines a request. The message is a sentence to show to whoever asked. */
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

/**
 * Throws the refusal for a change that the current state, such as an order's or a discount code's, rules out.
 */
export function notAllowed(message: string): never {
  throw new Refusal('not_allowed', message);
}

export function closedForRestore(): never {
  throw new Refusal(
    'restoring',
    'The shop is closed for a few minutes of maintenance. Please try again soon.',
    {
      retryAfterSeconds: 60,
    },
  );
}

/**
 * Builds the refusal for invalid fields of a request. Each complaint completes a sentence that starts with
 * the field's name: `['address.city', 'is required']`.
 */
export function invalid(faults: [field: string, complaint: string][]): Refusal {
  const sentences = faults.map(([field, complaint]) => `${labelOf(field)} ${complaint}.`);
  return new Refusal('invalid_request', sentences.join(' '), {
    details: { fields: Object.fromEntries(faults) },
  });
}

/** "lines[0].unitPrice" becomes "Unit price". */
function labelOf(field: string): string {
  const name = field.match(/[a-z]\w*/gi)?.at(-1) ?? field;
  return name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}
