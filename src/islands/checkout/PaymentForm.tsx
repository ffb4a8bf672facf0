import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { reveal } from '../../client/reveal.ts';
import { dialogCommand } from '../../components/controls/dialog-command.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { OrderSummary } from '../../components/orders/OrderSummary.tsx';
import { describeItem } from '../../domain/catalogue/product.ts';
import { formatMoney } from '../../domain/money.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { unitCount } from '../../domain/pricing/pricing.ts';
import { isSame } from '../../domain/same.ts';
import { countOf } from '../../domain/words.ts';
import { CodeForm } from '../bag/CodeForm.tsx';
import { DeliveryFields } from './DeliveryFields.tsx';
import { HoldTimer } from './HoldTimer.tsx';
import { useCardForm } from './use-card-form.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';
import { useDelivery } from './use-delivery.ts';
import { usePurchase } from './use-purchase.ts';
import { Wallets } from '../payment/Wallets.tsx';

export function PaymentForm({
  checkout,
  state,
}: {
  checkout: OpenCheckout;
  state: CheckoutState;
}): ReactNode {
  const delivery = useDelivery(checkout);
  const { form: formRef, totals, rate, tax } = delivery;
  const due = amountDue(totals);
  const isFree = due === 0;
  const { slot, card, retry } = useCardForm(checkout.publishableKey, due);
  const readyCard = typeof card === 'object' ? card : null;
  const isReady = state.status === 'ready' && tax !== 'coming' && (isFree || readyCard !== null);
  const form = usePurchase(checkout, state, isReady ? { delivery, card: isFree ? null : readyCard } : null);
  const { sending: paying, failure, onSubmit } = form;
  const reopen = (): void => void state.reopen();
  const canPay = isReady && !paying;

  return (
    <div className="checkout">
      <div className="checkout__top">
        <div className="checkout__status">
          <a className="checkout__count link small" href="#summary">
            {countOf(unitCount(checkout.items), 'item')} · {formatMoney(totals.total)}
          </a>
          {state.status === 'ready' && (
            <HoldTimer key={checkout.heldUntil} until={checkout.heldUntil} onHoldAgain={reopen} />
          )}
        </div>
        <BagChanges checkout={checkout} />
        <Wallets
          publishableKey={checkout.publishableKey}
          shown={{
            ...checkout,
            code: checkout.discountCode,
            rate: checkout.offers.find((offer) => isSame(offer.totals, checkout.totals))?.rate ?? null,
          }}
          quote={checkout.quote}
          hold={() => state.reopenOrThrow()}
        >
          <p className="checkout__or label muted">or pay by card</p>
        </Wallets>
      </div>

      <form
        className="stack stack--loose"
        id="checkout-form"
        ref={formRef}
        onSubmit={onSubmit}
        onChange={delivery.rereadAddress}
      >
        <DeliveryFields checkout={checkout} delivery={delivery} form={form} />
        <fieldset hidden={isFree}>
          <legend className="label">Payment</legend>
          {card === 'failed' && (
            <Notice tone="error">
              Unable to process payment: the card form did not load.{' '}
              <button className="link" type="button" onClick={retry}>
                Try Again
              </button>
            </Notice>
          )}
          <div className="checkout__card" ref={slot} />
        </fieldset>
      </form>

      <section className="checkout__summary panel stack" aria-labelledby="summary">
        <h2 className="label" id="summary">
          Order Summary
        </h2>
        <OrderSummary
          lines={checkout.items}
          totals={totals}
          isUnpaid
          shippingLabel={rate && rate !== checkout.offers[0]?.rate ? rate.name : undefined}
        />
        {tax !== 'in' && <p className="small muted">Any sales tax is shown before you pay.</p>}
        {!checkout.quote && <CodeForm totals={totals} />}
      </section>

      <div className="stack">
        <Refused>{failure?.userMessage}</Refused>
        {state.error && (
          <div className="notice notice--error" role="alert" tabIndex={-1} ref={reveal}>
            <p>{state.error.userMessage}</p>
            <div className="row">
              <button className="text-button" type="button" {...dialogCommand('bag', 'show-modal')}>
                Review Bag
              </button>
              <button className="text-button" type="button" onClick={reopen}>
                Try Again
              </button>
            </div>
          </div>
        )}
        <button className="button" form="checkout-form" aria-disabled={!canPay}>
          <Lock />
          {paying
            ? 'Processing...'
            : `Complete Purchase · ${tax === 'coming' ? 'adding tax...' : formatMoney(due)}`}
        </button>
        <p className="small muted">
          {isFree
            ? 'There is nothing to pay, so we need no card. By ordering'
            : 'Your card goes straight to Stripe; we never see its number. By paying'}{' '}
          you accept our{' '}
          <a href="/terms-of-service" target="_blank">
            terms
          </a>
          .
        </p>
      </div>
    </div>
  );
}

/** Tells the shopper about items that were withdrawn or changed price since they were put in the bag. */
function BagChanges({ checkout: { items, withdrawn } }: { checkout: OpenCheckout }): ReactNode {
  const changes = [
    ...withdrawn.map(({ name }) => `${name} is no longer available, and is not in this order.`),
    ...items.flatMap((item) =>
      typeof item.previousPrice !== 'number'
        ? []
        : `The price of ${describeItem(item)} changed from ${formatMoney(item.previousPrice)} to ${formatMoney(item.unitPrice)}.`,
    ),
  ];
  return changes.length > 0 && <p className="notice">{changes.join(' ')}</p>;
}
