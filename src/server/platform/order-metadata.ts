import type { OrderDraft } from '../../domain/orders/order-draft.stored.ts';

// Stripe keeps a second copy of each order, in its PaymentIntent's metadata. Metadata is at most 50 values of
// 500 characters, so the order's JSON is cut into pieces named order_0, order_1 and so on.

const MAX_PIECES = 45;

export function orderAsMetadata({ lines, ...order }: Omit<OrderDraft, 'payment'>): Record<string, string> {
  const whole = piecesOf({ format: 1, ...order, lines: lines.map(({ picture, ...line }) => line) });
  // Only an order from a wholesale quote can be too long. Its lines are then left out, and can be found
  // through the quote that the order refers to.
  const pieces =
    whole.length <= MAX_PIECES ? whole : piecesOf({ format: 1, ...order, lines: null }).slice(0, MAX_PIECES);
  return Object.fromEntries(pieces.map((piece, index) => [`order_${index}`, piece]));
}

function piecesOf(value: object): string[] {
  // With only ASCII in the text, no cut can fall inside a character.
  const json = JSON.stringify(value, withSortedKeys).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return json.match(/.{1,500}/g) ?? [];
}

/** Stripe refuses a retry whose parameters differ at all, so equal orders must give equal text. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
