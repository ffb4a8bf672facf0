// The ids, link keys and storage documents by which a subscriber is looked up on the mailing list.
import { normalizeEmail } from '../../domain/customers/normalize.ts';
import type { Subscriber, Subscribers } from '../../domain/subscribers/subscriber.stored.ts';
import { idFor } from '../platform/ids.ts';
import { documents } from '../storage/documents.ts';
import type { Doc } from '../storage/format.ts';

export function subscriberId(email: string): string {
  return idFor(normalizeEmail(email));
}

/** What goes in a subscriber's links to confirm and to unsubscribe. */
export function linkKeyOf(id: string, { token }: Subscriber): string {
  return `${id}-${token}`;
}

/**
 * The document that holds this subscriber id. The list is split into 64 documents, so that a sign-up rewrites
 * little, yet the whole list is read in two batches.
 */
export function partOf(id: string): Doc<Subscribers> {
  return documents.subscribers(Number.parseInt(id.slice(0, 2), 16) % 64);
}
