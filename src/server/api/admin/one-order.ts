// What the routes under /orders/:serial share.
import type { Context } from 'hono';
import { z } from 'zod';
import type { Act } from '../../../domain/history.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { type WholeOrder, wholeOrder } from '../../../domain/orders/order.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isPackersBusiness, packingOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { amendOrder } from '../../fulfilment/amend.ts';
import { idIn } from '../http/parse.ts';
import { actOf, type AdminEnv } from './access.ts';

/** The value that an editor started from. */
export const was = z.json().optional();

export function serialOf(c: Context<AdminEnv>): number {
  return idIn(c.req.param('serial') ?? '');
}

export function amend(c: Context<AdminEnv>, change: (order: Order, act: Act) => Order): Promise<Order> {
  return amendOrder(c.env.shop, serialOf(c), (order) => change(requireVisible(c, order), actOf(c)));
}

export function isVisible(c: Context<AdminEnv>, order: Order): boolean {
  return c.var.actor.role === 'owner' || isPackersBusiness(order, c.env.shop.now());
}

export function requireVisible(c: Context<AdminEnv>, order: Order): Order {
  if (!isVisible(c, order))
    throw new Refusal('owners_only', 'Nothing of this order is to ship, so only an owner can open it.');
  return order;
}

/** For the routes that packers may call. */
export function shown(c: Context<AdminEnv>, order: Order): WholeOrder | PackingOrder {
  return c.var.actor.role === 'owner' ? wholeOrder(order) : packingOf(order);
}
