import { pricePaid } from '../catalogue/prices.ts';
import {
  describeItem,
  type Product,
  type StockedProduct,
  type StockedVariant,
} from '../catalogue/product.ts';
import { bestDiscount, type DiscountTerms } from '../discounts/saving.ts';
import { type Cents, formatRoundMoney } from '../money.ts';
import type { EnteredGiftCard } from '../pricing/amount-due.ts';
import { giftCardLine, MAX_GIFT_CARD, priceOfGiftCards } from '../pricing/gift-card-line.ts';
import type { OrderLine, Totals, Gift } from '../pricing/line.stored.ts';
import { isGoods, orderLineOf } from '../pricing/line.ts';
import { priceLines, unitCount } from '../pricing/pricing.ts';
import type { RatePrice } from '../pricing/rates.ts';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.schema.ts';
import type { Units } from '../stock/stock.ts';
import type { Bag, BagLine } from './bag.stored.ts';

export const EMPTY_BAG: Bag = {
  lines: [],
  lastLineId: 0,
  requests: [],
  code: null,
  checkoutId: null,
  touchedAt: 0,
};

export interface BagItem extends OrderLine {
  id: number;
  available: number;
  /** The item's price when it was added to the bag, or null if the price is still the same. */
  previousPrice: Cents | null;
  /** The automatic offers that cover the item, whether or not the bag has earned them yet. */
  offers?: BagOffer[];
}

export interface BagOffer extends DiscountTerms {
  /** Its place among the shop's offers, oldest first. The older of two equal offers is the one that applies. */
  rank: number;
  /** What the offer has saved, or what adding to the bag would save. Null if there is nothing to say. */
  note: string | null;
}

interface BagCode extends DiscountTerms {
  description: string;
  /** Why the code has stopped working since it was entered, if it has. */
  refusal: string | null;
  /** Why the code does nothing for this bag: the bag does not qualify, or an automatic offer does as well. */
  whyUnused: string | null;
}

/** A bag at today's prices. `withdrawn` names the lines that are no longer in the catalogue. */
export interface BagView {
  items: BagItem[];
  withdrawn: { id: number; name: string }[];
  /** The discount code that the shopper typed. */
  code: BagCode | null;
  /** The gift cards that the shopper has entered to pay with. One that is disabled has a balance of 0. */
  giftCards: (EnteredGiftCard & { disabled: boolean })[];
}

export const EMPTY_VIEW: BagView = { items: [], withdrawn: [], code: null, giftCards: [] };

/** The automatic offers that cover any of the items, each once. */
export function offersOn(items: readonly BagItem[]): BagOffer[] {
  const byRank: BagOffer[] = [];
  for (const offer of items.flatMap(({ offers = [] }) => offers)) byRank[offer.rank] = offer;
  return byRank.filter(Boolean);
}

/**
 * The candidate discounts for the bag. The first of two equal discounts wins, so the typed code goes last: none of
 * its uses is spent when an automatic offer saves as much.
 */
function discountsOf({ items, code }: BagView): DiscountTerms[] {
  return [...offersOn(items), ...(code && !code.refusal ? [code] : [])];
}

/** The name of the automatic offer or code that gives the best discount on the bag's items, gift cards aside. */
export function discountNameOf(bag: BagView): string | undefined {
  return bestDiscount(discountsOf(bag), bag.items.filter(isGoods))?.code;
}

/** The totals before tax, and before any gift card pays toward them. */
export function totalsOfBag(bag: BagView, rate: RatePrice): Totals {
  return priceLines(bag.items, rate, discountsOf(bag));
}

/**
 * Looks up each line's current price and stock. `giftCardAmounts` are the gift card values on sale today: a gift
 * card of any other value is listed as withdrawn.
 */
export function viewBag(
  bag: Bag,
  findProduct: (id: number) => StockedProduct | undefined,
  giftCardAmounts: readonly Cents[],
): BagView {
  const view: BagView = { ...EMPTY_VIEW, items: [], withdrawn: [] };
  for (const { id, productId, sku, quantity, seen, giftCard } of bag.lines) {
    if (giftCard && giftCardAmounts.includes(giftCard.amount)) {
      const { amount, ...gift } = giftCard;
      view.items.push({ ...giftCardLine(id, amount, gift), id, available: 1, previousPrice: null });
      continue;
    }
    const product = findProduct(productId);
    const variant = product?.variants.find((each) => each.sku === sku);
    if (!product || !variant) {
      view.withdrawn.push({ id, name: seen.name });
      continue;
    }
    const line = orderLineOf(product, variant, quantity);
    const previousPrice = seen.unitPrice === line.unitPrice ? null : seen.unitPrice;
    view.items.push({ ...line, id, available: variant.available, previousPrice });
  }
  return view;
}

export function addToBag(bag: Bag, product: StockedProduct, variant: StockedVariant, quantity: number): Bag {
  const seen = {
    name: describeItem({ ...variant, name: product.name }),
    unitPrice: pricePaid(product, variant),
  };
  const known = bag.lines.find((line) => line.sku === variant.sku && line.productId === product.id);
  if (known) {
    const more: BagLine = { ...known, quantity: known.quantity + quantity, seen };
    return { ...bag, lines: bag.lines.map((line) => (line === known ? more : line)) };
  }
  const id = bag.lastLineId + 1;
  const line = { id, productId: product.id, sku: variant.sku, quantity, seen };
  return { ...bag, lines: [...bag.lines, line], lastLineId: id };
}

export function addGiftCardToBag(bag: Bag, amount: Cents, gift: Gift): Bag {
  const id = bag.lastLineId + 1;
  const { productId, sku, quantity, name, unitPrice } = giftCardLine(id, amount, gift);
  const line = { id, productId, sku, quantity, seen: { name, unitPrice }, giftCard: { ...gift, amount } };
  return { ...bag, lines: [...bag.lines, line], lastLineId: id };
}

/**
 * Sets the quantity of one bag line, where 0 removes the line. Used by the server, and by the browser for its
 * optimistic update.
 */
export function withQuantity<Line extends { id: number; quantity: number }>(
  lines: readonly Line[],
  id: number,
  quantity: number,
): Line[] {
  return lines
    .map((line) => (line.id === id ? { ...line, quantity } : line))
    .filter((line) => line.quantity > 0);
}

/**
 * Removes from the bag the units that a checkout paid for, and leaves whatever was added since. Safe to repeat:
 * the first call clears the bag's `checkoutId`, so a second call changes nothing.
 */
export function takePaidUnits(bag: Bag, checkoutId: string, paid: Units): Bag {
  if (bag.checkoutId !== checkoutId) return bag;
  const lines = bag.lines
    .map((line) => ({
      ...line,
      quantity: line.quantity - unitCount(paid.filter(({ sku }) => sku === line.sku)),
    }))
    .filter(({ quantity }) => quantity > 0);
  return { ...bag, lines, code: null, giftCards: undefined, reminder: undefined, checkoutId: null };
}

/** Throws a refusal if the bag has too many lines, or too many units of one product. */
export function requireWithinLimits(
  items: readonly BagItem[],
  products: readonly Product[],
  limits: Settings['limits'],
): void {
  if (items.length > limits.linesPerBag) {
    throw new Refusal('over_limit', `A bag holds up to ${limits.linesPerBag} different items.`);
  }
  if (priceOfGiftCards(items) > MAX_GIFT_CARD)
    throw new Refusal(
      'over_limit',
      `One order can have up to ${formatRoundMoney(MAX_GIFT_CARD)} of gift cards.`,
    );
  for (const { id, name, limitPerOrder, limitPerCustomer = Infinity } of products) {
    const most = limitPerOrder ?? limits.unitsPerProduct;
    const units = unitCount(items.filter(({ productId }) => productId === id));
    if (units > limitPerCustomer)
      throw new Refusal('over_limit', `${name} is limited to ${limitPerCustomer} per customer.`);
    if (units > most) throw new Refusal('over_limit', `${name} is limited to ${most} per order.`);
  }
}
