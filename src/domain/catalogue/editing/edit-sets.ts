import type { Edit, Edits } from '../edits.stored.ts';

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
