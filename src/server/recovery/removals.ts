// Keeps a restore from bringing back erased customers, removed staff or people who unsubscribed. These removals are
// recorded in the backup store, apart from the shop's main data, and applied to every document that is restored.
import { HOUR } from '../../domain/dates.ts';
import type { Erasure } from '../../domain/customers/erasure.stored.ts';
import type { Staff } from '../../domain/staff/staff.stored.ts';
import type { Subscribers } from '../../domain/subscribers/subscriber.stored.ts';
import { withoutSubscriber } from '../../domain/subscribers/subscribers.ts';
import { ERASERS } from '../erasure/erasers.ts';
import type { Shop } from '../shop.ts';
import { documentAt, documents, idsIn } from '../storage/documents.ts';
import { encode } from '../storage/format.ts';
import { inspect } from '../storage/inspect.ts';
import { readAll } from '../storage/read-all.ts';
import type { Entry } from './parts.ts';

export interface Removals {
  /** The erasures of customers whose data might still be in the backup. */
  erasures: Erasure[];
  memberIds: Set<string>;
  subscriberIds: Set<string>;
}

export async function readRemovals({ store }: Shop, backupTakenAt: number): Promise<Removals> {
  const [erased, members, subscribers] = await Promise.all([
    idsIn(store, documents.erasure),
    idsIn(store, documents.removedMember),
    idsIn(store, documents.unsubscribed),
  ]);
  const erasures = await readAll(store, erased.map(documents.erasure));
  return {
    // An erasure takes a while, so one that began just before the backup counts too.
    erasures: erasures.filter(({ at }) => at > backupTakenAt - HOUR),
    memberIds: new Set(members),
    subscriberIds: new Set(subscribers),
  };
}

/** The document's data without the erased customers. Null if it was all theirs. */
export function withoutErased(key: string, data: unknown, { erasures }: Removals): unknown {
  const eraser = ERASERS.find(({ kind }) => ('key' in kind ? kind.key === key : key.startsWith(kind.prefix)));
  if (!eraser) return data;
  const id = 'prefix' in eraser.kind ? key.slice(eraser.kind.prefix.length) : '';
  return erasures.reduce((current, person) => current && eraser.erase(current, person, id), data);
}

/** Like `withoutErased`, for a backup's entry. */
export function entryWithoutErased(entry: Entry, removals: Removals): Entry | null {
  const { key, text } = entry;
  const [doc, copy] = [documentAt(key), inspect(key, text)];
  if (!doc || copy.state !== 'sound') return entry;
  const data = withoutErased(key, copy.data, removals);
  if (data === copy.data) return entry;
  return data === null ? null : { key, text: encode(doc, { revision: copy.revision + 1, writes: [], data }) };
}

/** The staff without the removed members, and with nobody signed in. */
export function withoutRemovedStaff({ members, requests }: Staff, { memberIds }: Removals): Staff {
  const kept = members.filter(({ id }) => !memberIds.has(id));
  return {
    members: kept.map((member) => ({ ...member, links: [], sessions: [] })),
    passwordSessions: [],
    requests,
  };
}

export async function withoutUnsubscribed(
  { store }: Shop,
  list: Subscribers,
  removals: Removals,
): Promise<Subscribers> {
  let kept = list;
  for (const [id, { subscriber }] of Object.entries(list).filter(([id]) => removals.subscriberIds.has(id))) {
    const leftAt = (await store.read(documents.unsubscribed(id))) ?? 0;
    const hasJoinedAgain = (subscriber?.confirmedAt ?? 0) > leftAt;
    if (!hasJoinedAgain) kept = withoutSubscriber(kept, id);
  }
  return kept;
}
