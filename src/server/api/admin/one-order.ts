// What the routes under /orders/:serial share.
import type { Context } from 'hono';
import { z } from 'zod';
import type { Attribution } from '../../../domain/history.ts';
import type { Order } from '../../../domain/orders/order.stored.ts';
import { viewOrder, type OrderView } from '../../../domain/orders/order-view.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { isVisibleToPackers, packingOf, type PackingOrder } from '../../../domain/staff/packing.ts';
import { amendOrder, type Safeguards } from '../../fulfilment/amend.ts';
import { keyedRequest } from '../../platform/request-keys.ts';
import { digits, serialOf } from '../http/parse.ts';
import { attributionOf, type AdminEnv } from './access.ts';

/** For a route without a body: the order's version as staff saw it, in the query. */
export const versionQuery = z.object({ version: digits.optional() });

interface Body {
  id?: string | undefined;
  version?: number | undefined;
  was?: unknown;
}

/** The idempotency key and the version in a body. What staff saw may differ between two tries, so it is not hashed. */
export function safeguardsOf(c: Context<AdminEnv>, { id, version, was, ...contents }: Body): Safeguards {
  return { request: keyedRequest(id, contents, c.env.shop.now()), version };
}

/** Changes the order in the path, under the safeguards that the request's body or query asks for. */
export function amend(
  c: Context<AdminEnv>,
  change: (order: Order, act: Attribution) => Order,
  sent: Body = {},
): Promise<Order> {
  const ifVisible = (order: Order): Order => change(requireVisible(c, order), attributionOf(c));
  return amendOrder(c.env.shop, serialOf(c), ifVisible, safeguardsOf(c, sent));
}

export function isVisible(c: Context<AdminEnv>, order: Order): boolean {
  return c.var.actor.role === 'owner' || isVisibleToPackers(order, c.env.shop.now());
}

function requireVisible(c: Context<AdminEnv>, order: Order): Order {
  if (!isVisible(c, order))
    throw new Refusal('owners_only', 'Nothing of this order is to ship, so only an owner can open it.');
  return order;
}

/** For the routes that packers may call. */
export function viewForCaller(c: Context<AdminEnv>, order: Order): OrderView | PackingOrder {
  return c.var.actor.role === 'owner' ? viewOrder(order) : packingOf(requireVisible(c, order));
}
