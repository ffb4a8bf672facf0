import { useState } from 'react';
import { api, asApiError, retryWhileBusy } from '../../client/api.ts';
import { toastError } from '../../client/toast.ts';
import type { Customer } from '../../domain/customers/customer.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import type { CardForm } from './use-card-form.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';

interface Purchase {
  paying: boolean;
  /** Why the last press of Complete Purchase did not end in a payment. */
  notice: string;
  fieldErrors: Record<string, string>;
  purchase(card: CardForm, customer: Customer): Promise<void>;
}

export function usePurchase(checkout: OpenCheckout, { reopen, showTotals }: CheckoutState): Purchase {
  const [paying, setPaying] = useState(false);
  const [notice, setNotice] = useState('');
  const [fieldErrors, setFieldErrors] = useState<Record<string, string>>({});

  function fail(message = 'Your payment did not go through.'): void {
    toastError('Payment Failed', message);
    setNotice(message);
  }

  /** Nothing is charged on new terms until the shopper has seen them and pressed again. */
  async function holdAgain(reason: string): Promise<void> {
    const fresh = await reopen();
    if (!fresh) return;
    const total = formatMoney(fresh.totals.total);
    setNotice(
      `${reason} Your items are held again and the total is ${total}. Press Complete Purchase to pay.`,
    );
  }

  async function confirm({ stripe, elements }: CardForm, customer: Customer): Promise<void> {
    // First, because a wallet's sheet may open only straight after the press.
    const checked = await elements.submit();
    if (checked.error) return fail(checked.error.message);

    const { paymentIntentId, clientSecret, sendsMail, quote } = checkout;
    const { totals } = await retryWhileBusy(() =>
      api.checkout.details.$put({ json: { paymentIntentId, quote, ...customer } }),
    );
    if (totals.total !== checkout.totals.total) {
      showTotals(totals);
      return setNotice(
        `With tax for this address, the total is ${formatMoney(totals.total)}. Press Complete Purchase to pay.`,
      );
    }

    const { name, email } = customer;
    const { postalCode, ...address } = customer.address;
    // On success Stripe leaves for the return address, and this never resolves.
    const { error } = await stripe.confirmPayment({
      elements,
      clientSecret,
      confirmParams: {
        return_url: `${location.origin}/payment-success`,
        shipping: { name, address: { ...address, postal_code: postalCode, country: 'US' } },
        payment_method_data: { billing_details: { name, email } },
        ...(!sendsMail && { receipt_email: email }),
      },
    });
    if (error.code === 'payment_intent_unexpected_state')
      return holdAgain('That payment was no longer open.');
    fail(error.message);
  }

  async function purchase(card: CardForm, customer: Customer): Promise<void> {
    setPaying(true);
    setNotice('');
    setFieldErrors({});
    try {
      await confirm(card, customer);
    } catch (cause) {
      const error = asApiError(cause);
      if (error.status === 409) await holdAgain(error.sentence);
      else if (error.body.fields) setFieldErrors(error.body.fields);
      else fail(error.sentence);
    } finally {
      setPaying(false);
    }
  }

  return { paying, notice, fieldErrors, purchase };
}
