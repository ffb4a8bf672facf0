import { api, read } from '../../../client/api.ts';
import type { ProductInventory } from '../../../server/stock/inventory.ts';

export function loadInventory(): Promise<ProductInventory[]> {
  return read(() => api.admin.inventory.$get());
}
