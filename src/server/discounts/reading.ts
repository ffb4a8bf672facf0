// Reads the discount codes and automatic offers for a shopper's request.
import type { Discount } from '../../domain/discounts/discount.stored.ts';
import type { OfferContext } from '../../domain/discounts/offers.ts';
import { withOverlay } from '../../domain/content/content.ts';
import { collectionsIn } from '../../domain/showcase/collections.ts';
import { logFailure } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { UnreadableDocument } from '../storage/format.ts';

/** Every code and offer. Throws if their document is lost or unreadable. */
export async function readDiscounts({ store }: Pick<Shop, 'store'>): Promise<Discount[]> {
  return (await store.read(documents.discounts)) ?? [];
}

/**
 * Like `readDiscounts`, for finding the automatic offers. Returns null if the document is missing or unreadable,
 * because that must not stop a shopper who has typed no code. It takes one storage call: leaving out `blank` skips
 * the store's check of whether a missing document was lost or never written, which would cost another.
 */
export async function tryReadingDiscounts({ store }: Pick<Shop, 'store'>): Promise<Discount[] | null> {
  const { blank, ...withoutLossCheck } = documents.discounts;
  return store.read(withoutLossCheck).catch((error: unknown) => {
    if (!(error instanceof UnreadableDocument)) throw error;
    logFailure('discounts.read', error);
    return null;
  });
}

export function offerContextOf({ settings, content }: Shop, now: number): OfferContext {
  const collections = collectionsIn(
    withOverlay({ collections: content.collections }, content.publishedPatch),
  );
  return { now, timeZone: settings.timeZone, collections, rates: settings.shipping.rates };
}
