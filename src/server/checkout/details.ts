// Turns a shopper's details into the amount that Stripe will charge. Each set of details and totals is first
// stored on the checkout as a "deal". One Stripe call then gives the payment both the amount and that deal's
// id. So even if two tabs race, the order is created from the deal that was actually paid.
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import {
  chooseOffer,
  dealOf,
  MAX_DEALS,
  OPENING_DEAL,
  type Destination,
  type Offer,
} from '../../domain/checkout/deals.ts';
import { countryName, HOME_COUNTRY, isAbroad } from '../../domain/customers/address.ts';
import type { Address, Profile } from '../../domain/customers/customer.stored.ts';
import type { Delivery } from '../../domain/pricing/delivery.stored.ts';
import { DEFAULT_DELIVERY } from '../../domain/pricing/delivery.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { CHARGE_LIMITS, requireChargeable } from '../../domain/pricing/pricing.ts';
import { defaultRate } from '../../domain/pricing/rates.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import { hasLapsed } from '../../domain/stock/stock.ts';
import { isPlacedFree, nothingToPayYet } from '../platform/direct-payments.ts';
import { idFor } from '../platform/ids.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { claimCode } from './code-claims.ts';
import { requireWithinCustomerLimit } from './customer-limit.ts';
import { MAX_DECLINES } from './declines.ts';
import { limitsOf, identitiesOf } from './limit-ledger.ts';
import { createPayment } from './open.ts';
import { hasSameTerms, offersOf, type Purchase } from './purchase.ts';
import { addTax } from './tax.ts';

export interface Details extends Destination, Profile, Pick<Delivery, 'phone' | 'note'> {
  /**
   * The browser that is paying. Several browsers may open a quote's link, and the order belongs to this one.
   */
  browserId: string;
}

type SavedDeal = Checkout['deals'][string];

/** The totals for a destination, including tax. Changes neither the payment nor the customer's details. */
export async function previewTotals(
  shop: Shop,
  purchase: Purchase,
  paymentId: string,
  destination: Destination,
): Promise<Totals> {
  const { checkout, change } = await openedFor(shop, purchase, paymentId);
  const { id, deal } = await dealFor(shop, checkout, purchase, offerFor(shop, purchase, destination));
  if (!deal.taxId || checkout.deals[id]) return deal.totals;
  return dealOf(await change((current) => ({ ...current, deals: { [id]: deal, ...current.deals } })), id)
    .totals;
}

/**
 * Saves the customer's details and sets the payment's amount, as the last step before paying. Refuses if the
 * purchase has changed or its hold has expired. `payment` is null unless a new one had to be created.
 */
export async function saveDetails(
  shop: Shop,
  purchase: Purchase,
  paymentId: string,
  { browserId, name, email, phone, note, ...destination }: Details,
): Promise<{ totals: Totals; payment: Payment | null }> {
  const { checkout, change } = await openedFor(shop, purchase, paymentId);
  const { rates } = shop.settings.shipping;
  const offer = offerFor(shop, purchase, destination);
  const { id: priceId, deal: priced } = await dealFor(shop, checkout, purchase, offer);
  if (purchase.isCodeOnce && offer.usesCode) await claimCode(shop, checkout, email);

  const { rate, address, usesCode } = offer;
  const chosen = rate && {
    id: rate.id,
    name: rate.name,
    days: rate.days,
    isSpecial: rate !== defaultRate(rates) || rate.pickUp !== null,
    pickUp: rate.pickUp?.hours ?? null,
  };
  const who = { customer: { email, name, address }, delivery: { rate: chosen, phone, note }, usesCode };
  const limits = limitsOf(purchase.products);
  if (limits) await requireWithinCustomerLimit(shop, checkout, limits, identitiesOf(who));
  const saved = await change((current) => {
    const first = current.deals[priceId] ?? priced;
    const deal = { ...first, ...who };
    // Changed details get a new deal id, because the earlier deal may have been paid a moment ago.
    const id = first.customer && !isSame(first, deal) ? idFor(JSON.stringify([priceId, who])) : priceId;
    return { ...current, browserId, limits, lastDeal: id, deals: { ...current.deals, [id]: deal } };
  });
  const id = saved.lastDeal ?? priceId;
  const { totals, taxId } = saved.deals[id] ?? priced;
  const hasOnlyOnePrice = Object.keys(saved.deals).every((each) => each === OPENING_DEAL);
  const needsNoCard = totals.total === 0;
  if (needsNoCard || hasOnlyOnePrice) return { totals, payment: null };

  const payment =
    paymentId === nothingToPayYet(saved.id).id ? await addCardPayment(shop, saved.id, change) : null;
  if (!(await shop.payments.reprice(payment?.id ?? paymentId, { id, amount: totals.total, taxId })))
    throw new Refusal('hold_lapsed', 'That payment was no longer open.');
  return { totals, payment };
}

function offerFor(
  { settings }: Shop,
  purchase: Purchase,
  destination: Destination,
): ReturnType<typeof chooseOffer> {
  const offer = chooseOffer(offersOf(purchase), settings.shipping.rates, destination);
  if (!offer.rate && isAbroad(offer.address) && purchase.terms.lines.some(isGoods))
    throw invalid([
      ['address.country', `must be ${countryName(HOME_COUNTRY)}, for which this shipping was priced`],
    ]);
  return offer;
}

type Change = (change: (checkout: Checkout) => Checkout) => Promise<Checkout>;

/**
 * Returns the purchase's checkout and a function that updates it. The read and each update refuse unless the
 * checkout is still open and still matches the purchase.
 */
async function openedFor(
  shop: Shop,
  purchase: Purchase,
  paymentId: string,
): Promise<{ checkout: Checkout; change: Change }> {
  function payable(checkout: Checkout | null): Checkout {
    const isIts =
      checkout?.paymentId && [checkout.paymentId, nothingToPayYet(checkout.id).id].includes(paymentId);
    if (!isIts || checkout.sold || isPlacedFree(checkout) || !hasSameTerms(checkout, purchase.terms))
      orderChanged();
    if (checkout.declines.length >= MAX_DECLINES)
      throw new Refusal('hold_lapsed', `That payment was closed after ${MAX_DECLINES} declined cards.`);
    if (
      checkout.cancelled ||
      hasLapsed(checkout, shop.now()) ||
      Object.keys(checkout.deals).length > MAX_DEALS
    )
      throw new Refusal('hold_lapsed', 'The hold on your items ran out.');
    return checkout;
  }

  const doc = documents.checkout(purchase.checkoutId ?? orderChanged());
  const checkout = payable(await shop.store.read(doc));
  purchase.requireAllowed?.();
  return { checkout, change: (change) => shop.store.update(doc, (stored) => change(payable(stored))) };
}

/**
 * Finds the stored deal for an offer's price, or builds a new one that has no customer yet. Stripe charges
 * for each tax calculation, so the same totals and address reuse the stored result.
 */
async function dealFor(
  shop: Shop,
  checkout: Checkout,
  { taxExempt = false }: Purchase,
  { totals, usesCode, address }: Offer & { address: Address },
): Promise<{ id: string; deal: SavedDeal }> {
  requireChargeable(totals);
  const isTaxed = shop.settings.salesTax && totals.total > 0;
  const place = { ...address, line2: '' };
  const id =
    !isTaxed && isSame(totals, checkout.totals)
      ? OPENING_DEAL
      : idFor(JSON.stringify([totals, isTaxed && place]));
  const known = checkout.deals[id];
  if (known) return { id, deal: known };
  const price = isTaxed
    ? await addTax(shop, { lines: checkout.lines, totals }, place, taxExempt)
    : { totals, taxId: null };
  return { id, deal: { ...price, usesCode, customer: null, delivery: DEFAULT_DELIVERY } };
}

/**
 * Creates a card payment for a checkout that was free when it opened. It always starts at the minimum charge,
 * because Stripe requires a retry with the same idempotency key to have the same amount.
 */
async function addCardPayment(shop: Shop, checkoutId: string, change: Change): Promise<Payment> {
  const payment = await createPayment(shop, checkoutId, CHARGE_LIMITS.min);
  await change((current) => ({ ...current, paymentId: payment.id }));
  return payment;
}

export function orderChanged(): never {
  throw new Refusal('bag_changed', 'Your order has changed since this checkout began.');
}
