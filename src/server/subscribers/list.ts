import { HOUR } from '../../domain/dates.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Subscriber } from '../../domain/subscribers/subscriber.stored.ts';
import { hasLapsed, signUp, withoutSubscriber } from '../../domain/subscribers/subscribers.ts';
import { addToOutbox } from '../mail/outbox.ts';
import { ID_PATTERN, newId } from '../platform/ids.ts';
import { logIfFails } from '../platform/log.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { confirmationEmail } from './emails.ts';
import { queueSubscriberEvent } from './events.ts';
import { linkKeyOf, partOf, subscriberId } from './ids.ts';

/** A subscriber, with the `key` that goes in their confirm and unsubscribe links. */
export type Listed = Subscriber & { id: string; key: string };

/**
 * Signs an address up, and e-mails a confirmation link if one is due. Every address takes the same storage steps before
 * the response, so that the response time does not reveal who is on the list.
 */
export async function subscribe(shop: Shop, email: string, source: Subscriber['source']): Promise<void> {
  const id = subscriberId(email);
  const asking = { email, source, token: newId(), askedAt: shop.now() };
  const due = await shop.store.updateWithResult(partOf(id), (stored) => {
    const { list, toMail } = signUp(stored ?? {}, id, asking);
    return { next: list, result: toMail };
  });
  if (due)
    shop.defer(
      'subscribe.mail',
      addToOutbox(shop, `subscribe-${asking.token}`, confirmationEmail(shop, email, linkKeyOf(id, due))),
    );
}

export async function confirmSubscription(shop: Shop, key: string): Promise<void> {
  const [id = '', token] = key.split('-');
  if (!ID_PATTERN.test(id)) throw invalidLink();
  const now = shop.now();
  const list = await shop.store.update(partOf(id), (stored) => {
    const entry = stored?.[id];
    if (!entry?.subscriber || entry.subscriber.token !== token || hasLapsed(entry.subscriber, now))
      throw invalidLink();
    if (entry.subscriber.confirmedAt) return stored;
    return {
      ...stored,
      [id]: { ...entry, hasLeft: false, subscriber: { ...entry.subscriber, confirmedAt: now } },
    };
  });
  const subscriber = list?.[id]?.subscriber;
  // Queue the event on any confirmation within an hour of the first, since this may be the retry of a request that
  // failed before it queued the event. Queuing is safe to repeat.
  if (subscriber?.confirmedAt && subscriber.confirmedAt > now - HOUR)
    await queueSubscriberEvent(shop, 'joined', subscriber);
}

/** Unsubscribes the owner of a link's key. This also succeeds if they have already unsubscribed. */
export async function unsubscribe(shop: Shop, key: string): Promise<void> {
  const [id = '', token] = key.split('-');
  if (!ID_PATTERN.test(id)) throw invalidLink();
  const subscriber = (await shop.store.read(partOf(id)))?.[id]?.subscriber;
  if (!subscriber) return;
  if (subscriber.token !== token) throw invalidLink();
  // Recorded apart from the list, so that no backup of the list brings the address back.
  await shop.store.update(documents.unsubscribed(id), () => shop.now());
  // Queue the webhook event first, since the next write deletes the address. A failure to queue is only logged, so
  // that it cannot block the unsubscribe.
  await logIfFails('webhook.left', queueSubscriberEvent(shop, 'left', subscriber));
  await shop.store.update(partOf(id), (stored) => stored && withoutSubscriber(stored, id));
}

/** The confirmed subscribers, earliest sign-up first. */
export async function readSubscribers({ store }: Shop): Promise<Listed[]> {
  const parts = await readAll(store, (await idsIn(store, documents.subscribers)).map(documents.subscribers));
  return parts
    .flatMap((part) => Object.entries(part))
    .flatMap(([id, { subscriber }]) =>
      subscriber?.confirmedAt ? { ...subscriber, id, key: linkKeyOf(id, subscriber) } : [],
    )
    .sort((a, b) => a.askedAt - b.askedAt || a.email.localeCompare(b.email));
}

function invalidLink(): Refusal {
  return new Refusal(
    'not_found',
    'This link has expired. Please use the one in our latest e-mail, or sign up again.',
  );
}
