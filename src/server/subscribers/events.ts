// The events that tell the owner's webhook who has joined the mailing list, and who has left it.
import type { Subscriber } from '../../domain/subscribers/subscriber.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { queueEvent } from '../webhook/events.ts';
import { partOf, subscriberId } from './ids.ts';

type Change = 'joined' | 'left';

const prefixOf = (change: Change): string => `subscriber-${change}-`;

/**
 * An event's id, derived from the subscriber's token. Somebody who leaves and joins again gets a new token, so
 * their new events are not taken for duplicates of the old ones.
 */
const eventIdOf = (change: Change, { token }: Subscriber): string => prefixOf(change) + idFor(token);

export function queueSubscriberEvent(shop: Shop, change: Change, subscriber: Subscriber): Promise<void> {
  const { email, source } = subscriber;
  return queueEvent(shop, {
    id: eventIdOf(change, subscriber),
    type: `subscriber.${change}`,
    at: shop.now(),
    email,
    data: { email, source },
  });
}

/**
 * Whether this is a `joined` event of somebody who has since left, or a `left` event of somebody who has since
 * joined again. Events can be delivered out of order, and a late `joined` would make the service that receives the
 * webhook e-mail somebody who has unsubscribed.
 */
export async function isOutdatedEvent({ store }: Shop, eventId: string, email: string): Promise<boolean> {
  const change = (['joined', 'left'] as const).find((each) => eventId.startsWith(prefixOf(each)));
  if (!change) return false;
  const id = subscriberId(email);
  const subscriber = (await store.read(partOf(id)))?.[id]?.subscriber;
  return subscriber?.confirmedAt ? eventId !== eventIdOf(change, subscriber) : change === 'joined';
}
