// Works out what a press on Pay is for, and refuses a press that must not lead to a charge.
import { detailsOf } from '../../domain/checkout/attempts.ts';
import type { Attempt } from '../../domain/checkout/checkout.stored.ts';
import type { Destination } from '../../domain/checkout/offers.ts';
import type { Profile } from '../../domain/customers/customer.stored.ts';
import { requireZipInState } from '../../domain/customers/zip-check.ts';
import { tally } from '../../domain/lists.ts';
import { formatMoney, type Cents } from '../../domain/money.ts';
import type { Delivery } from '../../domain/pricing/delivery.stored.ts';
import { defaultRate } from '../../domain/pricing/rates.ts';
import { invalid, Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/same.ts';
import type { Units } from '../../domain/stock/stock.ts';
import type { Shop } from '../shop.ts';
import { claimCode } from './code-claims.ts';
import { requireWithinCustomerLimit } from './customer-limit.ts';
import { identitiesOf, limitsOf } from './limit-ledger.ts';
import type { OpenCheckout } from './open.ts';
import { orderChanged } from './purchase.ts';
import { priceDestination } from './totals.ts';

interface Buyer extends Profile, Destination, Pick<Delivery, 'phone' | 'note'> {
  /** The shopper has been asked about the address, and says that it is right. */
  addressConfirmed?: boolean | undefined;
}

/** A press on Pay, or a wallet's approval. */
export interface Press {
  /** Null if the caller gave no details, which only some purchases allow. */
  buyer: Buyer | null;
  /** The total and the items that were on the screen. The press is refused if they are out of date. */
  seenTotal?: Cents | undefined;
  seenItems?: Units | undefined;
}

/** The attempt that a press asks for. Checks it against the screen, and claims the buyer's limits and codes. */
export async function prepareAttempt(shop: Shop, opened: OpenCheckout, press: Press): Promise<Attempt> {
  const { checkout, purchase } = opened;
  const { buyer, seenItems, seenTotal } = press;
  if (seenItems && !isSame(unitsBySku(seenItems), unitsBySku(checkout.lines))) orderChanged();

  const attempt = buyer ? await attemptBy(shop, opened, buyer) : attemptWithNoDetails(shop, opened);
  const { totals, customer, usesCode } = attempt;
  if (seenTotal !== undefined && seenTotal !== totals.total) {
    const withTax = totals.tax > 0 ? ', with tax for this address' : '';
    throw new Refusal('total_changed', `The total is now ${formatMoney(totals.total)}${withTax}.`, {
      details: { totals },
    });
  }

  if (customer && purchase.isCodeOnce && usesCode) await claimCode(shop, checkout, customer.email);
  const limits = limitsOf(purchase.products);
  if (limits) await requireWithinCustomerLimit(shop, checkout, limits, identitiesOf(attempt));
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
  if (!rate?.pickUp && !buyer.addressConfirmed) requireZipInState(address);
  return { ...price, customer: { email, name, address }, delivery: { rate: chosen, phone, note } };
}

/** A call with no details is for the payment that is already open, or else for the checkout as it opened. */
function attemptWithNoDetails(shop: Shop, { checkout, purchase, payment }: OpenCheckout): Attempt {
  const attempt = { ...detailsOf(checkout, payment?.attemptId ?? null), taxId: null };
  const dependsOnBuyer =
    shop.settings.salesTax ||
    limitsOf(purchase.products) !== undefined ||
    (purchase.isCodeOnce && attempt.usesCode);
  // Several browsers can open a quote's link, so its payment never passes to a caller who gives no details.
  if ((!attempt.customer && dependsOnBuyer) || checkout.quoteSerial !== null)
    throw invalid(['email', 'name', 'address'].map((field) => [field, 'is required for this order']));
  return attempt;
}

function unitsBySku(units: Units): Record<string, number> {
  return Object.fromEntries(tally(units.map(({ sku, quantity }) => [sku, quantity])));
}
