import type { Attribution } from '../../history.ts';
import { isSame } from '../../same.ts';
import type { Edit, Edits } from '../edits.stored.ts';

/**
 * Reverts staff's product edits to `earlier`, the edits in a backup. Each product that changes gets a new revision
 * number, so that a save from an editor opened before the revert is refused as stale. A product created since the
 * backup is hidden and not removed, because orders may refer to it.
 */
export function editsAsIn(earlier: Edits, { overrides, created }: Edits, act: Attribution): Edits {
  function revert<E extends Edit>(edit: E, wanted: E): E {
    const unchanged = {
      ...wanted,
      revision: edit.revision,
      savedRevision: edit.savedRevision,
      lastSave: edit.lastSave,
    };
    if (isSame(unchanged, edit)) return edit;
    return {
      ...wanted,
      revision: edit.revision + 1,
      savedRevision: undefined,
      lastSave: { ...act, text: 'Went back to a backup' },
    };
  }

  return {
    overrides: Object.fromEntries(
      Object.entries(overrides).map(([id, edit]) => [
        id,
        revert(edit, earlier.overrides[id] ?? { ...edit, fields: [], removed: undefined }),
      ]),
    ),
    created: created.map((edit) => {
      const saved = earlier.created.find(({ entry }) => entry.id === edit.entry.id);
      return revert(edit, saved ?? { ...edit, entry: { ...edit.entry, hidden: true } });
    }),
  };
}
