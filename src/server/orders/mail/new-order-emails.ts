import { formatDay } from '../../../domain/dates.ts';
import type { Email } from '../../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../../domain/money.ts';
import { isCancelledOrRefunded } from '../../../domain/orders/order-status.ts';
import { REFUND_FAILED, savedWithNote, shippingPromise } from '../../../domain/orders/order-words.ts';
import type { Order, Status } from '../../../domain/orders/order.stored.ts';
import { FLAG_MEANINGS, linesWithRefunds, orderPath } from '../../../domain/orders/order.ts';
import { receiptOf } from '../../../domain/orders/receipt.ts';
import { hasFailedRefund, refundedOf } from '../../../domain/orders/repayments.ts';
import { hasUnitsToShip, waitsForPickUp } from '../../../domain/orders/units.ts';
import { isPickUp, specialRateOf } from '../../../domain/pricing/delivery.ts';
import { isGiftCardsOnly } from '../../../domain/pricing/gift-card-line.ts';
import { isPaymentOnly } from '../../../domain/pricing/line.ts';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { composeEmail, type Block } from '../../mail/compose.ts';
import { itemised } from '../../mail/itemised.ts';
import { emailToOwner } from '../../mail/owner.ts';
import type { Shop } from '../../shop.ts';
import { destination, tracking } from './update-emails.ts';

/** The order's confirmation or, if the order has moved on since it was placed, a summary of where it stands. */
export function confirmationEmail(shop: Shop, order: Order, to: string): Email {
  const isAsPlaced = order.status === 'Processing' && order.shipments.length === 0 && !waitsForPickUp(order);
  return (isAsPlaced ? confirmation : statusSummaryEmail)(shop, order, to);
}

function confirmation({ settings, siteUrl, today }: Shop, order: Order, to: string): Email {
  const receipt = receiptOf(order, settings, today());
  const { orderedOn, estimatedDelivery } = receipt;
  const promise = shippingPromise(receipt, settings.shipping);
  const estimate: [string, string][] = isPickUp(order)
    ? []
    : [['Estimated delivery', formatDay(estimatedDelivery)]];
  return composeEmail(
    { settings, siteUrl },
    {
      to,
      subject: `Your ${settings.name} order ${order.number} is confirmed`,
      title: 'Thank you for your order',
      blocks: [
        {
          paragraph: isPickUp(order)
            ? `We will e-mail you when it is ready to collect, ${promise}.`
            : `We will have it ready to ship ${promise}.`,
        },
        {
          rows: [['Order number', order.number], ['Order date', formatDay(orderedOn)], ...estimate],
        },
        { link: 'See your order', href: siteUrl + orderPath(order) },
        ...orderDetailBlocks(order),
      ],
    },
  );
}

const STATUS_PHRASES: Record<Status, string> = {
  Processing: 'is confirmed',
  Shipped: 'has shipped',
  Delivered: 'has been delivered',
  Cancelled: 'is cancelled',
  Refunded: 'has been refunded',
};

function statusPhraseOf(order: Order): string {
  if (isCancelledOrRefunded(order)) return STATUS_PHRASES[order.status];
  if (isPaymentOnly(order)) return STATUS_PHRASES.Processing;
  if (waitsForPickUp(order)) return 'is ready to collect';
  if (isPickUp(order)) return hasUnitsToShip(order) ? 'has been collected in part' : 'has been collected';
  return order.status === 'Processing' ? 'has shipped in part' : STATUS_PHRASES[order.status];
}

/**
 * An e-mail that says where the order stands, for an address that staff added or corrected later and that
 * missed the earlier e-mails.
 */
function statusSummaryEmail({ settings, siteUrl }: Shop, order: Order, to: string): Email {
  const { number, shipments } = order;
  const [noun, phrase] = [
    isPaymentOnly(order) && !isGiftCardsOnly(order.lines) ? 'payment' : 'order',
    statusPhraseOf(order),
  ];
  return composeEmail(
    { settings, siteUrl },
    {
      to,
      subject: `Your ${settings.name} ${noun} ${number} ${phrase}`,
      title: `Your ${noun} ${phrase}`,
      blocks: [
        ...shipments.flatMap(tracking),
        { link: 'See your order', href: siteUrl + orderPath(order) },
        ...orderDetailBlocks(order),
      ],
    },
  );
}

/** Tells the shop of a new order. */
export function newOrderEmail({ settings, siteUrl }: Shop, order: Order): Email {
  const { number, customer, flags, totals } = order;
  return composeEmail(
    { settings, siteUrl },
    {
      to: settings.contact.email,
      replyTo: customer?.email,
      subject: `New order ${number}, ${formatMoney(totals.total)}${flags.length > 0 ? ' (needs attention)' : ''}`,
      title: `New order ${number}`,
      blocks: [
        ...flags.map((flag) => ({ paragraph: `Needs attention: ${FLAG_MEANINGS[flag]}` })),
        { link: 'Open the order', href: siteUrl + adminPaths.order(order.serial) },
        ...orderDetailBlocks(order),
      ],
    },
  );
}

/** Tells the shop that a shopper has cancelled an order, or asks for a change to it. */
export function shopperChangeEmail(shop: Shop, { number, serial, customer }: Order, text: string): Email {
  const email = emailToOwner(shop, `A change to ${number}`, [
    { paragraph: text },
    { link: 'Open the order', href: shop.siteUrl + adminPaths.order(serial) },
  ]);
  return { ...email, replyTo: customer?.email };
}

function orderDetailBlocks(order: Order): Block[] {
  const { totals, payment, delivery } = order;
  const refunded = refundedOf(order);
  return [
    ...itemised(linesWithRefunds(order), totals, specialRateOf(order)),
    ...(order.discountCode ? [{ note: savedWithNote(order.discountCode) }] : []),
    ...(refunded > 0 ? [{ paragraph: `${formatMoney(refunded)} of this has been refunded.` }] : []),
    ...(hasFailedRefund(order) ? [{ paragraph: REFUND_FAILED }] : []),
    ...(payment.test ? [{ paragraph: 'This is a test order: no money moved.' }] : []),
    ...destination(order),
    ...(delivery.note ? [{ heading: 'Note' }, { paragraph: delivery.note }] : []),
  ];
}
