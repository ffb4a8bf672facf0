import { unitCount } from '../../domain/pricing/pricing.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Quote, QuoteRow } from '../../domain/wholesale/quote.schema.ts';
import { totalsOf } from '../../domain/wholesale/quote.ts';
import { isSameSecret } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { docs } from '../storage/documents.ts';

export async function readQuote(shop: Shop, serial: number): Promise<Quote> {
  return (await shop.store.read(docs.quote(serial))) ?? noSuchQuote();
}

/** `key` is the secret part of the buyer's link. */
export async function quoteByKey(shop: Shop, key: string): Promise<Quote> {
  const [, serial = noSuchQuote(), token = ''] = /^(\d{1,9})-(\w+)$/.exec(key) ?? [];
  const quote = await readQuote(shop, Number(serial));
  return isSameSecret(token, quote.token) ? quote : noSuchQuote();
}

export function writeQuote(shop: Shop, serial: number, change: (quote: Quote) => Quote): Promise<Quote> {
  return shop.store.update(docs.quote(serial), (stored) => change(stored ?? noSuchQuote()));
}

/** Brings a quote's row in the admin's list up to date. Safe to repeat. */
export async function listQuote(shop: Shop, quote: Quote): Promise<void> {
  const { serial, number, revision, status, expiresOn, requestedAt } = quote;
  const figures = {
    company: quote.business.companyName,
    units: unitCount(quote.lines),
    total: totalsOf(quote).total,
  };
  const summary = { number, revision, status, expiresOn, requestedAt, ...figures };
  const isBehind = (row: QuoteRow): boolean =>
    row.serial === serial && (row.summary?.revision ?? 0) < revision;
  await shop.store.update(docs.quoteList, (rows) =>
    rows?.some(isBehind) ? rows.map((row) => (isBehind(row) ? { ...row, summary } : row)) : rows,
  );
}

/** Newest first. */
export async function readQuoteList(
  shop: Shop,
): Promise<({ serial: number } & NonNullable<QuoteRow['summary']>)[]> {
  const rows = (await shop.store.read(docs.quoteList)) ?? [];
  return rows.flatMap(({ serial, summary }) => (summary ? { serial, ...summary } : [])).reverse();
}

function noSuchQuote(): never {
  throw new Refusal('not_found', 'There is no such quote.');
}
