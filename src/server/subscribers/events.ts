// The events that tell the owner's webhook who has joined the mailing list, and who has left it.
import type { Subscriber } from '../../domain/subscribers/subscriber.stored.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { queueEvent } from '../webhook/events.ts';
import { partOf, subscriberId } from './ids.ts';

type Change = 'joined' | 'left';

const prefixOf = (change: Change): string => `subscriber-${change}-`;

/** Somebody who joins again has a new token, and so new events. */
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
 * Whether this is a `joined` event of somebody who has since left, or a `left` event of somebody who has since joined
 * again. Events can arrive out of order, so a late `joined` would have the other service mail somebody who has left.
 */
export async function isOutdatedEvent({ store }: Shop, eventId: string, email: string): Promise<boolean> {
  const change = (['joined', 'left'] as const).find((each) => eventId.startsWith(prefixOf(each)));
  if (!change) return false;
  const id = subscriberId(email);
  const subscriber = (await store.read(partOf(id)))?.[id]?.subscriber;
  return subscriber?.confirmedAt ? eventId !== eventIdOf(change, subscriber) : change === 'joined';
}
