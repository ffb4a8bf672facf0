// Shared code for the admin routes under /orders/:serial.
import type { Context } from 'hono';
import { z } from 'zod';
import type { Attribution } from '../../../../domain/history.ts';
import type { Order } from '../../../../domain/orders/order.stored.ts';
import { viewOrder, type OrderView } from '../../../../domain/orders/order-view.ts';
import { Refusal } from '../../../../domain/refusal.ts';
import { isVisibleToPackers, packingOf, type PackingOrder } from '../../../../domain/staff/packing.ts';
import { amendOrder, type Safeguards } from '../../../fulfilment/amend.ts';
import { keyedRequest } from '../../../platform/request-keys.ts';
import { digits, serialOf } from '../../http/parse.ts';
import { attributionOf, type AdminEnv } from '../access.ts';

/** The query of a route that has no body. `version` is the order's version as the staff member saw it. */
export const versionQuery = z.object({ version: digits.optional() });

interface Body {
  id?: string | undefined;
  version?: number | undefined;
  was?: unknown;
}

/**
 * Takes the idempotency key (`id`) and the order version from a request. `version` and `was`, which say what staff saw,
 * may differ between two tries of one request, so they are left out of the request's fingerprint (the hash of its
 * contents).
 */
export function safeguardsOf(c: Context<AdminEnv>, { id, version, was, ...contents }: Body): Safeguards {
  return { request: keyedRequest(id, contents, c.env.shop.now()), version };
}

/** Changes the order named in the URL, honouring any idempotency key and version in `sent`. */
export function amend(
  c: Context<AdminEnv>,
  change: (order: Order, act: Attribution) => Order,
  sent: Body = {},
): Promise<Order> {
  const ifVisible = (order: Order): Order => change(requireVisible(c, order), attributionOf(c));
  return amendOrder(c.env.shop, serialOf(c), ifVisible, safeguardsOf(c, sent));
}

export function isVisible(c: Context<AdminEnv>, order: Order): boolean {
  return c.var.actor.role !== 'packer' || isVisibleToPackers(order, c.env.shop.now());
}

function requireVisible(c: Context<AdminEnv>, order: Order): Order {
  if (!isVisible(c, order))
    throw new Refusal('owners_only', 'Nothing of this order is to ship, so only an owner can open it.');
  return order;
}

/** The order as the caller may see it: in full or, for a packer, only the packing details. */
export function viewForCaller(c: Context<AdminEnv>, order: Order): OrderView | PackingOrder {
  return c.var.actor.role !== 'packer' ? viewOrder(order) : packingOf(requireVisible(c, order));
}
