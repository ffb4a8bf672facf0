import { addDays, DAY, type Day, dayOf } from '../../domain/dates.ts';
import type { Chore } from '../platform/chores.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';

/** The privacy page states this too. */
const IDLE_DAYS = 30;

/** Files a bag under the day of its last use, so that the sweep reads only bags that may be due. */
export async function fileForExpiry(shop: Shop, browserId: string, touchedAt: number): Promise<void> {
  await shop.store.update(documents.bagDay(`${dayOf(touchedAt, 'UTC')}/${browserId}`), () => true as const);
}

/** The bags of the earliest day that is due. A day is left behind once it is found empty. */
export async function bagExpiryChores(shop: Shop): Promise<Chore[]> {
  const cutOff = shop.now() - IDLE_DAYS * DAY;
  const start = (await shop.store.read(documents.nextBagDay)) ?? (await earliestDay(shop));
  let day = start;
  let browserIds: string[] = [];
  // After a long pause, a month of days in each run.
  while (day < dayOf(cutOff, 'UTC') && day < addDays(start, IDLE_DAYS)) {
    browserIds = await idsIn(shop.store, { prefix: `${documents.bagDay.prefix}${day}/` });
    if (browserIds.length > 0) break;
    day = addDays(day, 1);
  }
  await shop.store.update(documents.nextBagDay, (stored) => (stored && stored >= day ? stored : day));

  return browserIds.map((browserId) => async () => {
    const bag = await shop.store.read(documents.bag(browserId));
    if (bag && bag.touchedAt >= cutOff) await fileForExpiry(shop, browserId, bag.touchedAt);
    else await shop.store.delete(documents.bag(browserId).key);
    await shop.store.delete(documents.bagDay(`${day}/${browserId}`).key);
  });
}

async function earliestDay(shop: Shop): Promise<Day> {
  const [first] = await idsIn(shop.store, documents.bagDay);
  return first?.split('/')[0] ?? dayOf(shop.now(), 'UTC');
}
