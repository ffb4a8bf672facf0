// E-mails about drops (timed product releases), which a background function sends. They skip the outbox, where they
// would delay order e-mails and be sent however late. Each person is recorded as told after their e-mail has gone, so a
// run that is killed loses none. It may repeat the few that were in progress, under the same Message-ID.
import { MINUTE } from '../../domain/dates.ts';
import type { DropMailing } from '../../domain/drops/drop.stored.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { readProducts } from '../catalogue/products.ts';
import { findPendingJobs } from '../jobs/find-jobs.ts';
import { runJob } from '../jobs/queue.ts';
import { sendStoredMail } from '../mail/outbox.ts';
import { mailOwner } from '../mail/owner.ts';
import { createPacer, type Pacer } from '../mail/pacer.ts';
import { inBatches } from '../platform/batches.ts';
import { logFailure } from '../platform/log.ts';
import { isRefusedAddress, mayHaveBeenSent } from '../platform/smtp.ts';
import { runTasks } from '../platform/tasks.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { oneClickUnsubscribeUrl } from '../subscribers/emails.ts';
import { subscriberId } from '../subscribers/ids.ts';
import { readSubscribers } from '../subscribers/list.ts';
import { readNotified, syncDropPlans } from './plans.ts';
import { findDueMailings, FRESH_FOR, type Mailing } from './recipients.ts';

/** A run stops after this long, well inside Netlify's fifteen minutes, and starts another. */
const RUN_FOR = 12 * MINUTE;
/** A run that has not saved its progress for this long is taken to have been killed. */
const LEASE = 2 * MINUTE;
/** How many seconds' worth of e-mails are sent between two saves of the progress. */
const SECONDS_PER_BATCH = 20;

const NO_MAILING: DropMailing = { leasedUntil: 0, drops: {} };
const progressDoc = resetIfDamaged(documents.dropMailing);

async function readDropMailing({ store }: Shop): Promise<DropMailing> {
  return (await store.read(progressDoc)) ?? NO_MAILING;
}

/**
 * Called by scheduled housekeeping. Starts the background function if any e-mail is due, and cleans up after past
 * drops.
 */
export async function startDueDropMail(shop: Shop, signal: AbortSignal): Promise<void> {
  if (!shop.config.smtpUrl) return;
  const { drops, leasedUntil } = await readDropMailing(shop);
  if (leasedUntil > shop.now()) return;
  const due = await findDueMailings(shop, drops);
  const hasWork = ({ dropId, entries, people }: Mailing): boolean =>
    entries.length > 0 || (drops[dropId]?.told ?? 0) < people;
  if (due.some(hasWork)) await shop.site.startInBackground('drop-mail');
  else if (due.length === 0) await closePastDrops(shop, drops, signal);
}

/** For the background function: sends the e-mails that are due, unless another run is sending them. */
export async function mailDrops(shop: Shop): Promise<void> {
  const isLeased = await shop.store.updateWithResult(progressDoc, (stored) =>
    (stored?.leasedUntil ?? 0) > shop.now()
      ? { next: stored, result: false }
      : { next: { ...NO_MAILING, ...stored, leasedUntil: shop.now() + LEASE }, result: true },
  );
  if (!isLeased) return;
  const stopAt = shop.now() + RUN_FOR;
  try {
    const pacer = createPacer(shop);
    for (const mailing of await findDueMailings(shop, (await readDropMailing(shop)).drops))
      await sendMailing(shop, pacer, { ...mailing, until: Math.min(mailing.until, stopAt) });
  } finally {
    await shop.store.update(progressDoc, (stored) => ({ ...NO_MAILING, ...stored, leasedUntil: 0 }));
  }
  if (shop.now() >= stopAt) await shop.site.startInBackground('drop-mail');
}

interface Recipient {
  id: string;
  email(): Email | null;
  unsubscribeKey?: string;
  /**
   * The ids of the person's waitlist entries, which are deleted once the person has been e-mailed or needs no
   * e-mail.
   */
  entries: string[];
}

async function sendMailing(shop: Shop, pacer: Pacer, mailing: Mailing): Promise<void> {
  const { dropId, opensAt, until } = mailing;
  const notified = new Set(await readNotified(shop, dropId));
  const recipients = (await recipientsOf(shop, mailing)).filter(
    ({ id, entries }) => !notified.has(id) || entries.length > 0,
  );
  const total = notified.size + recipients.filter(({ id, email }) => !notified.has(id) && email()).length;

  async function notify({ id, email: emailOf, unsubscribeKey, entries }: Recipient): Promise<void> {
    const email = notified.has(id) ? null : emailOf();
    if (email) {
      await shop
        .sendMail(
          `drop-${dropId}-${id}`,
          email,
          unsubscribeKey && oneClickUnsubscribeUrl(shop, unsubscribeKey),
        )
        .catch((error: unknown) => {
          if (!isRefusedAddress(error) && !mayHaveBeenSent(error)) throw error;
          logFailure('drop.mail', error);
        });
      notified.add(id);
      await shop.store.create(documents.dropNotified(`${dropId}/${id}`), true);
    }
    await Promise.all(entries.map((entry) => shop.store.delete(documents.waitlist(entry).key)));
  }
  const saveProgress = (): Promise<unknown> =>
    shop.store.update(progressDoc, (stored) => ({
      leasedUntil: shop.now() + LEASE,
      drops: { ...stored?.drops, [dropId]: { told: notified.size, total, opensAt } },
    }));

  while (recipients.length > 0 && shop.now() < until && !pacer.isRelayDown()) {
    await saveProgress();
    await sendWaitingMail(shop);
    // Staff may have called the announcement off or moved the release. The next run then starts afresh.
    if (mailing.announcementEmail && !(await isStillAnnounced(shop, mailing))) break;
    recipients.push(
      ...(await pacer.run(
        recipients.splice(0),
        notify,
        Math.min(until, shop.now() + SECONDS_PER_BATCH * 1000),
      )),
    );
  }
  await saveProgress();
}

async function recipientsOf(
  shop: Shop,
  { entries, waitlistEmail, announcementEmail }: Mailing,
): Promise<Recipient[]> {
  const people = new Map<string, Recipient>();
  if (announcementEmail)
    for (const each of await readSubscribers(shop))
      people.set(each.id, {
        id: each.id,
        email: () => announcementEmail(each),
        unsubscribeKey: each.key,
        entries: [],
      });
  const stored = await inBatches(
    entries,
    async (entry) => ({ entry, ...(await readUnlessDamaged(shop.store, documents.waitlist(entry))) }),
    40,
  );
  for (const { entry, email } of stored) {
    if (!email) continue;
    const id = subscriberId(email);
    const person = people.get(id) ?? { id, email: () => waitlistEmail(email), entries: [] };
    people.set(id, { ...person, entries: [...person.entries, entry] });
  }
  return [...people.values()];
}

async function isStillAnnounced(shop: Shop, { dropId, opensAt }: Mailing): Promise<boolean> {
  const plan = (await syncDropPlans(shop)).find(({ id }) => id === dropId);
  const products = await readProducts(shop, () => plan?.productIds ?? []);
  return Boolean(plan?.announcement) && products.some((product) => product.opensAt === opensAt);
}

/** Sends e-mails that are waiting in the outbox, such as an order e-mail that hit the mail relay's rate limit. */
async function sendWaitingMail(shop: Shop): Promise<void> {
  const due = (await findPendingJobs(shop, 'mail')).filter(
    ({ dueAt, tries }) => dueAt <= shop.now() && tries < 3,
  );
  for (const job of due.slice(0, shop.settings.mailsPerSecond)) await runJob(shop, job, sendStoredMail);
}

/** Tells the owner of any drop whose e-mails did not all go, and deletes the records of who was told. */
async function closePastDrops(shop: Shop, drops: DropMailing['drops'], signal: AbortSignal): Promise<void> {
  const planIds = (await syncDropPlans(shop)).map(({ id }) => String(id));
  const isPast = (id: string): boolean =>
    !planIds.includes(id) && (drops[id]?.opensAt ?? Number(id)) < shop.now() - FRESH_FOR;
  for (const [id, { told, total }] of Object.entries(drops).filter(([each]) => isPast(each))) {
    if (told < total)
      await mailOwner(
        shop,
        `drop-short-${id}`,
        `Only ${told} of ${total} people were e-mailed about the drop`,
        [
          {
            paragraph:
              'The release came before the rest could be sent. If you did not call it off, check the mail relay, and that the mails a second, under Settings, Limits, are no more than it allows.',
          },
        ],
      );
    await shop.store.update(progressDoc, (stored) => {
      const { [id]: closed, ...others } = stored?.drops ?? {};
      return stored && { ...stored, drops: others };
    });
  }
  const past = (await idsIn(shop.store, documents.dropNotified)).filter((id) =>
    isPast(id.split('/')[0] ?? ''),
  );
  await runTasks(
    'drop.forget',
    past.map((id) => () => shop.store.delete(documents.dropNotified(id).key)),
    signal,
    40,
  );
}
