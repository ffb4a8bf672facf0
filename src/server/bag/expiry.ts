import { DAY } from '../../domain/dates.ts';
import type { Job } from '../jobs/job-keys.ts';
import { scheduleJob } from '../jobs/queue.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** A bag is deleted after this long without a change. The privacy page states the same. */
const KEPT_FOR = 30 * DAY;

export async function scheduleBagExpiry(shop: Shop, browserId: string): Promise<void> {
  await scheduleJob(shop, 'bag', browserId, shop.now() + KEPT_FOR);
}

/**
 * Handles a queued `bag` job. Deletes an expired bag and returns null or, if the bag has changed since the
 * job was queued, returns the time at which to check again.
 */
export async function expireBag(shop: Shop, { subject: browserId }: Job): Promise<number | null> {
  const doc = documents.bag(browserId);
  const bag = await shop.store.read(doc);
  if (bag && bag.touchedAt + KEPT_FOR > shop.now()) return bag.touchedAt + KEPT_FOR;
  await shop.store.delete(doc.key);
  return null;
}
