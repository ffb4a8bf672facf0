import type { Attempt, Checkout } from '../../domain/checkout/checkout.stored.ts';
import { chooseOffer, type Destination, type Offer } from '../../domain/checkout/offers.ts';
import { countryName, HOME_COUNTRY, isAbroad, NO_ADDRESS } from '../../domain/customers/address.ts';
import type { Address } from '../../domain/customers/customer.stored.ts';
import { withGiftCards } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import type { Totals } from '../../domain/pricing/line.stored.ts';
import { isGoods } from '../../domain/pricing/line.ts';
import { requireChargeable } from '../../domain/pricing/pricing.ts';
import { invalid } from '../../domain/refusal.ts';
import { idFor } from '../platform/ids.ts';
import type { Shop } from '../shop.ts';
import { documents } from '../storage/documents.ts';
import { hasSameTerms, offersOf, orderChanged, type Purchase } from './purchase.ts';
import { addTax } from './tax.ts';

const TAX_CALCULATIONS_KEPT = 10;

/** What a purchase costs at one address and shipping rate, with any tax. */
export interface PricedOffer extends Offer, Pick<Attempt, 'taxId'> {
  address: Address;
}

/** The totals that the purchase's open checkout would have for a destination. */
export async function previewTotals(
  shop: Shop,
  purchase: Purchase,
  destination: Destination,
): Promise<Totals> {
  const { checkout, terms } = purchase;
  if (!checkout || checkout.sold || !hasSameTerms(checkout, terms)) orderChanged();
  const { totals } = await priceDestination(shop, checkout, purchase, destination);
  return withGiftCards(totals, checkout.lines, purchase.bag?.giftCards);
}

/** Chooses the shipping rate for a destination and adds the tax. Refuses a destination that is not served. */
export async function priceDestination(
  shop: Shop,
  checkout: Checkout,
  purchase: Purchase,
  destination: Destination,
): Promise<PricedOffer> {
  if (isGiftCardsOnly(checkout.lines))
    return { rate: null, totals: checkout.totals, usesCode: false, address: NO_ADDRESS, taxId: null };
  const offer = chooseOffer(offersOf(purchase), shop.settings.shipping.rates, destination);
  if (!offer.rate && isAbroad(offer.address) && checkout.lines.some(isGoods))
    throw invalid([
      ['address.country', `must be ${countryName(HOME_COUNTRY)}, for which this shipping was priced`],
    ]);
  requireChargeable(offer.totals);
  if (!shop.settings.salesTax || offer.totals.total === 0) return { ...offer, taxId: null };

  const place = { ...offer.address, line2: '' };
  const key = idFor(JSON.stringify([offer.totals, place]));
  const known = checkout.taxCalculations.find((each) => each.key === key);
  if (known) return { ...offer, totals: known.totals, taxId: known.taxId };

  const taxed = await addTax(shop, { ...checkout, totals: offer.totals }, place, purchase.taxExempt ?? false);
  await shop.store.update(
    documents.checkout(checkout.id),
    (stored) =>
      stored && {
        ...stored,
        taxCalculations: [...stored.taxCalculations, { key, ...taxed }].slice(-TAX_CALCULATIONS_KEPT),
      },
  );
  return { ...offer, ...taxed };
}
