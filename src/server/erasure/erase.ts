import type { Erasure } from '../../domain/customers/erasure.stored.ts';
import { normalizeEmail } from '../../domain/customers/normalize.ts';
import { emailIdentity } from '../checkout/limit-ledger.ts';
import { customerIdOf } from '../customers/records.ts';
import { indexOrders } from '../orders/order-index.ts';
import { readOrders } from '../orders/record.ts';
import { inBatches } from '../platform/batches.ts';
import { idFor } from '../platform/ids.ts';
import { markPagesStale } from '../publishing/publishing.ts';
import { rebuildRatings } from '../reviews/ratings.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn, type Folder } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';
import { readUnlessDamaged } from '../storage/read-all.ts';
import { rebuildQuoteIndex } from '../wholesale/quote-index.ts';
import { ERASERS, hasEmail, savedEmailOf, type Eraser } from './erasers.ts';

const AT_ONCE = 40;

interface Found<T> {
  id: string;
  doc: Doc<T>;
  data: T;
}

export interface ErasurePlan {
  person: Erasure;
  /** The documents that have the person's details, kind by kind. */
  steps: { eraser: Eraser; found: Found<unknown>[] }[];
  /** Sentences that say why the shop still needs some of the person's details. */
  needs: string[];
}

/**
 * Finds everything that is stored about an e-mail address. Nothing is changed until `applyErasure`. A damaged
 * document is skipped here, and the person's details are erased from it when a repair restores it from a backup.
 */
export async function planErasure(shop: Shop, email: string): Promise<ErasurePlan> {
  return planFor(shop, await identify(shop, email));
}

/**
 * Erases the customer with this id, if a shop owner has requested that, or finishes an erasure that was cut off.
 * Returns false if the erasure must wait, because something since the request means that the shop needs their
 * details.
 */
export async function eraseAskedCustomer(shop: Shop, customerId: string): Promise<boolean> {
  const record = await shop.store.read(documents.customer(customerId));
  const person = record?.isBeingErased
    ? await identify(shop, record.email)
    : await shop.store.read(documents.erasure(customerId));
  if (!person || (record?.email && !record.isBeingErased)) return true;
  const plan = await planFor(shop, person);
  if (plan.needs.length > 0) return false;
  await applyErasure(shop, plan);
  return true;
}

async function planFor(shop: Shop, person: Erasure): Promise<ErasurePlan> {
  const steps: ErasurePlan['steps'] = [];
  for (const eraser of ERASERS) {
    const isTheirs = (data: unknown, id: string): boolean => eraser.erase(data, person, id) !== data;
    const found = await search(shop, eraser.kind, isTheirs, eraser.idsOf?.(person));
    if (found.length > 0) steps.push({ eraser, found });
  }
  const needs = steps.flatMap(({ eraser, found }) =>
    found.flatMap(({ data }) => eraser.stillNeeded?.(data) ?? []),
  );
  return { person, steps, needs };
}

/**
 * Carries out an erasure plan. Safe to repeat: the ids of the person's documents are stored first, so if this call
 * is cut off, a later plan still finds whatever it did not reach.
 */
export async function applyErasure(shop: Shop, { person, steps }: ErasurePlan): Promise<void> {
  const { store } = shop;
  await store.update(documents.erasure(person.emailId), () => person);
  for (const { eraser, found } of steps) {
    await inBatches(found, async ({ id, doc, data }) => {
      if (eraser.erase(data, person, id) === null) await store.delete(doc.key);
      else await store.update(doc, (stored) => stored && (eraser.erase(stored, person, id) ?? stored));
    });
  }
  await indexOrders(shop, await readOrders(shop, person.orderSerials));
  await rebuildQuoteIndex(shop);
  await rebuildRatings(shop);
  if (steps.some(({ eraser }) => eraser.kind === documents.reviews)) await markPagesStale(shop);
}

/** Finds the numbers and hashes by which the person's documents are known, and adds those of an earlier erasure. */
async function identify(shop: Shop, email: string): Promise<Erasure> {
  const emailId = customerIdOf(email);
  const isTheirs = (other: string | undefined): boolean => hasEmail({ emailId }, other);
  const earlier = await shop.store.read(documents.erasure(emailId));
  const joined = <T>(...lists: (readonly T[] | undefined)[]): T[] => [
    ...new Set(lists.flatMap((list) => list ?? [])),
  ];
  const idsOf = (found: { id: string }[]): string[] => found.map(({ id }) => id);

  const orders = (await search(shop, documents.order, ({ customer }) => isTheirs(customer?.email))).map(
    ({ data }) => data,
  );
  const orderSerials = joined(
    earlier?.orderSerials,
    orders.map(({ serial }) => serial),
  );
  const checkouts = await search(
    shop,
    documents.checkout,
    (checkout) =>
      orderSerials.includes(checkout.sold?.orderSerial ?? 0) ||
      [checkout, ...Object.values(checkout.attempts)].some(({ customer }) => isTheirs(customer?.email)),
  );
  // The records of purchases by address and by card are keyed by hashes, and so are found through the checkouts.
  const purchases = await search(shop, documents.purchases, (entries) =>
    entries.some(({ checkoutId }) => idsOf(checkouts).includes(checkoutId)),
  );
  const messages = await search(shop, documents.message, (message) => isTheirs(message.email));
  const accounts = await search(
    shop,
    documents.account,
    (account) =>
      isTheirs(savedEmailOf(account)) || account.orderSerials.some((serial) => orderSerials.includes(serial)),
  );
  const hashes = [emailId, idFor(normalizeEmail(email)), idFor(emailIdentity(email))];

  return {
    at: shop.now(),
    emailId,
    orderSerials,
    ids: joined(earlier?.ids, hashes, idsOf([...checkouts, ...purchases, ...messages])),
    quoteSerials: joined(
      earlier?.quoteSerials,
      orders.flatMap(({ quoteSerial }) => quoteSerial ?? []),
    ),
    browserIds: joined(
      earlier?.browserIds,
      idsOf(accounts),
      orders.map(({ browserId }) => browserId),
    ),
  };
}

/** Finds the matching documents of a kind. Without `ids` it reads them all, since an index might have missed some. */
async function search<T>(
  { store }: Shop,
  kind: Folder<T> | Doc<T>,
  matches: (data: T, id: string) => boolean,
  ids?: readonly (string | number)[],
): Promise<Found<T>[]> {
  const candidates =
    'key' in kind
      ? [{ id: '', doc: kind }]
      : (ids ?? (await idsIn(store, kind))).map((id) => ({ id: String(id), doc: kind(id) }));
  const found = await inBatches(
    candidates,
    async ({ id, doc }) => {
      const data = await readUnlessDamaged(store, doc);
      return data !== null && matches(data, id) ? [{ id, doc, data }] : [];
    },
    AT_ONCE,
  );
  return found.flat();
}
