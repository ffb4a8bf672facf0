import { findRepeat, withRequest, type KeyedRequest } from '../../domain/idempotency.ts';
import type { QuoteNumbers } from '../../domain/wholesale/quote.stored.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import type { Derived } from '../storage/store.ts';

export const FIRST_QUOTE_SERIAL = 1001;

const NO_QUOTES: QuoteNumbers = { lastSerial: FIRST_QUOTE_SERIAL - 1, requests: [] };

/** Takes the next serial for a quote. A repeated request gets the serial that it got before. */
export function takeQuoteSerial(shop: Shop, request: KeyedRequest): Promise<number> {
  return shop.store.updateWithResult(numbersDoc(shop), (stored) => {
    const numbers = stored ?? NO_QUOTES;
    const earlier = findRepeat(numbers, request);
    if (earlier) return { next: stored, result: Number(earlier.result) };
    const serial = numbers.lastSerial + 1;
    return {
      next: withRequest({ ...numbers, lastSerial: serial }, request, { result: serial }),
      result: serial,
    };
  });
}

export async function readQuoteNumbers(shop: Shop): Promise<QuoteNumbers> {
  return (await shop.store.read(numbersDoc(shop))) ?? NO_QUOTES;
}

function numbersDoc({ store }: Shop): Derived<QuoteNumbers> {
  return {
    ...documents.quoteNumbers,
    // Only the last serial can be worked out again, so a request that is repeated after a rebuild gets a
    // second quote.
    async rebuild() {
      const [lastSerial] = (await idsIn(store, documents.quote)).map(Number).sort((a, b) => b - a);
      return lastSerial ? { lastSerial, requests: [] } : null;
    },
  };
}
