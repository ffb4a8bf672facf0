// Reads the discounts for a shopper's call.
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
 * Like `readDiscounts`, in one storage call, for finding the automatic offers. Null if the document is missing or
 * unreadable, which must not stop a shopper who has typed no code. Asking whether a missing document was lost would
 * cost a round trip.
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
