import { Refusal } from '../../domain/refusal.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import { isSameSecret } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

export async function readQuote(shop: Shop, serial: number): Promise<Quote> {
  return (await shop.store.read(documents.quote(serial))) ?? noSuchQuote();
}

/** Reads the quote that a buyer's link names. `key` is the link's secret part, SERIAL-TOKEN. */
export async function quoteByKey(shop: Shop, key: string): Promise<Quote> {
  const [, serial = noSuchQuote(), token = ''] = /^(\d{1,9})-(\w+)$/.exec(key) ?? [];
  const quote = await readQuote(shop, Number(serial));
  return isSameSecret(token, quote.token) ? quote : noSuchQuote();
}

export function writeQuote(shop: Shop, serial: number, change: (quote: Quote) => Quote): Promise<Quote> {
  return shop.store.update(documents.quote(serial), (stored) => change(stored ?? noSuchQuote()));
}

function noSuchQuote(): never {
  throw new Refusal('not_found', 'There is no such quote.');
}
