import type { CustomerRecord } from '../../domain/customer-records/customer-record.stored.ts';
import { LINK_MINUTES } from '../../domain/customers/account.ts';
import { DAY, MINUTE } from '../../domain/dates.ts';
import { findRepeat, withRequest } from '../../domain/idempotency.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import { composeEmail } from '../mail/compose.ts';
import { requireRelay } from '../mail/relay.ts';
import { ID_PATTERN, idFor, newId } from '../platform/ids.ts';
import { keyedRequest } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { logRequest } from '../storage/request-log.ts';
import { addToAccount } from './account-orders.ts';
import { customerIdOf } from './records.ts';

const LINKS_PER_DAY = 5;
const ORDERS_FOUND = 50;

/**
 * E-mails a "Find my orders" link. The response waits for nothing that depends on the address, so not even
 * its timing reveals whether that address has ordered.
 */
export async function requestLink(shop: Shop, email: string, id: string | undefined): Promise<void> {
  await requireRelay(shop, `Please try later, or write to ${shop.settings.contact.email}.`);
  const request = keyedRequest(id, { findOrdersOf: email }, shop.now());
  if (request && (await logRequest(shop.store, request)).isRepeat) return;
  shop.defer('account.link', mailLink(shop, email));
}

/**
 * Adds the orders of the link's e-mail address to this browser's account, and returns how many there are. A
 * link works once, or again in a retry with the same idempotency key (`id`).
 */
export async function openLink(shop: Shop, browserId: string, key: string, id?: string): Promise<number> {
  const [customerId = '', secret = ''] = key.split('-');
  if (!ID_PATTERN.test(customerId)) throw invalidLink();
  const request = keyedRequest(id, { key }, shop.now());
  const hasExpired = (since: number): boolean => shop.now() >= since + LINK_MINUTES * MINUTE;

  const record = await shop.store.update(documents.customer(customerId), (stored) => {
    if (!stored) throw invalidLink();
    const earlier = findRepeat(stored, request);
    if (earlier && !hasExpired(earlier.at)) return stored;
    const link = stored.links.find(({ secretHash }) => secretHash === idFor(secret));
    if (!link || hasExpired(link.sentAt)) throw invalidLink();
    const links = stored.links.map((each) => (each === link ? { ...link, secretHash: null } : each));
    return withRequest({ ...stored, links }, request);
  });
  const serials = await serialsStillIn(shop, customerId, record);
  await addToAccount(shop, browserId, serials, customerId);
  return serials.length;
}

/**
 * Stores and e-mails a link, if the address has orders and is within its daily limit. The e-mail skips the
 * outbox, which would store the secret and might deliver the link after it has expired.
 */
async function mailLink(shop: Shop, email: string): Promise<void> {
  const customerId = customerIdOf(email);
  const doc = documents.customer(customerId);
  const known = await shop.store.read(doc);
  if (!known || (await serialsStillIn(shop, customerId, known)).length === 0) return;

  const secret = newId();
  const link = { sentAt: shop.now(), secretHash: idFor(secret) };
  const isAllowed = await shop.store.updateWithResult(doc, (stored) => {
    const recent = stored?.links.filter(({ sentAt }) => sentAt > link.sentAt - DAY) ?? [];
    if (!stored || recent.length >= LINKS_PER_DAY) return { next: stored, result: false };
    return { next: { ...stored, links: [...recent, link] }, result: true };
  });
  if (!isAllowed) return;

  try {
    await shop.sendMail(`find-${link.secretHash}`, linkEmail(shop, email, `${customerId}-${secret}`));
  } catch (error) {
    // Remove the unsent link, so that a mail outage does not use up the daily limit.
    const isOther = ({ secretHash }: CustomerRecord['links'][number]): boolean =>
      secretHash !== link.secretHash;
    await shop.store.update(doc, (stored) => stored && { ...stored, links: stored.links.filter(isOther) });
    throw error;
  }
}

/** The serials of the customer's latest orders, without any whose e-mail has since been changed or erased. */
async function serialsStillIn(
  shop: Shop,
  customerId: string,
  { orderSerials }: CustomerRecord,
): Promise<number[]> {
  const latest = orderSerials.toSorted((a, b) => b - a).slice(0, ORDERS_FOUND);
  const orders = await readAll(shop.store, latest.map(documents.order));
  return orders.flatMap((order) =>
    order.customer && customerIdOf(order.customer.email) === customerId ? order.serial : [],
  );
}

function linkEmail({ settings, siteUrl }: Shop, to: string, key: string): Email {
  return composeEmail(
    { settings, siteUrl },
    {
      to,
      subject: `Find your ${settings.name} orders`,
      title: 'Your orders',
      blocks: [
        {
          paragraph: `Open this link where you want to see them. It works once, for ${LINK_MINUTES} minutes.`,
        },
        { link: 'See my orders', href: `${siteUrl}/account?find=${key}` },
        { paragraph: 'If you did not ask for it, there is nothing to do. Please do not forward it.' },
      ],
    },
  );
}

function invalidLink(): Refusal {
  return new Refusal('not_found', 'This link has expired or has been used. Please ask for a new one.');
}
