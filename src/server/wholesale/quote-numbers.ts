import { findRepeat, withoutRequest, withRequest, type KeyedRequest } from '../../domain/idempotency.ts';
import type { QuoteNumbers } from '../../domain/wholesale/quote.stored.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import type { Derived, Store } from '../storage/store.ts';

export const FIRST_QUOTE_SERIAL = 1001;

const NO_QUOTES: QuoteNumbers = { lastSerial: FIRST_QUOTE_SERIAL - 1, requests: [] };

/**
 * Reserves the next serial for the quote that an API request will create. A retry with the same idempotency key gets
 * the same serial, whatever its contents. The contents are checked against the quote instead, since an earlier try may
 * have failed to store a quote.
 *
 * If the `quoteNumbers` document was rolled back, it hands out serials that other quotes have. The caller then asks
 * again, passing that serial as `takenSerial`, and gets a serial above every stored quote's.
 */
export async function takeQuoteSerial(
  shop: Shop,
  request: KeyedRequest,
  takenSerial?: number,
): Promise<number> {
  const highest = takenSerial ? await highestStoredSerial(shop.store) : 0;
  return shop.store.updateWithResult(numbersDoc(shop), (stored) => {
    const numbers = stored ?? NO_QUOTES;
    const reserved = serialIn(numbers, request);
    if (reserved && reserved !== takenSerial) return { next: stored, result: reserved };
    const serial = Math.max(numbers.lastSerial, highest) + 1;
    const counted = withoutRequest({ ...numbers, lastSerial: serial }, request.key);
    return {
      next: withRequest(counted, { ...request, fingerprint: null }, { result: serial }),
      result: serial,
    };
  });
}

/** The quote serial that has been reserved for an API request, if any. */
export async function findQuoteSerial(shop: Shop, request: KeyedRequest): Promise<number | null> {
  return serialIn(await readQuoteNumbers(shop), request);
}

export async function readQuoteNumbers(shop: Shop): Promise<QuoteNumbers> {
  return (await shop.store.read(numbersDoc(shop))) ?? NO_QUOTES;
}

function serialIn(numbers: QuoteNumbers, request: KeyedRequest): number | null {
  const serial = findRepeat(numbers, request)?.result;
  return typeof serial === 'number' ? serial : null;
}

/** 0 if there are no quotes. */
async function highestStoredSerial(store: Store): Promise<number> {
  return (await idsIn(store, documents.quote)).reduce((most, serial) => Math.max(most, Number(serial)), 0);
}

function numbersDoc({ store }: Shop): Derived<QuoteNumbers> {
  return {
    ...documents.quoteNumbers,
    // Only the last serial can be worked out again, so an API request that is repeated after a rebuild gets a second
    // quote.
    async rebuild() {
      const lastSerial = await highestStoredSerial(store);
      return lastSerial ? { lastSerial, requests: [] } : null;
    },
  };
}
