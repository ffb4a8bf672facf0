import { tabulate } from '../../spreadsheets/table/write.ts';
import { inBatches } from '../platform/batches.ts';
import { newId } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents, idsIn } from '../storage/documents.ts';
import { countSubscribers } from './count.ts';
import { partOf, subscriberId } from './ids.ts';
import { readSubscribers } from './list.ts';

export interface ImportedCounts {
  added: number;
  known: number;
  /** How many addresses were skipped because they have unsubscribed from this shop. */
  left: number;
}

/**
 * Adds people who subscribed at the shop's previous site, as confirmed and without e-mailing them. With
 * `preview`, only counts them.
 */
export async function importSubscribers(
  shop: Shop,
  emails: readonly string[],
  preview: boolean,
): Promise<ImportedCounts> {
  const now = shop.now();
  const people = new Map(
    emails.map((email) => [
      subscriberId(email),
      { email, token: newId(), source: 'import' as const, askedAt: now, confirmedAt: now },
    ]),
  );
  // Check the separate record of unsubscribes too, since a mailing list restored from a backup lacks the later
  // ones.
  const unsubscribed = new Set(await idsIn(shop.store, documents.unsubscribed));
  const parts = [...Map.groupBy(people, ([id]) => partOf(id).key).values()];
  const outcomes = await inBatches(
    parts,
    (part) =>
      shop.store.updateWithResult(partOf(part[0]?.[0] ?? ''), (stored) => {
        const outcomeOf = ([id]: (typeof part)[number]): keyof ImportedCounts => {
          if (stored?.[id]?.subscriber?.confirmedAt) return 'known';
          return stored?.[id]?.hasLeft || unsubscribed.has(id) ? 'left' : 'added';
        };
        const added = part
          .filter((person) => outcomeOf(person) === 'added')
          .map(([id, imported]) => {
            // Keep any existing token, so that the confirm and unsubscribe links already e-mailed to the person
            // still work.
            const token = stored?.[id]?.subscriber?.token ?? imported.token;
            return [
              id,
              { ...stored?.[id], subscriber: { ...imported, token }, hasLeft: false, mailedAt: [] },
            ];
          });
        return {
          next: preview || added.length === 0 ? stored : { ...stored, ...Object.fromEntries(added) },
          result: part.map(outcomeOf),
        };
      }),
    32,
  );
  if (!preview) shop.defer('subscribers.count', countSubscribers(shop));
  const count = (outcome: keyof ImportedCounts): number =>
    outcomes.flat().filter((each) => each === outcome).length;
  return { added: count('added'), known: count('known'), left: count('left') };
}

export async function exportSubscribers(shop: Shop): Promise<string> {
  const time = (moment: number | null): string => (moment ? new Date(moment).toISOString() : '');
  return tabulate(await readSubscribers(shop), {
    Email: ({ email }) => email,
    Source: ({ source }) => source,
    'Signed up': ({ askedAt }) => time(askedAt),
    Confirmed: ({ confirmedAt }) => time(confirmedAt),
  });
}
