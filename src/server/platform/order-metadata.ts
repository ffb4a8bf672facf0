// Stripe keeps a second copy of each order, in its PaymentIntent's metadata. Metadata is at most 50 values of 500
// characters, so the order's JSON is cut into pieces named order_0, order_1 and so on.
import { storedOrderCopy, type OrderCopy } from '../../domain/orders/order-draft.stored.ts';

const MAX_PIECES = 45;

export function orderAsMetadata(copy: OrderCopy): Record<string, string> {
  const withoutPictures = { ...copy, lines: copy.lines.map((line) => ({ ...line, picture: null })) };
  // Use the fullest version that fits: the whole order, then without pictures, then without its lines. Only an
  // order from a wholesale quote can need the last, which still names the buyer and the quote.
  const pieces = [copy, withoutPictures, { ...copy, lines: null }]
    .map(piecesOf)
    .find(({ length }) => length <= MAX_PIECES);
  return Object.fromEntries(pieces?.map((piece, index) => [`order_${index}`, piece]) ?? []);
}

/** Null if the metadata has no whole copy, as on a payment that an earlier release made. */
export function orderInMetadata(metadata: Record<string, string>): OrderCopy | null {
  const pieces = Array.from({ length: MAX_PIECES }, (_, index) => metadata[`order_${index}`] ?? '');
  try {
    return storedOrderCopy.parse(JSON.parse(pieces.join('')));
  } catch {
    return null;
  }
}

function piecesOf(value: object): string[] {
  // With only ASCII in the text, no cut can fall inside a character.
  const json = JSON.stringify(value, withSortedKeys).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  // No piece ends or starts with a space, which Stripe might trim.
  return json.match(/.{1,500}(?<! )(?! )|.{1,500}/g) ?? [];
}

/** Stripe refuses a retry whose parameters differ at all, so equal orders must give equal text. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
