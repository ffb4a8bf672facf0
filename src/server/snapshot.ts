import type { Snapshot } from '../domain/snapshot.ts';
import { docs, idsIn } from './docs.ts';
import type { Store } from './platform/store.ts';
import { readEdits } from './products/products.ts';
import { readReviews } from './reviews/reviews.ts';
import { readStock } from './stock/stock.ts';

export async function takeSnapshot(store: Store): Promise<Snapshot> {
  // Read first, so that the snapshot has at least every save that it claims.
  const changes = (await store.read(docs.publishing))?.changes ?? 0;
  const { shelf } = await readStock({ store });
  const reviewed = await idsIn(store, docs.reviews);
  const reviews = await Promise.all(
    reviewed.map(async (id) => [id, await readReviews({ store }, Number(id))] as const),
  );
  return { changes, edits: await readEdits({ store }), shelf, reviews: Object.fromEntries(reviews) };
}
