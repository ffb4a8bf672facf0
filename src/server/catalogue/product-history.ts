// The history of staff's saves of a product. The latest save is recorded as `lastSave` in the product's `Edit`
// (the stored record of staff's changes to it). Just before the next save replaces `lastSave`, it is copied to the
// product's history document.
import { savedRevisionOf } from '../../domain/catalogue/editing/edit-sets.ts';
import type { Edit } from '../../domain/catalogue/edits.stored.ts';
import type { HistoryEvent } from '../../domain/history.stored.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';

/** The saves of a product, oldest first. */
export async function readProductHistory(
  shop: Shop,
  id: number,
  edit: Edit | undefined,
): Promise<HistoryEvent[]> {
  if (!edit) return [];
  const archived = (await shop.store.read(documents.productHistory(id))) ?? [];
  const earlier = archived
    .filter(({ revision }) => revision < savedRevisionOf(edit))
    .map(({ revision, ...event }) => event);
  return edit.lastSave ? [...earlier, edit.lastSave] : earlier;
}

export async function archiveLastSave(shop: Shop, id: number, edit: Edit | undefined): Promise<void> {
  if (!edit?.lastSave) return;
  const event = { ...edit.lastSave, revision: savedRevisionOf(edit) };
  await shop.store.update(documents.productHistory(id), (archived) =>
    archived?.some(({ revision }) => revision === event.revision) ? archived : [...(archived ?? []), event],
  );
}
