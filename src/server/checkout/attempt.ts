// Turns a press of the Pay button into an attempt: the customer, delivery and totals that one payment is for.
// Throws a `Refusal` if the press must not lead to a charge.
import { detailsOf } from '../../domain/checkout/attempts.ts';
import type { Attempt, Checkout } from '../../domain/checkout/checkout.stored.ts';
import type { Destination } from '../../domain/checkout/offers.ts';
import type { Profile } from '../../domain/customers/customer.stored.ts';
import { requireZipInState } from '../../domain/customers/zip-check.ts';
import { tally } from '../../domain/lists.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import { amountDue, withGiftCards, type EnteredGiftCard } from '../../domain/pricing/amount-due.ts';
import type { Delivery } from '../../domain/pricing/delivery.stored.ts';
import { isGiftCard } from '../../domain/pricing/gift-card-line.ts';
import { defaultRate } from '../../domain/pricing/rates.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import type { Units } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { claimCode } from './code-claims.ts';
import { requireWithinCustomerLimit } from './customer-limit.ts';
import { clearEndedHolds, holdGiftCards } from './gift-card-holds.ts';
import { identitiesOf, limitLedgerDoc, limitsOf } from './limit-ledger.ts';
import type { OpenCheckout } from './open.ts';
import { orderChanged, type Purchase } from './purchase.ts';
import { priceDestination } from './totals.ts';

interface Buyer extends Profile, Destination, Pick<Delivery, 'phone' | 'note'> {
  /** The shopper has been asked about the address, and says that it is right. */
  addressConfirmed?: boolean | undefined;
}

/**
 * What the browser sends when the shopper presses Pay, or approves a payment in a wallet such as Apple Pay.
 */
export interface Press {
  /** Null if the caller gave no details, which only some purchases allow. */
  buyer: Buyer | null;
  /** The total and the items that were on the screen. The press is refused if they are out of date. */
  seenTotal?: Cents | undefined;
  seenItems?: Units | undefined;
  /** What the screen showed as left to pay after gift cards. */
  seenDue?: Cents | undefined;
}

/**
 * Builds the attempt for a press, and refuses it if the items or total differ from what the shopper saw. Also
 * reserves the gift cards and any once-per-customer discount code, and counts the units against per-customer limits.
 */
export async function prepareAttempt(shop: Shop, opened: OpenCheckout, press: Press): Promise<Attempt> {
  const { checkout, purchase } = opened;
  const { buyer, seenItems, seenTotal, seenDue } = press;
  if (seenItems && !isSame(unitsBySku(seenItems), unitsBySku(checkout.lines))) orderChanged();

  const attempt = buyer ? await attemptBy(shop, opened, buyer) : attemptWithNoDetails(shop, opened);
  const { totals, customer, usesCode } = attempt;
  if (seenTotal !== undefined && seenTotal !== totals.total) {
    const withTax = totals.tax > 0 ? ', with tax for this address' : '';
    throw new Refusal('total_changed', `The total is now ${formatMoney(totals.total)}${withTax}.`, {
      details: { totals },
    });
  }

  if (seenDue !== undefined && seenDue !== amountDue(totals))
    throw new Refusal(
      'total_changed',
      `Your gift cards have changed, and ${formatMoney(amountDue(totals))} is left to pay.`,
      {
        details: { totals },
      },
    );

  const limits = limitsOf(purchase.products);
  const identities = identitiesOf(attempt);
  await Promise.all([
    customer && purchase.isCodeOnce && usesCode && claimCode(shop, checkout, customer.email),
    limits && shop.store.preload(...identities.map(limitLedgerDoc)),
  ]);
  if (limits) await requireWithinCustomerLimit(shop, checkout, limits, identities);
  await holdGiftCards(shop, checkout.id, totals);
  return attempt;
}

async function attemptBy(shop: Shop, { checkout, purchase }: OpenCheckout, buyer: Buyer): Promise<Attempt> {
  const { email, name, phone, note } = buyer;
  const { rate, address, ...price } = await priceDestination(shop, checkout, purchase, buyer);
  const chosen = rate && {
    id: rate.id,
    name: rate.name,
    days: rate.days,
    isSpecial: rate !== defaultRate(shop.settings.shipping.rates) || rate.pickUp !== null,
    pickUp: rate.pickUp?.hours ?? null,
  };
  if (address === buyer.address && !buyer.addressConfirmed) requireZipInState(address);
  const totals = withGiftCards(
    price.totals,
    checkout.lines,
    await currentGiftCards(shop, checkout, purchase),
  );
  return { ...price, totals, customer: { email, name, address }, delivery: { rate: chosen, phone, note } };
}

/**
 * The bag's usable gift cards with up-to-date balances: any earlier checkout that was paid has its amount deducted
 * first.
 */
async function currentGiftCards(
  shop: Shop,
  checkout: Checkout,
  { bag }: Purchase,
): Promise<EnteredGiftCard[]> {
  const usable = bag?.giftCards.filter(({ disabled }) => !disabled) ?? [];
  return Promise.all(
    usable.map(async (card) => ({ ...card, balance: await clearEndedHolds(shop, card.id, checkout.id) })),
  );
}

/**
 * The attempt for a request that has no buyer details. It reuses the details of the checkout's open payment
 * if there is one, and otherwise those that the checkout was opened with.
 */
function attemptWithNoDetails(shop: Shop, { checkout, purchase, payment }: OpenCheckout): Attempt {
  const attempt = { ...detailsOf(checkout, payment?.attemptId ?? null), taxId: null };
  const dependsOnBuyer =
    shop.settings.salesTax ||
    checkout.lines.some(isGiftCard) ||
    Boolean(purchase.bag?.giftCards.length) ||
    limitsOf(purchase.products) !== undefined ||
    (purchase.isCodeOnce && attempt.usesCode);
  // A quote always needs the buyer's details. Several browsers can open its link, and one of them must not be
  // handed a payment that was made with another's details.
  if ((!attempt.customer && dependsOnBuyer) || checkout.quoteSerial !== null)
    throw invalid(['email', 'name', 'address'].map((field) => [field, 'is required for this order']));
  return attempt;
}

function unitsBySku(units: Units): Record<string, number> {
  return Object.fromEntries(tally(units.map(({ sku, quantity }) => [sku, quantity])));
}
