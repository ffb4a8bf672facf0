import { api } from '../../../client/api.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';

export const orderApi = api.admin.orders[':serial'];

/** What each form on an order's page is given. */
export interface OrderFormProps {
  order: Order;
  param: { serial: string };
  /** Shows the changed order, and says what was done. */
  done(order: Order, message: string): void;
}
