import '../checkout/checkout.css';
import type { ReactNode } from 'react';
import { api, read } from '../../client/api.ts';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import type { CountryForm } from '../../domain/customers/address.ts';
import type { Receipt } from '../../domain/orders/receipt.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { island } from '../Boundary.tsx';
import { CountryForms } from '../address/AddressFields.tsx';
import { OrderReceipt, type ShopDetails } from '../checkout/OrderReceipt.tsx';
import { useLoaded } from '../use-loaded.ts';
import { AfterShipping } from './AfterShipping.tsx';
import { BeforeShipping } from './BeforeShipping.tsx';

/** Loads the order whose key is in the URL or, without a key, all of this browser's orders, newest first. */
async function loadOrders(): Promise<Receipt[]> {
  const key = new URLSearchParams(location.search).get('order');
  if (!key) return read(() => api.orders.$get());
  return [await read(() => api.orders[':key'].$get({ param: { key: encodeURIComponent(key) } }))];
}

export const OrderPage = island(function OrderPage({
  shop,
  countryForms,
}: {
  countryForms: CountryForm[];
  shop: ShopDetails & Pick<Settings, 'returns'>;
}): ReactNode {
  const { data: orders, error, reload, set } = useLoaded(loadOrders);
  if (!orders && !error) return <Loading label="Loading your order..." />;
  if (orders?.[0]) {
    return (
      <OrderReceipt receipt={orders[0]} shop={shop}>
        <CountryForms value={countryForms}>
          <BeforeShipping receipt={orders[0]} onChange={(changed) => set([changed])} />
        </CountryForms>
        {orders[0].shipments.length > 0 && (
          <AfterShipping receipt={orders[0]} policy={shop.returns} onChange={(changed) => set([changed])} />
        )}
      </OrderReceipt>
    );
  }
  if (error && !error.isRefusal) {
    return (
      <Message as="h1" title="We could not load your order" text={error.userMessage}>
        <button className="button" type="button" onClick={reload}>
          Try Again
        </button>
      </Message>
    );
  }
  const text = error?.userMessage ?? 'Open the link in your confirmation e-mail, or have us send a new one.';
  return (
    <Message as="h1" title="No order to show" text={text}>
      <a className="button" href="/account">
        Find My Orders
      </a>
      <a className="button button--outline" href="/products">
        Continue Shopping
      </a>
    </Message>
  );
});
