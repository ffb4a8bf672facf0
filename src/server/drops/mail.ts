import type { Product } from '../../domain/catalogue/product.ts';
import { DAY, MINUTE, toTimestamp } from '../../domain/dates.ts';
import type { DropPlan } from '../../domain/drops/drop.stored.ts';
import { dropIdOf, dropsOf, mailStartsAt, planFor, type Drop } from '../../domain/drops/drops.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { onlyPublished } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { runTasks, type Task } from '../platform/tasks.ts';
import { logFailure } from '../platform/log.ts';
import { isRefusedAddress, mayHaveBeenSent } from '../platform/smtp.ts';
import type { Shop } from '../shop.ts';
import { readStorefront, type Storefront } from '../stock/storefront.ts';
import { countPeople, dropEntries } from '../stock/waitlist.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readSubscribers, subscriberId } from '../subscribers/list.ts';
import { upcomingDropEmail, releasedDropEmail } from './emails.ts';
import { syncDropPlans } from './plans.ts';

// E-mails about drops (timed product releases). They skip the outbox, where they would delay order e-mails
// and be sent however late. Each person is recorded as notified before sending, so a run that is killed loses
// the few e-mails that were in progress, and repeats none.

/** How many e-mails are sent at the same time. The mail relay must accept this many connections. */
const AT_ONCE = 20;
/** The "has dropped" e-mail is sent only within this time after the release. */
const FRESH_FOR = 20 * MINUTE;

/** After this many failed sends in a row, the mail relay is taken to be down and the run ends. */
const MAX_FAILURES = 2 * AT_ONCE;

interface Relay {
  failures: number;
  stop: AbortController;
}

interface Run {
  shop: Shop;
  /** Sends the e-mail, unless its recipient has already been notified of the drop `dropId`. */
  notify(dropId: number, email: Email, unsubscribeKey?: string): Promise<void>;
  /** Who has been notified of which drop, as "DROP_ID/SUBSCRIBER_ID". */
  notified: Set<string>;
  /** The ids of the waitlist entries for a product's release. */
  entriesFor(productId: number): string[];
}

/**
 * Sends the drop e-mails that are due, until `signal` aborts or the mail relay fails. Then deletes the
 * records of who was notified of past drops.
 */
export async function mailDrops(shop: Shop, signal: AbortSignal): Promise<void> {
  const [waiting, plans, notified] = await Promise.all([
    idsIn(shop.store, documents.waitlist),
    syncDropPlans(shop),
    idsIn(shop.store, documents.dropNotified),
  ]);
  if (waiting.length + plans.length + notified.length === 0 || !shop.config.smtpUrl) return;

  const relay = { failures: 0, stop: new AbortController() };
  const run: Run = {
    shop,
    notified: new Set(notified),
    entriesFor: dropEntries(waiting),
    notify: (...mail) => notifyOnce(shop, relay, ...mail),
  };
  const storefront = await readStorefront(shop);
  const published = await onlyPublished(shop, storefront.products);
  const before = await inBatches(dropsOf(published), (drop) => tasksBeforeRelease(run, drop, plans));
  const after = published
    .filter(({ opensAt }) => opensAt === null)
    .flatMap((product) => tasksAfterRelease(run, product, storefront));
  await runTasks(
    'drop.mail',
    [...before.flat(), ...after],
    AbortSignal.any([signal, relay.stop.signal]),
    AT_ONCE,
  );
  await deletePastNotifications(shop, notified, plans, signal);
}

async function tasksBeforeRelease(
  { shop, notify, notified, entriesFor }: Run,
  drop: Drop<Product>,
  plans: readonly DropPlan[],
): Promise<Task[]> {
  const plan = planFor(drop, plans);
  const dropId = dropIdOf(drop, plans);
  const entries = drop.products.flatMap(({ id }) => entriesFor(id));
  // More than two days ahead is too early even for the longest mailing list, so do not read the list.
  if (drop.opensAt - shop.now() > 2 * DAY) return [];
  const list = plan?.announcement ? await readSubscribers(shop) : [];
  const notYetNotified = list.filter(({ id }) => !notified.has(`${dropId}/${id}`));
  const hasBegun = [...notified].some((id) => id.startsWith(`${dropId}/`));
  if (!hasBegun && shop.now() < mailStartsAt(drop.opensAt, plan, countPeople(entries) + list.length))
    return [];

  const subscribers = new Set(list.map(({ id }) => id));
  const ifInTime =
    (task: Task): Task =>
    async () =>
      shop.now() < drop.opensAt && task();
  return [
    ...notYetNotified.map(
      ({ email, key }) =>
        () =>
          notify(dropId, upcomingDropEmail(shop, email, drop, plan && { plan, leaveKey: key }), key),
    ),
    ...entries.map(
      (id) => () =>
        consumeEntry(
          shop,
          id,
          async (email) =>
            subscribers.has(subscriberId(email)) || notify(dropId, upcomingDropEmail(shop, email, drop)),
        ),
    ),
  ].map(ifInTime);
}

/**
 * Tasks that clear the release waitlist of a product that is now on sale. Each person is e-mailed only if the release
 * is recent and stock is left, and their waitlist entry is deleted either way.
 */
function tasksAfterRelease(
  { shop, notify, entriesFor }: Run,
  product: Product,
  storefront: Storefront,
): Task[] {
  const entries = entriesFor(product.id);
  if (entries.length === 0) return [];
  const { releaseAt } = product.entry;
  const openedAt = releaseAt ? toTimestamp(releaseAt, shop.settings.timeZone) : shop.now();
  const isWorthSending =
    shop.now() - openedAt < FRESH_FOR &&
    product.variants.some((variant) => onShelf(storefront.stock, variant) > 0);
  return entries.map(
    (id) => () =>
      consumeEntry(
        shop,
        id,
        async (email) => isWorthSending && notify(openedAt, releasedDropEmail(shop, email, product)),
      ),
  );
}

/** Passes a waitlist entry's e-mail address to `use`, and then deletes the entry. */
async function consumeEntry(shop: Shop, id: string, use: (email: string) => Promise<unknown>): Promise<void> {
  const entry = await shop.store.read(documents.waitlist(id));
  if (entry) await use(entry.email);
  await shop.store.delete(documents.waitlist(id).key);
}

async function notifyOnce(
  shop: Shop,
  relay: Relay,
  dropId: number,
  email: Email,
  unsubscribeKey?: string,
): Promise<void> {
  const id = subscriberId(email.to);
  const doc = documents.dropNotified(`${dropId}/${id}`);
  if (!(await shop.store.updateWithResult(doc, (stored) => ({ next: true as const, result: !stored }))))
    return;
  try {
    await shop.sendMail(
      `drop-${dropId}-${id}`,
      email,
      unsubscribeKey && `${shop.siteUrl}/api/unsubscribe/${unsubscribeKey}`,
    );
    relay.failures = 0;
  } catch (error) {
    if (isRefusedAddress(error)) return logFailure('drop.mail', error);
    if (++relay.failures >= MAX_FAILURES) relay.stop.abort();
    if (!mayHaveBeenSent(error)) await shop.store.delete(doc.key);
    throw error;
  }
}

async function deletePastNotifications(
  shop: Shop,
  notified: readonly string[],
  plans: readonly DropPlan[],
  signal: AbortSignal,
): Promise<void> {
  const isOver = (dropId: number): boolean =>
    dropId < shop.now() - FRESH_FOR && !plans.some(({ id }) => id === dropId);
  const tasks = notified
    .filter((id) => isOver(Number.parseInt(id)))
    .map((id) => () => shop.store.delete(documents.dropNotified(id).key));
  await runTasks('drop.forget', tasks, signal, AT_ONCE);
}
