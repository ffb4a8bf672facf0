import { placeLines } from '../../domain/customers/address.ts';
import { dayOf, formatDayAndTime } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import { describeItems } from '../../domain/orders/item-words.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { isPickUp } from '../../domain/pricing/delivery.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { mailOwner } from '../mail/owner.ts';
import { logFailure } from '../platform/log.ts';
import type { Dispute, Evidence } from '../platform/payments.ts';
import type { Shop } from '../shop.ts';

/**
 * Saves the order's details at Stripe as draft evidence for an open dispute, and e-mails the owner once for each
 * response deadline. Safe to repeat.
 */
export async function raiseDispute(shop: Shop, order: Order, dispute: Dispute): Promise<void> {
  const { id, update, amount, reason, url, hasEvidence } = dispute;
  // If the dispute already has evidence, the owner may have entered it, so do not overwrite it.
  const isStaged =
    hasEvidence ||
    (await shop.payments.stageEvidence(id, evidenceIn(shop, order)).then(
      () => true,
      (error: unknown) => {
        logFailure('dispute.evidence', error);
        return false;
      },
    ));

  await mailOwner(shop, `dispute-${id}-${update.dueBy}`, `${order.number} is disputed`, [
    {
      rows: [
        ['Amount', formatMoney(amount)],
        ['Reason', reason],
        ['Answer by', update.dueBy ? formatDayAndTime(update.dueBy, shop.settings.timeZone) : 'See Stripe'],
      ],
    },
    {
      paragraph: isStaged
        ? 'What the order shows is filled in as evidence in Stripe. Add to it and submit it there: nothing has gone to the bank yet.'
        : 'Enter your evidence in Stripe, and submit it there.',
    },
    { link: 'Answer in Stripe', href: url },
    { note: 'Open the order', href: shop.siteUrl + adminPaths.order(order.serial) },
  ]);
}

function evidenceIn({ settings }: Shop, order: Order): Evidence {
  const { number, customer, lines, shipments } = order;
  const parcels = shipments.filter(({ handedOver }) => !handedOver);
  return {
    customer_name: customer?.name,
    customer_email_address: customer?.email,
    product_description: `Order ${number}: ${describeItems(lines)}`,
    shipping_address: customer && !isPickUp(order) ? placeLines(customer.address).join(', ') : undefined,
    shipping_carrier: [...new Set(parcels.map(({ carrier }) => carrier))].join(', '),
    shipping_tracking_number: parcels.map(({ trackingNumber }) => trackingNumber).join(', '),
    shipping_date: shipments[0] && dayOf(shipments[0].at, settings.timeZone),
  };
}
