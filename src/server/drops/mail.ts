import type { Product } from '../../domain/catalogue/product.ts';
import { DAY, MINUTE, toTimestamp } from '../../domain/dates.ts';
import type { DropPlan } from '../../domain/drops/drop.stored.ts';
import { dropIdOf, dropsOf, mailStartsAt, planFor, type Drop } from '../../domain/drops/drops.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { withPages } from '../catalogue/products.ts';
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
import { readPlans } from './plans.ts';

// Drop mail skips the outbox, where it would stand before orders' mail and be sent however late. Each person is marked
// as told first, so a run that is killed loses the few mails that it had in hand, and repeats none.

/** With `MAILS_PER_RUN`, this is what a relay must take. */
const AT_ONCE = 20;
/** After its release, "has dropped" is news for this long. */
const FRESH_FOR = 20 * MINUTE;

/** So many in a row are the relay's doing, and end the run. */
const MAX_FAILURES = 2 * AT_ONCE;

interface Relay {
  failures: number;
  stop: AbortController;
}

interface Run {
  shop: Shop;
  /** Sends it unless that person has been told of that drop. */
  tell(dropId: number, letter: Email, leaveKey?: string): Promise<void>;
  told: Set<string>;
  entriesFor(productId: number): string[];
}

/** Sends as much as is due until `signal` aborts or the relay fails, and forgets the drops that are over. */
export async function mailDrops(shop: Shop, signal: AbortSignal): Promise<void> {
  const [waiting, plans, told] = await Promise.all([
    idsIn(shop.store, documents.waitlist),
    readPlans(shop),
    idsIn(shop.store, documents.dropNotified),
  ]);
  if (waiting.length + plans.length + told.length === 0 || !shop.config.smtpUrl) return;

  const relay = { failures: 0, stop: new AbortController() };
  const run: Run = {
    shop,
    told: new Set(told),
    entriesFor: dropEntries(waiting),
    tell: (...mail) => notifyOnce(shop, relay, ...mail),
  };
  const storefront = await readStorefront(shop);
  const published = await withPages(shop, storefront.products);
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
  await forgetPast(shop, told, plans, signal);
}

async function tasksBeforeRelease(
  { shop, tell, told, entriesFor }: Run,
  drop: Drop<Product>,
  plans: readonly DropPlan[],
): Promise<Task[]> {
  const plan = planFor(drop, plans);
  const dropId = dropIdOf(drop, plans);
  const entries = drop.products.flatMap(({ id }) => entriesFor(id));
  // No list is read while even the longest could wait.
  if (drop.opensAt - shop.now() > 2 * DAY) return [];
  const list = plan?.announcement ? await readSubscribers(shop) : [];
  const untold = list.filter(({ id }) => !told.has(`${dropId}/${id}`));
  const hasBegun = [...told].some((id) => id.startsWith(`${dropId}/`));
  if (!hasBegun && shop.now() < mailStartsAt(drop.opensAt, plan, countPeople(entries) + list.length))
    return [];

  const subscribers = new Set(list.map(({ id }) => id));
  const ifInTime =
    (chore: Task): Task =>
    async () =>
      shop.now() < drop.opensAt && chore();
  return [
    ...untold.map(
      ({ email, key }) =>
        () =>
          tell(dropId, upcomingDropEmail(shop, email, drop, plan && { plan, leaveKey: key }), key),
    ),
    ...entries.map(
      (id) => () =>
        spendEntry(
          shop,
          id,
          async (email) =>
            subscribers.has(subscriberId(email)) || tell(dropId, upcomingDropEmail(shop, email, drop)),
        ),
    ),
  ].map(ifInTime);
}

/** Whoever is still waiting is told while that is of use, and forgotten either way. */
function tasksAfterRelease(
  { shop, tell, entriesFor }: Run,
  product: Product,
  storefront: Storefront,
): Task[] {
  const entries = entriesFor(product.id);
  if (entries.length === 0) return [];
  const { releaseAt } = product.entry;
  const openedAt = releaseAt ? toTimestamp(releaseAt, shop.settings.timeZone) : shop.now();
  const isNews =
    shop.now() - openedAt < FRESH_FOR &&
    product.variants.some((variant) => onShelf(storefront.stock, variant) > 0);
  return entries.map(
    (id) => () =>
      spendEntry(
        shop,
        id,
        async (email) => isNews && tell(openedAt, releasedDropEmail(shop, email, product)),
      ),
  );
}

async function spendEntry(shop: Shop, id: string, use: (email: string) => Promise<unknown>): Promise<void> {
  const entry = await shop.store.read(documents.waitlist(id));
  if (entry) await use(entry.email);
  await shop.store.delete(documents.waitlist(id).key);
}

async function notifyOnce(
  shop: Shop,
  relay: Relay,
  dropId: number,
  letter: Email,
  leaveKey?: string,
): Promise<void> {
  const id = subscriberId(letter.to);
  const doc = documents.dropNotified(`${dropId}/${id}`);
  if (!(await shop.store.updateWithResult(doc, (stored) => ({ next: true as const, result: !stored }))))
    return;
  try {
    await shop.sendMail(
      `drop-${dropId}-${id}`,
      letter,
      leaveKey && `${shop.siteUrl}/api/unsubscribe/${leaveKey}`,
    );
    relay.failures = 0;
  } catch (error) {
    if (isRefusedAddress(error)) return logFailure('drop.mail', error);
    if (++relay.failures >= MAX_FAILURES) relay.stop.abort();
    if (!mayHaveBeenSent(error)) await shop.store.delete(doc.key);
    throw error;
  }
}

async function forgetPast(
  shop: Shop,
  told: readonly string[],
  plans: readonly DropPlan[],
  signal: AbortSignal,
): Promise<void> {
  const isOver = (dropId: number): boolean =>
    dropId < shop.now() - FRESH_FOR && !plans.some(({ id }) => id === dropId);
  const tasks = told
    .filter((id) => isOver(Number.parseInt(id)))
    .map((id) => () => shop.store.delete(documents.dropNotified(id).key));
  await runTasks('drop.forget', tasks, signal, AT_ONCE);
}
