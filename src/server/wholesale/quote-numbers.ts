import { dayOf } from '../../domain/dates.ts';
import type { Quote, QuoteNumbers } from '../../domain/wholesale/quote.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import type { Derived } from '../storage/store.ts';

export const FIRST_QUOTE_SERIAL = 1001;
/** More than come in a day, which is how long a repeated request must be recognised. */
const REMEMBERED = 200;

type Request = Pick<Quote, 'requestedAt' | 'business' | 'lines'> & {
  /** Tells apart requests that are otherwise alike. */
  id?: string;
};

/** The next number, or the one that the same request got earlier that day, unless that quote is over with. */
export async function serialFor(shop: Shop, request: Request): Promise<number> {
  const fingerprint = fingerprintOf(shop, request);
  const numberAfter = (over: number): Promise<number> =>
    shop.store.updateWithResult(numbersDoc(shop), (numbers) => {
      const known = numbers?.findLast((each) => each.fingerprint === fingerprint && each.serial > over);
      if (known) return { next: numbers, result: known.serial };
      const serial = lastIn(numbers) + 1;
      return { next: [...(numbers ?? []), { serial, fingerprint }].slice(-REMEMBERED), result: serial };
    });

  const serial = await numberAfter(0);
  const status = (await shop.store.read(documents.quote(serial)))?.status;
  return status === 'paid' || status === 'declined' ? numberAfter(serial) : serial;
}

export async function lastQuoteSerial(shop: Shop): Promise<number> {
  return lastIn(await shop.store.read(numbersDoc(shop)));
}

function lastIn(numbers: QuoteNumbers | null): number {
  return numbers?.at(-1)?.serial ?? FIRST_QUOTE_SERIAL - 1;
}

function fingerprintOf({ settings }: Shop, { requestedAt, business, lines, id }: Request): string {
  return idFor(id ?? JSON.stringify([dayOf(requestedAt, settings.timeZone), business, lines]));
}

function numbersDoc({ store }: Shop): Derived<QuoteNumbers> {
  return {
    ...documents.quoteNumbers,
    // Only the last number matters. Without the fingerprints, a request that is repeated today gets a second quote.
    async rebuild() {
      const [serial] = (await idsIn(store, documents.quote)).map(Number).sort((a, b) => b - a);
      return serial ? [{ serial, fingerprint: '' }] : null;
    },
  };
}
