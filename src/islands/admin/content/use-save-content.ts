import { admin } from '../../../client/admin/admin-api.ts';
import { send } from '../../../client/api.ts';
import type { ContentSave } from '../../../domain/content/content-save.schema.ts';
import { queries } from '../data/queries.ts';
import { useSave } from '../data/use-save.ts';

/** Returns the function that saves settings, pages, size guides or redirects. */
export function useSaveContent(): (json: ContentSave) => Promise<unknown> {
  const save = useSave();
  return (json) =>
    save(
      send(() => admin.settings.$put({ json })),
      (cache, view) => cache.setQueryData(queries.settings.queryKey, view),
    );
}
