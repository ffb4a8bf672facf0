// Works out who is to be e-mailed about which drop (a timed product release).
import { MINUTE, toTimestamp } from '../../domain/dates.ts';
import type { DropMailing } from '../../domain/drops/drop.stored.ts';
import { dropIdOf, dropsOf, mailStartsAt, planFor } from '../../domain/drops/drops.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { onlyPublished } from '../catalogue/products.ts';
import type { Shop } from '../shop.ts';
import { readStorefront } from '../stock/storefront.ts';
import { countPeople, dropEntries } from '../stock/waitlist.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { countSubscribers } from '../subscribers/count.ts';
import type { Listed } from '../subscribers/list.ts';
import { releasedDropEmail, upcomingDropEmail } from './emails.ts';
import { syncDropPlans } from './plans.ts';

/** The "has dropped" e-mail is sent only within this time after the release. */
export const FRESH_FOR = 20 * MINUTE;

/** The e-mails that are due about one drop. */
export interface Mailing {
  dropId: number;
  opensAt: number;
  /** After this time, the e-mails would no longer be true. */
  until: number;
  /** Roughly how many people the mailing is for, including those who have already been e-mailed. */
  people: number;
  /** The ids of the waitlist entries for the drop's products, whose owners are to be e-mailed. */
  entries: string[];
  /** The e-mail for a person on the waitlist, or null if there is nothing to tell them. */
  waitlistEmail(to: string): Email | null;
  /** Set if the mailing list gets an announcement. */
  announcementEmail?(subscriber: Listed): Email;
}

/** The mailings whose time has come. It reads no addresses, so it is cheap however long the list is. */
export async function findDueMailings(shop: Shop, progress: DropMailing['drops']): Promise<Mailing[]> {
  const [waiting, plans] = await Promise.all([idsIn(shop.store, documents.waitlist), syncDropPlans(shop)]);
  if (waiting.length + plans.length === 0) return [];
  const entriesFor = dropEntries(waiting);
  const storefront = await readStorefront(shop);
  const published = await onlyPublished(shop, storefront.products);
  const subscribers = plans.some(({ announcement }) => announcement) ? await countSubscribers(shop) : 0;

  const upcoming = dropsOf(published).flatMap((drop): Mailing[] => {
    const { opensAt } = drop;
    const [plan, dropId] = [planFor(drop, plans), dropIdOf(drop, plans)];
    const entries = drop.products.flatMap(({ id }) => entriesFor(id));
    const people = countPeople(entries) + (plan?.announcement ? subscribers : 0);
    const isDue =
      dropId in progress || shop.now() >= mailStartsAt(opensAt, plan, people, shop.settings.mailsPerSecond);
    if (!isDue || people === 0) return [];
    const announcement = plan?.announcement && {
      announcementEmail: ({ email, key }: Listed) =>
        upcomingDropEmail(shop, email, drop, { plan, leaveKey: key }),
    };
    return [
      {
        dropId,
        opensAt,
        until: opensAt,
        people,
        entries,
        waitlistEmail: (to) => upcomingDropEmail(shop, to, drop),
        ...announcement,
      },
    ];
  });

  // Whoever joined a waitlist too late to be told beforehand is told of the release, if it is recent and stock is left.
  const released = published
    .filter(({ id, opensAt }) => opensAt === null && entriesFor(id).length > 0)
    .map((product): Mailing => {
      const { releaseAt } = product.entry;
      const opensAt = releaseAt ? toTimestamp(releaseAt, shop.settings.timeZone) : shop.now();
      const isWorthSending =
        shop.now() - opensAt < FRESH_FOR &&
        product.variants.some((variant) => onShelf(storefront.stock, variant) > 0);
      const entries = entriesFor(product.id);
      return {
        dropId: opensAt,
        opensAt,
        until: Infinity,
        people: countPeople(entries),
        entries,
        waitlistEmail: (to) => (isWorthSending ? releasedDropEmail(shop, to, product) : null),
      };
    });
  return [...upcoming, ...released];
}
