import { isSame } from '../../same.ts';
import type { Edit, Edits } from '../edits.stored.ts';
import { FIRST_STAFF_ID } from '../limits.ts';
import type { CatalogueEntry } from '../product.schema.ts';

export function findEdit({ overrides, created }: Edits, id: number): Edit | undefined {
  return (id >= FIRST_STAFF_ID && created.find(({ entry }) => entry.id === id)) || overrides[id];
}

/**
 * The revision number of staff's latest save of a product, or 0 if there is none. `revision` can be higher,
 * because the server also raises it when it copies the product's pictures from other sites.
 */
export function savedRevisionOf(edit: Edit | undefined): number {
  return edit?.savedRevision ?? edit?.revision ?? 0;
}

/** The id for the next product that is created in the admin. */
export function nextProductId({ created }: Edits, inFile: readonly { entry: CatalogueEntry }[]): number {
  return [...created, ...inFile].reduce((next, { entry }) => Math.max(next, entry.id + 1), FIRST_STAFF_ID);
}

/**
 * Adds or replaces a product's edit. `file` is the product as content/products.json has it, and the edit is stored
 * as an override of that. If `file` is null or staff created the product, the edit goes in `created`.
 */
export function withEdit(edits: Edits, edit: Edit, file: CatalogueEntry | null): Edits {
  const { id } = edit.entry;
  const index = edits.created.findIndex(({ entry }) => entry.id === id);
  if (!file || index >= 0) {
    return { ...edits, created: index < 0 ? [...edits.created, edit] : edits.created.with(index, edit) };
  }
  const fields = changedFields(file, edit.entry);
  return { ...edits, overrides: { ...edits.overrides, [id]: { ...edit, handle: file.handle, fields } } };
}

export function changedFields(before: CatalogueEntry, after: CatalogueEntry): (keyof CatalogueEntry)[] {
  // Object.keys cannot know that these objects have no other keys.
  const names = Object.keys({ ...before, ...after }) as (keyof CatalogueEntry)[];
  return names.filter((name) => !isSame(before[name], after[name]));
}

/** Splits a set of staff's product edits into one set per product, each with that product's id. */
export function splitEditsByProduct({ overrides, created }: Edits): (Edits & { id: number })[] {
  return [
    ...Object.values(overrides).map((edit) => ({
      id: edit.entry.id,
      overrides: { [edit.entry.id]: edit },
      created: [],
    })),
    ...created.map((edit) => ({ id: edit.entry.id, overrides: {}, created: [edit] })),
  ];
}

/** Merges sets of edits. For each product, the edit with the highest `revision` number is kept. */
export function mergeEdits(...sets: readonly Edits[]): Edits {
  return {
    overrides: Object.fromEntries(
      latest(sets.flatMap(({ overrides }) => Object.values(overrides))).map((edit) => [edit.entry.id, edit]),
    ),
    created: latest(sets.flatMap(({ created }) => created)),
  };
}

/** The edits of products for which `known` has no edit, or an edit with a lower `revision` number. */
export function editsNewerThan({ overrides, created }: Edits, known: Edits): Edits {
  const revisions = new Map(
    [...Object.values(known.overrides), ...known.created].map(({ entry, revision }) => [entry.id, revision]),
  );
  const isNewer = ({ entry, revision }: Edit): boolean => revision > (revisions.get(entry.id) ?? -1);
  return {
    overrides: Object.fromEntries(Object.entries(overrides).filter(([, edit]) => isNewer(edit))),
    created: created.filter(isNewer),
  };
}

function latest<E extends Edit>(edits: readonly E[]): E[] {
  const byId = new Map(
    edits.toSorted((a, b) => a.revision - b.revision).map((edit) => [edit.entry.id, edit]),
  );
  return [...byId.values()].sort((a, b) => a.entry.id - b.entry.id);
}
