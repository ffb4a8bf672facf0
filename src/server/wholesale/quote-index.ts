// The admin's list of quotes.
import type { Quote, QuoteRow } from '../../domain/wholesale/quote.stored.ts';
import { quoteRowOf, QUOTES_PER_PAGE } from '../../domain/wholesale/quote.ts';
import { inBatches } from '../platform/batches.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { type PagedIndex, pagedIndex, pageOf } from '../storage/paged-index.ts';
import { FIRST_QUOTE_SERIAL, readQuoteNumbers } from './quote-numbers.ts';

/** Brings a quote's row up to date. Safe to repeat. */
export async function indexQuote(shop: Shop, quote: Quote): Promise<void> {
  await indexOf(shop).put(pageOf(quote.serial), [quote]);
}

/** Every quote's row, newest first. */
export async function readQuoteList(shop: Shop): Promise<QuoteRow[]> {
  const lastPage = pageOf((await readQuoteNumbers(shop)).lastSerial);
  const pages = Array.from(
    { length: lastPage - pageOf(FIRST_QUOTE_SERIAL) + 1 },
    (_, back) => lastPage - back,
  );
  return (await inBatches(pages, indexOf(shop).read)).flat();
}

/** The rows of the latest quotes whose serial is below `before`, newest first. */
export async function readQuotePage(shop: Shop, before = Infinity): Promise<QuoteRow[]> {
  const rows: QuoteRow[] = [];
  const newest = pageOf(Math.min(before - 1, (await readQuoteNumbers(shop)).lastSerial));
  for (let page = newest; page >= pageOf(FIRST_QUOTE_SERIAL) && rows.length < QUOTES_PER_PAGE; page--)
    rows.push(...(await indexOf(shop).read(page)).filter(({ serial }) => serial < before));
  return rows.slice(0, QUOTES_PER_PAGE);
}

export function rebuildQuoteIndex(shop: Shop): Promise<void> {
  return indexOf(shop).correct();
}

function indexOf({ store }: Shop): PagedIndex<Quote, QuoteRow> {
  return pagedIndex(store, {
    sources: documents.quote,
    pages: documents.quoteIndex,
    rowOf: quoteRowOf,
    versionOf: ({ revision }) => revision,
  });
}
