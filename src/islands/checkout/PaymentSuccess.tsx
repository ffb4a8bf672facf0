import './checkout.css';
import type { ReactNode } from 'react';
import { Loading } from '../../components/feedback/Loading.tsx';
import { Message } from '../../components/feedback/Message.tsx';
import { island } from '../Boundary.tsx';
import { OrderReceipt, type ShopDetails } from './OrderReceipt.tsx';
import { useConfirmation } from './use-confirmation.ts';

export const PaymentSuccess = island(function PaymentSuccess({ shop }: { shop: ShopDetails }): ReactNode {
  const [confirmation, checkAgain] = useConfirmation();
  if (confirmation === 'checking') return <Loading label="Confirming your payment..." />;
  if (typeof confirmation === 'object' && 'receipt' in confirmation) {
    const { receipt } = confirmation;
    return (
      <OrderReceipt receipt={receipt} shop={shop}>
        {receipt.isChangeable && (
          <p className="small">
            Made a mistake?{' '}
            <a className="link" href={receipt.path}>
              Change or cancel this order
            </a>{' '}
            until we begin to pack it.
          </p>
        )}
      </OrderReceipt>
    );
  }

  const error = confirmation === 'no payment' ? null : confirmation.error;
  if (error?.body.code === 'not_paid') {
    return (
      <Message
        as="h1"
        title="Payment not completed"
        text={`${error.userMessage} Your bag is as you left it.`}
      >
        <a className="button" href="/checkout">
          Back to Checkout
        </a>
      </Message>
    );
  }
  if (error && !error.isRefusal) {
    const text =
      'If your payment went through, your order is safe and we will e-mail it to you. Please do not pay again.';
    return (
      <Message as="h1" title="We cannot check on your payment just now" text={text}>
        <button className="button" type="button" onClick={checkAgain}>
          Try Again
        </button>
      </Message>
    );
  }
  return (
    <Message
      as="h1"
      title="No order to show"
      text="If you paid in another browser, your confirmation is in your e-mail."
    >
      <a className="button" href="/">
        Continue Shopping
      </a>
    </Message>
  );
});
