import type { ReactNode } from 'react';
import { AddressLines } from '../../components/orders/AddressLines.tsx';
import { OrderSummary } from '../../components/orders/OrderSummary.tsx';
import { ShopContact } from '../../components/orders/ShopContact.tsx';
import { StatusBadge } from '../../components/orders/StatusBadge.tsx';
import { Sums } from '../../components/orders/Sums.tsx';
import { trackingText, TrackPackage } from '../../components/orders/tracking.tsx';
import { DUTIES_NOTE, isAbroad } from '../../domain/customers/address.ts';
import { formatDay } from '../../domain/dates.ts';
import { formatMoney } from '../../domain/money.ts';
import { REFUND_FAILED, shippingPromise } from '../../domain/orders/order-words.ts';
import type { Status } from '../../domain/orders/order.stored.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';
import { isPickUp, specialRateOf } from '../../domain/pricing/delivery.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { isPaymentOnly } from '../../domain/pricing/line.ts';
import type { Settings } from '../../domain/settings.schema.ts';

export type ShopDetails = Pick<Settings, 'contact' | 'shipping'>;

const TITLES: Record<Status, string> = {
  Processing: 'Order confirmed',
  Shipped: 'On its way',
  Delivered: 'Order delivered',
  Cancelled: 'Order cancelled',
  Refunded: 'Order refunded',
};

const REFUND_NOTES: Record<Receipt['paidBy'], string> = {
  card: 'Refunds go back to the card that you paid with. Your bank may take several days to show them.',
  transfer: 'You paid by bank transfer, and we send refunds back the same way.',
  in_person: 'You paid in person, and we give refunds in the same way.',
  gift_card: '',
  free: '',
};

export function OrderReceipt({
  receipt,
  shop,
  children,
}: {
  receipt: Receipt;
  shop: ShopDetails;
  /** Anything to show about later events, such as the order's parcels and returns. */
  children?: ReactNode;
}): ReactNode {
  const { status, shipments } = receipt;
  const [shipment = null] = shipments;
  return (
    <div className="stack stack--loose">
      <h1 className="headline">{titleOf(receipt)}</h1>
      <div className="checkout">
        <div className="stack stack--loose">
          <Sums rows={factsOf(receipt)} />
          {status === 'Processing' && !shipment && !receipt.readyToCollect && (
            <NextSteps receipt={receipt} shop={shop} />
          )}
          {children}
          {receipt.refunded > 0 && <p className="notice">{refundNoteOf(receipt)}</p>}
          {receipt.refundFailed && <p className="notice notice--error">{REFUND_FAILED}</p>}
          <div className="row row--fill">
            <TrackPackage shipment={isOneParcel(receipt) ? shipment : null} className="button" />
            <a className={shipment ? 'button button--outline' : 'button'} href="/">
              Continue Shopping
            </a>
            <a className="button button--outline" href="/account">
              {status === 'Processing' ? 'Track Order' : 'Your Orders'}
            </a>
          </div>
          <p className="small muted">
            Need help? Write to <ShopContact {...shop.contact} />.
          </p>
        </div>

        <section className="checkout__summary panel stack">
          <h2 className="label">Order Summary</h2>
          <OrderSummary
            lines={receipt.lines}
            totals={receipt.totals}
            discountCode={receipt.discountCode}
            shippingLabel={specialRateOf(receipt)}
          />
          <Destination receipt={receipt} />
        </section>
      </div>
    </div>
  );
}

function refundNoteOf({ refunded, refundedToGiftCards, paidBy }: Receipt): string {
  if (refundedToGiftCards === 0) return REFUND_NOTES[paidBy];
  const rest = refunded > refundedToGiftCards ? ' The rest goes back in the way that you paid it.' : '';
  return `${formatMoney(refundedToGiftCards)} of your refund is on a gift card, ready to spend.${rest}`;
}

function titleOf(receipt: Receipt): string {
  const { status, shipments, readyToCollect } = receipt;
  if (readyToCollect) return 'Ready to collect';
  if (status === 'Delivered' && isGiftCardsOnly(receipt.lines)) return 'Gift card sent';
  if (status === 'Delivered' && isPaymentOnly(receipt)) return 'Payment received';
  if (status === 'Delivered' && isPickUp(receipt)) return 'Order collected';
  return status === 'Processing' && shipments.length > 0 ? 'Partly shipped' : TITLES[status];
}

function Destination({ receipt }: { receipt: Receipt }): ReactNode {
  const { customer, delivery, lines } = receipt;
  const hours = delivery.rate?.pickUp;
  if (!customer || isPaymentOnly(receipt) || (hours && !lines.some(({ toShip }) => toShip > 0))) return null;
  return (
    <>
      <address className="small">
        <p className="muted">{hours ? 'Collect from' : addressHeading(receipt)}</p>
        <AddressLines customer={hours ? { ...customer, name: '' } : customer} />
        <p>{hours ?? delivery.phone}</p>
      </address>
      {delivery.note && <p className="small text muted">Your note: {delivery.note}</p>}
      {isAbroad(customer.address) && <p className="small muted">{DUTIES_NOTE}</p>}
    </>
  );
}

function NextSteps({ receipt, shop }: { receipt: Receipt; shop: ShopDetails }): ReactNode {
  const { customer } = receipt;
  return (
    <section className="stack">
      <h2 className="label">What's Next</h2>
      <ol className="steps">
        <li>
          {customer
            ? `A confirmation e-mail goes to ${customer.email} within 5 minutes of your order.`
            : 'We have no address for this order. Please write to us with your order number.'}
        </li>
        <li>
          We prepare your order {isPickUp(receipt) ? '' : 'for shipment '}
          {shippingPromise(receipt, shop.shipping)}.
        </li>
        <li>
          {isPickUp(receipt)
            ? 'You get an e-mail when it is ready to collect.'
            : 'You get a tracking number as soon as it ships.'}
        </li>
      </ol>
    </section>
  );
}

function factsOf(receipt: Receipt): [string, ReactNode][] {
  const { number, status, refunded } = receipt;
  const [shipment] = receipt.shipments;
  const isAwaited = (status === 'Processing' || status === 'Shipped') && !isPickUp(receipt);
  const facts: [string, ReactNode][] = [
    ['Order number', <strong key="number">{number}</strong>],
    ['Order date', formatDay(receipt.orderedOn)],
    ['Estimated delivery', isAwaited && formatDay(receipt.estimatedDelivery)],
    ['Status', <StatusBadge key="status" order={receipt} />],
    ['Tracking', shipment && isOneParcel(receipt) && trackingText(shipment)],
    ['Paid with', paidWith(receipt)],
    ['Amount refunded', refunded > 0 && formatMoney(refunded)],
  ];
  return facts.filter(([, value]) => value);
}

function paidWith({ payments, card, paidBy }: Receipt): ReactNode {
  if (payments.length === 1) return (card || paidBy !== 'card') && payments[0]?.name;
  return payments.map(({ name, amount }) => (
    <p key={name}>
      {name}: {formatMoney(amount)}
    </p>
  ));
}

function addressHeading({ status, shipments }: Receipt): string {
  if (shipments.length > 0) return 'Shipped to';
  return status === 'Processing' ? 'Shipping to' : 'Address given';
}

export function isOneParcel({ shipments, lines }: Receipt): boolean {
  return shipments.length === 1 && lines.every(({ toShip }) => toShip === 0);
}
