import '../checkout/checkout.css';
import type { ReactNode } from 'react';
import { Loading } from '../../components/Loading.tsx';
import { Message } from '../../components/Message.tsx';
import { OrderReceipt, type ShopPromises } from '../checkout/OrderReceipt.tsx';
import { useLinkedOrder } from './use-linked-order.ts';

export function OrderPage({ shop }: { shop: ShopPromises }): ReactNode {
  const [order, tryAgain] = useLinkedOrder();
  if (order === 'loading') return <Loading label="Loading your order..." />;
  if ('receipt' in order && order.receipt) {
    return <OrderReceipt receipt={order.receipt} shop={shop} />;
  }

  const error = 'error' in order ? order.error : null;
  if (error && !error.isRefusal) {
    return (
      <Message as="h1" title="We could not load your order" text={error.sentence}>
        <button className="button" type="button" onClick={tryAgain}>
          Try Again
        </button>
      </Message>
    );
  }
  const text = error?.sentence ?? 'Open the link in your confirmation e-mail, or have us send a new one.';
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
}
