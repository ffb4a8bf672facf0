import type { ContactMessage } from '../../domain/customers/message.stored.ts';
import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { readAll } from '../storage/read-all.ts';
import { pick } from '../../domain/pick.ts';

const SHOWN = 50;
const FIELDS = ['id', 'receivedAt', 'name', 'email', 'subject', 'message'] as const;

export type MessageView = Pick<ContactMessage, (typeof FIELDS)[number]>;

export interface Messages {
  messages: MessageView[];
  total: number;
  /** The `from` to ask with for the next page, or null if there are no older messages. */
  next: number | null;
}

/** One page of the handled or the unhandled contact messages, newest first, skipping the first `from`. */
export async function readMessages(shop: Shop, handled: boolean, from: number): Promise<Messages> {
  const open = new Set(await idsIn(shop.store, documents.unhandled));
  const all = handled
    ? (await idsIn(shop.store, documents.message)).filter((id) => !open.has(id))
    : [...open];
  const ids = all.toReversed();

  // A message's id gives its day but not its time, so read and sort every message from the days that this page of
  // results covers.
  const dayIn = (id: string): string => id.slice(0, 10);
  const days = new Set(ids.slice(from, from + SHOWN).map(dayIn));
  const isOfThoseDays = (id: string): boolean => days.has(dayIn(id));
  const read = await readAll(shop.store, ids.filter(isOfThoseDays).map(documents.message));
  const start = from - ids.findIndex(isOfThoseDays);
  return {
    messages: read
      .sort((a, b) => b.receivedAt - a.receivedAt || a.id.localeCompare(b.id))
      .slice(start, start + SHOWN)
      .map(viewMessage),
    total: ids.length,
    next: from + SHOWN < ids.length ? from + SHOWN : null,
  };
}

export function viewMessage(message: ContactMessage): MessageView {
  return pick(message, FIELDS);
}

export async function markMessage(shop: Shop, id: string, handled: boolean): Promise<void> {
  if (!(await shop.store.read(documents.message(id))))
    throw new Refusal('not_found', 'There is no such message.');
  if (handled) await shop.store.delete(documents.unhandled(id).key);
  else await shop.store.update(documents.unhandled(id), () => true as const);
}
