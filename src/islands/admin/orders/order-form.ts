import { api } from '../../../client/api.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import type { Save } from '../parts/saver.ts';

export const orderApi = api.admin.orders[':serial'];

/** What each form on an order's page is given. */
export interface OrderFormProps {
  order: Order;
  param: { serial: string };
  save: Save<Order>;
}
