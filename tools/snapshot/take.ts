import { offersAmong } from '../../src/domain/discounts/discount.ts';
import type { Snapshot } from '../../src/domain/publishing/snapshot.ts';
import { readEdits } from '../../src/server/catalogue/edits.ts';
import { readOverlay } from '../../src/server/content/overlay.ts';
import { tryReadingDiscounts } from '../../src/server/discounts/reading.ts';
import { inBatches } from '../../src/server/platform/batches.ts';
import { readAllReviews } from '../../src/server/reviews/reading.ts';
import { readStock } from '../../src/server/stock/stock.ts';
import { documents, idsIn } from '../../src/server/storage/documents.ts';
import type { Store } from '../../src/server/storage/store.ts';

export async function takeSnapshot(store: Store): Promise<Snapshot> {
  // Read the count of staff's saves first, so that the data read below includes at least that many saves.
  const changes = (await store.read(documents.publishing))?.changes ?? 0;
  const { shelf } = await readStock({ store });
  const reviewed = await idsIn(store, documents.reviews);
  const reviews = await inBatches(reviewed, async (id) => [id, await readAllReviews({ store }, id)] as const);
  const { overrides, created } = await readEdits({ store });
  return {
    changes,
    edits: { overrides, created },
    patch: (await readOverlay({ store })).patch,
    shelf,
    offers: offersAmong((await tryReadingDiscounts({ store })) ?? []),
    reviews: Object.fromEntries(reviews),
  };
}
