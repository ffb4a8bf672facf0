import { describeUnits } from '../../../domain/catalogue/product.ts';
import { DUTIES_NOTE, isAbroad, placeLines } from '../../../domain/customers/address.ts';
import { formatDay } from '../../../domain/dates.ts';
import { refundIdOf, returnIn } from '../../../domain/fulfilment/returns.ts';
import type { Email } from '../../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../../domain/money.ts';
import { addressLines, businessDays } from '../../../domain/orders/order-words.ts';
import type { LineUnits, Order, PaymentKind, Refund, Shipment } from '../../../domain/orders/order.stored.ts';
import { orderPath } from '../../../domain/orders/order.ts';
import { amountPaid, describeRefundParts, inMoney } from '../../../domain/orders/payments.ts';
import { isAccepted, isChargedBack, refundedOf } from '../../../domain/orders/repayments.ts';
import { trackingUrl } from '../../../domain/orders/shipment.ts';
import {
  hasUnitsToShip,
  linesIn,
  unitsByLine,
  unitsToShip,
  waitsForPickUp,
} from '../../../domain/orders/units.ts';
import { isPickUp } from '../../../domain/pricing/delivery.ts';
import type { OrderLine } from '../../../domain/pricing/line.stored.ts';
import { isPaymentOnly } from '../../../domain/pricing/line.ts';
import { mailto } from '../../../domain/words.ts';
import { composeEmail, type Block } from '../../mail/compose.ts';
import type { Shop } from '../../shop.ts';
import { returnUpdate, type Update } from './return-emails.ts';
import type { OrderMail } from '../../../domain/orders/queued-mail.stored.ts';

type UpdateMail = Exclude<
  OrderMail,
  { kind: 'new_order' | 'return_request' | 'shopper_change' | 'confirmation' }
>;

/**
 * The e-mail that tells the shopper about a change to their order. Null if the order has changed again, so
 * that the e-mail would no longer be true.
 */
export function orderUpdateEmail(shop: Shop, order: Order, mail: UpdateMail, to: string): Email | null {
  const update = updateFor(shop, order, mail);
  if (!update) return null;
  const { title, blocks } = update;
  return composeEmail(shop, {
    to,
    subject: `${title}: ${shop.settings.name} ${order.number}`,
    title,
    blocks: [...blocks, { link: `See order ${order.number}`, href: shop.siteUrl + orderPath(order) }],
  });
}

function updateFor(shop: Shop, order: Order, mail: UpdateMail): Update | null {
  switch (mail.kind) {
    case 'ready':
      return waitsForPickUp(order) ? readyToCollect(order) : null;
    case 'shipped': {
      const shipment = order.shipments[mail.position];
      return shipment && !isPaymentOnly(order) ? shipped(order, shipment, mail.position) : null;
    }
    case 'cancelled':
      return cancelled(order, order.cancellations[mail.position]?.lines ?? []);
    case 'address':
      return { title: 'Your address has been changed', blocks: destination(order) };
    case 'exchanged':
      return { title: 'Your order has been changed', blocks: [{ paragraph: `${mail.text}.` }] };
    case 'unshipped':
      return {
        title: isPickUp(order) ? 'Your order has not been collected yet' : 'Your order has not shipped yet',
        blocks: [
          {
            paragraph: `We are sorry: our last e-mail was a mistake, so please ignore it. We still have ${mail.text} for you.`,
          },
        ],
      };
    case 'new_date':
      return hasUnitsToShip(order) ? newDate(shop, order) : null;
    case 'return_step': {
      const orderReturn = returnIn(order, mail.returnId);
      return orderReturn.status === mail.status ? returnUpdate(shop.settings, order, orderReturn) : null;
    }
    case 'refunded': {
      const refund = order.refunds.find(({ id }) => id === mail.refundId);
      return refund && isAccepted(refund) ? refunded(shop, order, refund) : null;
    }
    case 'refund_failed': {
      const refund = order.refunds.find(({ id }) => id === mail.refundId);
      return refund ? refundFailed(shop, refund) : null;
    }
  }
}

function shipped(order: Order, shipment: Shipment, index: number): Update {
  const { handedOver, lines } = shipment;
  const left = linesIn(order, unitsByLine(order, unitsToShip));
  const isWhole = order.shipments.length === 1 && left.length === 0;
  const what = isWhole ? 'Your order' : 'Part of your order';
  const isReplacement =
    index > 0 &&
    lines.every(({ line, sku }) =>
      order.returns.some(({ items }) => items.some(({ movedTo, to }) => movedTo === line && to?.sku === sku)),
    );
  return {
    title: `${isReplacement ? 'Your replacement' : what} has ${handedOver ? 'been handed over' : 'shipped'}`,
    blocks: [
      ...tracking(shipment),
      ...itemListBlocks(
        handedOver ? 'Items' : 'In this parcel',
        lines.map((item) => ({ ...item, picture: order.lines[item.line]?.picture ?? null })),
      ),
      ...itemListBlocks('Still to come', left),
    ],
  };
}

/**
 * Tells the shopper that their pre-order has a new ship date. US law (16 CFR 435) requires the notice to give that
 * date, and a free way to cancel for a full refund.
 */
function newDate({ settings }: Shop, order: Order): Update {
  return {
    title: 'Your pre-order has a new date',
    blocks: [
      { paragraph: `It will now be ready by ${formatDay(order.shipBy)}.` },
      {
        paragraph:
          'If you would rather not wait, reply to this e-mail before it ships. We will cancel it, and refund you in full. Otherwise there is nothing to do.',
      },
      {
        link: 'Cancel and refund',
        href: `${mailto(settings.contact.email)}?subject=${encodeURIComponent(`Please cancel ${order.number}`)}`,
      },
      ...itemListBlocks('Still to come', linesIn(order, unitsByLine(order, unitsToShip))),
    ],
  };
}

function readyToCollect(order: Order): Update {
  return {
    title: 'Your order is ready to collect',
    blocks: [
      { paragraph: `Bring your order number, ${order.number}.` },
      ...destination(order),
      ...itemListBlocks('Items', linesIn(order, unitsByLine(order, unitsToShip))),
    ],
  };
}

/** The e-mail blocks that give the shipping address or the pick-up place. */
export function destination(order: Order): Block[] {
  const { customer } = order;
  const { rate, phone } = order.delivery;
  if (!customer || isPaymentOnly(order) || (rate?.pickUp && !hasUnitsToShip(order))) return [];
  if (rate?.pickUp)
    return [
      { heading: 'Collect from' },
      { paragraph: [...placeLines(customer.address), rate.pickUp].join('\n') },
    ];
  return [
    { heading: 'Shipping to' },
    { paragraph: [...addressLines(customer), phone].join('\n').trim() },
    ...(isAbroad(customer.address) ? [{ paragraph: DUTIES_NOTE }] : []),
  ];
}

function cancelled(order: Order, lines: readonly LineUnits[]): Update {
  const isOwed = amountPaid(order) > refundedOf(order) && !isChargedBack(order);
  return {
    title: order.shipments.length > 0 ? 'The rest of your order is cancelled' : 'Your order is cancelled',
    blocks: [
      ...itemListBlocks('We will not be sending', linesIn(order, lines)),
      ...(isOwed
        ? [{ paragraph: 'This e-mail is not a refund. If we make one, you will get another.' }]
        : []),
    ],
  };
}

function itemListBlocks(
  heading: string,
  items: readonly Pick<OrderLine, 'name' | 'size' | 'color' | 'quantity' | 'picture'>[],
): Block[] {
  return items.length > 0
    ? [{ heading }, { rows: items.map((item) => [describeUnits(item), '', item.picture]) }]
    : [];
}

/** The e-mail blocks that give a shipment's carrier, tracking number and tracking link. */
export function tracking(shipment: Shipment): Block[] {
  if (shipment.handedOver) return [];
  const href = trackingUrl(shipment);
  const rows: [string, string][] = [
    ['Carrier', shipment.carrier],
    ['Tracking number', shipment.trackingNumber],
  ];
  return [{ rows }, ...(href ? [{ link: 'Track the package', href }] : [])];
}

function refunded({ settings }: Shop, order: Order, refund: Refund): Update {
  const { id, amount, tax, fee, cancels, lines, unshipped } = refund;
  const withTax = tax > 0 ? `, including ${formatMoney(tax)} of tax` : '';
  const afterFee = fee > 0 ? `, after a restocking fee of ${formatMoney(fee)}` : '';
  const figure = `${formatMoney(amount)}${withTax}${afterFee}`;
  const paragraphs: Record<PaymentKind, string> = {
    card: `We have refunded ${figure}. Your bank may take ${businessDays(settings.returns.refundDays)} to show it.`,
    transfer: `We are refunding ${figure}. It comes back by bank transfer, as you paid.`,
    in_person: `We are refunding ${figure}, in the way that you paid.`,
    free: '',
  };
  const isAllMoney = inMoney(refund) === amount;
  const bankDelay =
    inMoney(refund) > 0
      ? ` Your bank may take ${businessDays(settings.returns.refundDays)} to show its part.`
      : '';
  const paragraph = isAllMoney
    ? paragraphs[order.payment.kind]
    : `We have refunded ${figure}. ${describeRefundParts(order, refund)}${bankDelay}`;
  const isForReturn = order.returns.some((each) => refundIdOf(each) === id);
  const isCancellation = cancels || (order.status === 'Cancelled' && unshipped.length > 0);
  return {
    title:
      isCancellation && order.cancellations.length === 0
        ? 'Your order is cancelled'
        : 'Your refund is on its way',
    blocks: [
      { paragraph: `${isForReturn ? 'Your return has arrived. ' : ''}${paragraph}` },
      ...itemListBlocks('Refunded', linesIn(order, lines)),
      ...itemListBlocks(
        'Of those, we will not be sending',
        order.shipments.length > 0 ? linesIn(order, unshipped) : [],
      ),
    ],
  };
}

function refundFailed({ settings }: Shop, refund: Refund): Update {
  const paragraph = `Your bank turned back our refund of ${formatMoney(inMoney(refund))}, so you have not had it. We still owe it to you: please write to ${settings.contact.email}, and we will find another way.`;
  return {
    title: 'Your refund did not go through',
    blocks: [{ paragraph }],
  };
}
