import { admin } from '../../../client/admin/admin-api.ts';
import { read } from '../../../client/api.ts';
import type { ProductInventory } from '../../../server/admin/stock/inventory.ts';

export function loadInventory(): Promise<ProductInventory[]> {
  return read(() => admin.inventory.$get());
}
