import type { Product } from '../../domain/catalogue/product.ts';
import { DAY, MINUTE, momentOf } from '../../domain/dates.ts';
import type { DropPlan } from '../../domain/drops/drop.stored.ts';
import { dropIdOf, dropsOf, mailStartsAt, planFor, type Drop } from '../../domain/drops/drops.ts';
import type { Letter } from '../../domain/mail/mail.stored.ts';
import { onShelf } from '../../domain/stock/stock.ts';
import { withPages } from '../catalogue/products.ts';
import { inBatches } from '../platform/batches.ts';
import { doChores, type Chore } from '../platform/chores.ts';
import { logFailure } from '../platform/log.ts';
import { isRefusedAddress, mayHaveGone } from '../platform/smtp.ts';
import type { Shop } from '../shop.ts';
import { readStorefront, type Storefront } from '../stock/storefront.ts';
import { countPeople, dropEntries } from '../stock/waitlist.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readSubscribers, subscriberId } from '../subscribers/list.ts';
import { comingLetter, droppedLetter } from './letters.ts';
import { readPlans } from './plans.ts';

// Drop mail skips the outbox, where it would stand before orders' mail and be sent however late. Each person is marked
// as told first, so a run that is killed loses the few mails that it had in hand, and repeats none.

/** With `MAILS_PER_RUN`, this is what a relay must take. */
const AT_ONCE = 20;
/** After its release, "has dropped" is news for this long. */
const FRESH_FOR = 20 * MINUTE;

/** So many in a row are the relay's doing, and end the run. */
const MOST_FAILURES = 2 * AT_ONCE;

interface Relay {
  failures: number;
  stop: AbortController;
}

interface Run {
  shop: Shop;
  /** Sends it unless that person has been told of that drop. */
  tell(dropId: number, letter: Letter, leaveKey?: string): Promise<void>;
  told: Set<string>;
  entriesFor(productId: number): string[];
}

/** Sends as much as is due until `signal` aborts or the relay fails, and forgets the drops that are over. */
export async function mailDrops(shop: Shop, signal: AbortSignal): Promise<void> {
  const [waiting, plans, told] = await Promise.all([
    idsIn(shop.store, documents.waitlist),
    readPlans(shop),
    idsIn(shop.store, documents.told),
  ]);
  if (waiting.length + plans.length + told.length === 0 || !shop.config.smtpUrl) return;

  const relay = { failures: 0, stop: new AbortController() };
  const run: Run = {
    shop,
    told: new Set(told),
    entriesFor: dropEntries(waiting),
    tell: (...mail) => tellOnce(shop, relay, ...mail),
  };
  const storefront = await readStorefront(shop);
  const published = await withPages(shop, storefront.products);
  const before = await inBatches(dropsOf(published), (drop) => choresBefore(run, drop, plans));
  const after = published
    .filter(({ opensAt }) => opensAt === null)
    .flatMap((product) => choresAfter(run, product, storefront));
  await doChores(
    'drop.mail',
    [...before.flat(), ...after],
    AbortSignal.any([signal, relay.stop.signal]),
    AT_ONCE,
  );
  await forgetPast(shop, told, plans, signal);
}

async function choresBefore(
  { shop, tell, told, entriesFor }: Run,
  drop: Drop<Product>,
  plans: readonly DropPlan[],
): Promise<Chore[]> {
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
    (chore: Chore): Chore =>
    async () =>
      shop.now() < drop.opensAt && chore();
  return [
    ...untold.map(
      ({ email, key }) =>
        () =>
          tell(dropId, comingLetter(shop, email, drop, plan && { plan, leaveKey: key }), key),
    ),
    ...entries.map(
      (id) => () =>
        spendEntry(
          shop,
          id,
          async (email) =>
            subscribers.has(subscriberId(email)) || tell(dropId, comingLetter(shop, email, drop)),
        ),
    ),
  ].map(ifInTime);
}

/** Whoever is still waiting is told while that is of use, and forgotten either way. */
function choresAfter({ shop, tell, entriesFor }: Run, product: Product, storefront: Storefront): Chore[] {
  const entries = entriesFor(product.id);
  if (entries.length === 0) return [];
  const { releaseAt } = product.entry;
  const openedAt = releaseAt ? momentOf(releaseAt, shop.settings.timeZone) : shop.now();
  const isNews =
    shop.now() - openedAt < FRESH_FOR &&
    product.variants.some((variant) => onShelf(storefront.stock, variant) > 0);
  return entries.map(
    (id) => () =>
      spendEntry(shop, id, async (email) => isNews && tell(openedAt, droppedLetter(shop, email, product))),
  );
}

async function spendEntry(shop: Shop, id: string, use: (email: string) => Promise<unknown>): Promise<void> {
  const entry = await shop.store.read(documents.waitlist(id));
  if (entry) await use(entry.email);
  await shop.store.delete(documents.waitlist(id).key);
}

async function tellOnce(
  shop: Shop,
  relay: Relay,
  dropId: number,
  letter: Letter,
  leaveKey?: string,
): Promise<void> {
  const id = subscriberId(letter.to);
  const doc = documents.told(`${dropId}/${id}`);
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
    if (++relay.failures >= MOST_FAILURES) relay.stop.abort();
    if (!mayHaveGone(error)) await shop.store.delete(doc.key);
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
  const chores = told
    .filter((id) => isOver(Number.parseInt(id)))
    .map((id) => () => shop.store.delete(documents.told(id).key));
  await doChores('drop.forget', chores, signal, AT_ONCE);
}
