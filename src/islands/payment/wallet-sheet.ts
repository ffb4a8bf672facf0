// Handles the events of a "sheet": the payment dialog of a wallet such as Apple Pay or Google Pay. It
// reserves the stock when the sheet opens, prices each address and shipping rate that the shopper picks, and
// places the order on approval. The shopper is charged only the total that the sheet last showed.
import type {
  StripeExpressCheckoutElement,
  StripeExpressCheckoutElementConfirmEvent,
} from '@stripe/stripe-js';
import { api, asApiError, read, type ApiError } from '../../client/api.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { pick } from '../../domain/pick.ts';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import type { CheckoutView } from '../../server/api/checkout-view.ts';
import type { Acceptance } from '../../server/checkout/quote-purchase.ts';
import { failPayment, placeOrder } from './place-order.ts';
import { confirmWithStripe, type StripeForm } from './stripe-elements.ts';
import { addressOf, lineItemsOf, offersInSheet, shippingRateOf, type ShownOrder } from './sheet-contents.ts';

/** What a sheet needs from the page that has its button. */
export interface WalletPage {
  /** The order on the screen, with which the sheet opens. */
  shown: ShownOrder;
  quote?: Acceptance | undefined;
  /** Opens the checkout, which holds the stock. */
  hold(): Promise<CheckoutView>;
  onOpen(): void;
  onClose(): void;
  /**
   * Called with each failure, since a sheet may have closed by then, and not every wallet shows a message.
   */
  onFailure(message: string): void;
}

interface OpenSheet {
  order: ShownOrder;
  /**
   * Resolves to null if the stock could not be reserved. Placing the order then tries again, and reports the
   * reason if it still fails.
   */
  checkout: Promise<CheckoutView | null>;
  address?: Address;
}

/** Advice to add to the server's error message, by error code. */
const ADVICE: Partial<Record<string, string>> = {
  total_changed: 'Close this sheet and open it again to see it.',
  bag_changed: 'Close this sheet and open it again to see it.',
  check_address: 'Correct the address, or approve again if it is right.',
};

/**
 * Attaches the sheet's event handlers to Stripe's wallet buttons. `page` is a function because the page's
 * state changes after the handlers are attached.
 */
export function handleSheet(
  element: StripeExpressCheckoutElement,
  form: StripeForm,
  page: () => WalletPage,
): void {
  let sheet: OpenSheet = { order: page().shown, checkout: Promise.resolve(null) };
  /**
   * The full address from the shopper's last approval. Before approval a wallet reveals only a partial
   * address, whose tax can differ, so the full one is used for pricing once it is known.
   */
  let approvedAddress: Address | undefined;

  async function show(order: ShownOrder): Promise<void> {
    sheet.order = order;
    await form.elements.update({ amount: amountDue(order.totals) });
  }

  /**
   * Updates the sheet's order for the shipping rate `rateId`, or else the first rate for the address. Returns
   * the order as priced at each available rate, or null if the address cannot be served or the sheet has
   * closed.
   */
  async function price(rateId?: string): Promise<ShownOrder[] | null> {
    const { address, order } = sheet;
    const opened = sheet;
    const checkout = await opened.checkout;
    if (!checkout || !address) return [order];
    const offers = offersInSheet(checkout.offers, address.country);
    const offer = offers.find(({ rate }) => rate?.id === rateId) ?? offers[0];
    const totals = offer && (checkout.addsTax ? await withTax(offer, address) : offer.totals);
    // The shopper may have closed the sheet while the server was answering.
    if (!offer || !totals || sheet !== opened) return null;
    await show({ ...order, items: checkout.items, rate: offer.rate, totals });
    return offers.map((each) => ({ ...order, ...each }));
  }

  /**
   * Fetches the totals with tax, or null if the server rejects the address. After any other failure it
   * returns the untaxed totals. That is safe, because the server refuses an order whose total differs from
   * the one shown.
   */
  async function withTax(
    { rate, totals }: Pick<ShownOrder, 'rate' | 'totals'>,
    partial: Address,
  ): Promise<Totals | null> {
    const isSamePlace =
      approvedAddress?.country === partial.country &&
      approvedAddress.postalCode.startsWith(partial.postalCode);
    const json = { quote: page().quote, rate: rate?.id, address: isSamePlace ? approvedAddress : partial };
    return read(() => api.checkout.totals.$post({ json })).then(
      (answer) => answer.totals,
      (error: unknown) => (asApiError(error).body.fields ? null : totals),
    );
  }

  async function approve(event: StripeExpressCheckoutElementConfirmEvent): Promise<void> {
    const { billingDetails, shippingAddress } = event;
    const { items, totals, rate } = sheet.order;
    approvedAddress = shippingAddress && addressOf(shippingAddress.address);
    const details = {
      email: billingDetails?.email,
      name: shippingAddress?.name || billingDetails?.name,
      address: rate?.pickUp ? undefined : approvedAddress,
      rate: rate?.id,
      quote: page().quote,
      seenTotal: totals.total,
      seenDue: amountDue(totals),
      seenItems: items.map((item) => pick(item, ['sku', 'quantity'])),
    };
    const progress = { hasStripeTakenOver: false };
    try {
      const { error } = await form.elements.submit();
      if (error) failPayment(error.message ?? 'Your wallet could not be used.');
      await sheet.checkout;
      await placeOrder(details, (clientSecret, receipt) => {
        progress.hasStripeTakenOver = true;
        return confirmWithStripe(form, clientSecret, receipt);
      });
    } catch (cause) {
      const error = asApiError(cause);
      if (error.body.fields) approvedAddress = undefined;
      page().onFailure(error.userMessage);
      // Once Stripe has been asked to charge, it closes the sheet itself.
      if (progress.hasStripeTakenOver) page().onClose();
      else event.paymentFailed(failureInSheet(error));
    }
  }

  // Stripe allows only one second to call `resolve`, so start reserving the stock but do not wait for the result.
  element.on('click', ({ resolve }) => {
    const { shown, hold, onOpen } = page();
    sheet = { order: shown, checkout: hold().catch(() => null) };
    onOpen();
    // Reset the amount. An earlier sheet that failed may have closed without a `cancel` event, leaving Stripe with
    // that sheet's last total.
    void show(shown);
    const shipping = !isGiftCardsOnly(shown.items) && { shippingRates: [shippingRateOf(shown)] };
    resolve({ lineItems: lineItemsOf(shown), ...shipping });
  });
  element.on('shippingaddresschange', async ({ address, resolve, reject }) => {
    sheet.address = addressOf(address);
    const offers = await price();
    if (offers) resolve({ lineItems: lineItemsOf(sheet.order), shippingRates: offers.map(shippingRateOf) });
    else reject();
  });
  element.on('shippingratechange', async ({ shippingRate, resolve, reject }) => {
    if (await price(shippingRate.id)) resolve({ lineItems: lineItemsOf(sheet.order) });
    else reject();
  });
  element.on('confirm', approve);
  element.on('cancel', () => {
    // A new object tells any `price` call that is still waiting that its sheet has closed.
    sheet = { ...sheet };
    page().onClose();
  });
}

function failureInSheet({ body, userMessage }: ApiError): {
  reason: 'invalid_shipping_address' | 'fail';
  message: string;
} {
  const isAboutAddress = Object.keys(body.fields ?? {}).some((name) => name.startsWith('address'));
  return {
    reason: isAboutAddress ? 'invalid_shipping_address' : 'fail',
    message: [userMessage, ADVICE[body.code ?? '']].filter(Boolean).join(' '),
  };
}
