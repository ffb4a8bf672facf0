import type { ContactMessage } from '../../domain/customers/message.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';

const SHOWN = 50;

/** The latest messages that are handled, or that are not, newest first. `total` counts those beyond them too. */
export async function readMessages(
  shop: Shop,
  handled: boolean,
): Promise<{ messages: ContactMessage[]; total: number }> {
  const open = await idsIn(shop.store, documents.unhandled);
  const ids = handled
    ? (await idsIn(shop.store, documents.message)).filter((id) => !open.includes(id))
    : open;
  const messages = await Promise.all(ids.slice(-SHOWN).map((id) => shop.store.read(documents.message(id))));
  return {
    messages: messages.filter((message) => message !== null).sort((a, b) => b.receivedAt - a.receivedAt),
    total: ids.length,
  };
}

export async function markMessage(shop: Shop, id: string, handled: boolean): Promise<void> {
  if (!(await shop.store.read(documents.message(id))))
    throw new Refusal('not_found', 'There is no such message.');
  if (handled) await shop.store.delete(documents.unhandled(id).key);
  else await shop.store.update(documents.unhandled(id), () => true as const);
}
