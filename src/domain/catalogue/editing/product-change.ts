import { pick } from '../../pick.ts';
import type { CatalogueEntry } from '../product.schema.ts';
import { changedFields } from './edit-sets.ts';

/** A product as staff last saw it. `revision` counts its saves, and is 0 if it has had none. */
export interface SeenProduct {
  entry: CatalogueEntry;
  revision: number;
}

/** The change to one product within a request that changes many. If no product has this `id`, one is created. */
export interface ProductChange {
  id: number;
  revision: number;
  /** The fields to replace. The others stay as they are. */
  fields: Partial<CatalogueEntry>;
  removed?: boolean;
}

/** The change that turns a product into `wanted`. It has no fields if the two are the same. */
export function changeTo({ entry, revision }: SeenProduct, wanted: CatalogueEntry): ProductChange {
  return { id: entry.id, revision, fields: pick(wanted, changedFields(entry, wanted)) };
}
