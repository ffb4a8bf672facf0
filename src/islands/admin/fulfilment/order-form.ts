import { admin } from '../../../client/admin/admin-api.ts';
import type { OrderView } from '../../../domain/orders/order-view.ts';
import type { PackingOrder } from '../../../domain/staff/packing.ts';
import type { SaveRecord } from '../data/use-save-record.ts';

export const orderApi = admin.orders[':serial'];

/**
 * The props of each form on an order's screen. Forms that packers also use take a PackingOrder, which has no
 * prices.
 */
export interface OrderFormProps<Shown = OrderView> {
  order: Shown;
  param: { serial: string };
  save: SaveRecord<OrderView | PackingOrder>;
}
