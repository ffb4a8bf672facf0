import type { ReactNode } from 'react';
import { OrderSummary, Sums } from '../../components/OrderSummary.tsx';
import { formatDay } from '../../domain/dates.ts';
import { addressLines, businessDays, type Receipt } from '../../domain/order.ts';
import type { Settings } from '../../domain/settings.schema.ts';

export type ShopPromises = Pick<Settings, 'contact' | 'shipping'>;

export function OrderReceipt({
  title,
  receipt,
  shop,
}: {
  title: string;
  receipt: Receipt;
  shop: ShopPromises;
}): ReactNode {
  const { number, status, customer } = receipt;
  const { email, phone } = shop.contact;
  return (
    <div className="stack stack--loose">
      <h1 className="headline">{title}</h1>
      <div className="checkout">
        <div className="stack stack--loose">
          <Sums
            rows={[
              ['Order number', <strong key="number">{number}</strong>],
              ['Order date', formatDay(receipt.orderedOn)],
              ['Estimated delivery', formatDay(receipt.estimatedDelivery)],
              ['Status', status],
            ]}
          />
          <section className="stack">
            <h2 className="label">What's Next</h2>
            <ol className="steps">
              <li>
                {customer
                  ? `A confirmation e-mail will reach ${customer.email} within 5 minutes.`
                  : 'We have no address for this order. Please write to us with your order number.'}
              </li>
              <li>We prepare your order for shipment within {businessDays(shop.shipping.handlingDays)}.</li>
              <li>You get a tracking number as soon as it ships.</li>
            </ol>
          </section>
          <div className="row">
            <a className="button" href="/">
              Continue Shopping
            </a>
            <a className="button button--outline" href="/account">
              Track Order
            </a>
          </div>
          <p className="small muted">
            Need help? Write to <a href={`mailto:${email}`}>{email}</a> or call{' '}
            <span className="figure">{phone}</span>.
          </p>
        </div>

        <section className="checkout__summary panel stack">
          <h2 className="label">Order Summary</h2>
          <OrderSummary lines={receipt.lines} totals={receipt.totals} />
          {customer && (
            <address className="small">
              <p className="muted">Shipping to</p>
              {addressLines(customer).map((line, index) => (
                <p key={index}>{line}</p>
              ))}
            </address>
          )}
        </section>
      </div>
    </div>
  );
}
