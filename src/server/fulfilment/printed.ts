// Remembers what each packing slip and label showed, so that an order that has changed since is not shipped unawares.
import type { Printed } from '../../domain/fulfilment/printed.stored.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { hasUnitsToShip } from '../../domain/orders/units.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { packingOf, parcelOf } from '../../domain/staff/packing.ts';
import { fingerprintOf } from '../platform/request-keys.ts';
import type { Shop } from '../shop.ts';
import { resetIfDamaged } from '../storage/derived.ts';
import { documents } from '../storage/documents.ts';

const MAX_REMEMBERED = 4000;
const PAPERS = ['slip', 'label'] as const;
type Paper = (typeof PAPERS)[number];

const doc = resetIfDamaged(documents.printed);

export async function recordPrinted(shop: Shop, paper: Paper, orders: readonly Order[]): Promise<void> {
  const fresh = new Map(
    orders
      .filter(hasUnitsToShip)
      .map((order) => [
        `${order.serial}-${paper}`,
        { hash: hashOf(order, paper), parcels: order.shipments.length },
      ]),
  );
  await shop.store.update(doc, (stored) => {
    if ([...fresh].every(([id, entry]) => isSame(stored?.[id], entry))) return stored;
    const others = Object.entries(stored ?? {}).filter(([id]) => !fresh.has(id));
    return Object.fromEntries([...others, ...fresh].slice(-MAX_REMEMBERED));
  });
}

export async function readPrinted(shop: Shop): Promise<Printed> {
  return (await shop.store.read(doc)) ?? {};
}

/** Refuses if the slip or label for the order's next parcel no longer matches the order. `advice` ends the message. */
export function requireAsPrinted(order: Order, printed: Printed, advice: string): void {
  const stale = PAPERS.find((paper) => {
    const known = printed[`${order.serial}-${paper}`];
    return known?.parcels === order.shipments.length && known.hash !== hashOf(order, paper);
  });
  if (stale)
    throw new Refusal('order_changed', `This order has changed since its ${stale} was made. ${advice}`);
}

function hashOf(order: Order, paper: Paper): string {
  const [recipient, items] = parcelOf(packingOf(order));
  return fingerprintOf(paper === 'slip' ? [recipient, items] : recipient);
}
