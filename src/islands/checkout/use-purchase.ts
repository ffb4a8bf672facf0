import { api, asApiError, jsonOrThrow, refusal, type ApiError } from '../../client/api.ts';
import { refreshBag } from '../../client/bag.ts';
import { stripeAddress } from '../../domain/customers/address.ts';
import { formatMoney } from '../../domain/money.ts';
import { pick } from '../../domain/pick.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { readCustomer } from '../address/CustomerFields.tsx';
import { useForm, type FormState, type Submission } from '../use-form.ts';
import { failPayment, placeOrder } from '../payment/place-order.ts';
import { confirmWithStripe, type StripeForm } from '../payment/stripe-elements.ts';
import type { CheckoutState, OpenCheckout } from './use-checkout.ts';
import type { DeliveryState } from './use-delivery.ts';

const PRESS_AGAIN = 'Press Complete Purchase to pay.';

interface Ready {
  delivery: DeliveryState;
  /** Null when there is nothing to pay. */
  card: StripeForm | null;
}

/** Handles submitting the checkout's form. `ready` is null until the form can be submitted. */
export function usePurchase(checkout: OpenCheckout, state: CheckoutState, ready: Ready | null): FormState {
  async function order({ form, value }: Submission, { delivery, card }: Ready): Promise<void> {
    const checked = await card?.elements.submit();
    if (checked?.error) failPayment(checked.error.message ?? 'Please check your card.');

    const { address: typed, ...profile } = readCustomer(form);
    const address = delivery.rate?.pickUp || isGiftCardsOnly(checkout.items) ? undefined : typed;
    // A failed sign-up to the mailing list must not stop the sale.
    if (value('subscribe'))
      await jsonOrThrow(api.subscribe.$post({ json: { email: profile.email, source: 'checkout' } })).catch(
        () => undefined,
      );

    const details = {
      ...profile,
      address,
      quote: checkout.quote,
      rate: delivery.rate?.id,
      phone: value('phone'),
      note: value('note'),
      seenTotal: delivery.totals.total,
      seenDue: amountDue(delivery.totals),
      seenItems: checkout.items.map((item) => pick(item, ['sku', 'quantity'])),
    };
    await placeOrder(details, async (clientSecret, receipt) =>
      card
        ? confirmWithStripe(card, clientSecret, {
            ...receipt,
            ...(address && { shipping: { name: profile.name, address: stripeAddress(address) } }),
            payment_method_data: { billing_details: profile },
          })
        : undefined,
    ).catch((error: unknown) => catchUp(asApiError(error), delivery));
  }

  /**
   * Handles a failed submission. If the error shows that the page is out of date, this reopens the checkout.
   * It then throws the error for the form to display, unless reopening failed and the page shows that
   * instead.
   */
  async function catchUp(error: ApiError, { rate, showTotals }: DeliveryState): Promise<void> {
    const { code, fields } = error.body;
    if (code === 'check_address' && fields) {
      fields['address.postalCode'] += '. Correct it, or press Complete Purchase again if it is right';
      throw error;
    }
    if (error.body.removedProductId) await Promise.all([state.reopen({ quietly: true }), refreshBag()]);
    else if (code === 'customer_limit') state.showHoldEnded();
    const isOutdated =
      code === 'empty_bag' || (error.status === 409 && code !== 'code_refused' && code !== 'customer_limit');
    if (!isOutdated) {
      // If the stock reservation had expired, this submission has renewed it, so fetch the new expiry time.
      if (!code && Date.now() > checkout.heldUntil) void state.reopen({ quietly: true });
      throw error;
    }

    // If opening the checkout again fails, the page shows that error instead.
    const fresh = await state.reopen();
    if (!fresh) return;
    if (code === 'total_changed') {
      // The cast is safe because the server sends the new totals with this code.
      showTotals(error.body.totals as Totals);
      throw refusal(`${error.userMessage} ${PRESS_AGAIN}`);
    }
    const { totals } = fresh.offers.find((offer) => offer.rate?.id === rate?.id) ?? fresh;
    const total = formatMoney(totals.total) + (fresh.addsTax && totals.total > 0 ? ' before tax' : '');
    throw refusal(`${error.userMessage} Your items are held again and the total is ${total}. ${PRESS_AGAIN}`);
  }

  return useForm(async (submission) => {
    if (ready) await order(submission, ready);
  });
}
