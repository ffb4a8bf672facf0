// A save is noted in the same write that makes it. Just before the next one replaces that note, it is filed.
import type { Edit } from '../../domain/catalogue/edits.stored.ts';
import type { HistoryEvent } from '../../domain/history.stored.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** Oldest first. */
export async function readProductHistory(
  shop: Shop,
  id: number,
  edit: Edit | undefined,
): Promise<HistoryEvent[]> {
  if (!edit) return [];
  const filed = (await shop.store.read(documents.productHistory(id))) ?? [];
  const earlier = filed
    .filter(({ revision }) => revision < edit.revision)
    .map(({ revision, ...event }) => event);
  return edit.lastSave ? [...earlier, edit.lastSave] : earlier;
}

export async function archiveLastSave(shop: Shop, id: number, edit: Edit | undefined): Promise<void> {
  if (!edit?.lastSave) return;
  const event = { ...edit.lastSave, revision: edit.revision };
  await shop.store.update(documents.productHistory(id), (filed) =>
    filed?.some(({ revision }) => revision === event.revision) ? filed : [...(filed ?? []), event],
  );
}
