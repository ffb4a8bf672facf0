import type { Checkout } from '../../domain/checkout.schema.ts';
import { MINUTE } from '../../domain/dates.ts';
import { requireUnheld } from '../../domain/holds.ts';
import { Refusal } from '../../domain/refusal.ts';
import { addHold, hasLapsed, holdOf, liveHolds, releaseHolds, saleOf } from '../../domain/stock.ts';
import { type PricedBag, readBag, requireBuyable, wantedFor } from '../bag/bag.ts';
import { docs } from '../docs.ts';
import { requireStripe } from '../platform/config.ts';
import { newId } from '../platform/ids.ts';
import { attempt } from '../platform/log.ts';
import { busy } from '../platform/store.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';

import { freeze, matchesBag } from './frozen-bag.ts';
import { changeStockMakingRoom } from './make-room.ts';
import { closeIfUnpayable, retire } from './retire.ts';

export interface Shopper {
  browserId: string;
  /** Stands for the network address. */
  client: string;
}

interface OpenCheckout {
  checkout: Checkout;
  payment: Payment;
  bag: PricedBag;
}

/** A round either ends in a payable checkout or clears one obstacle, such as an outdated checkout. */
const MAX_ROUNDS = 5;

/** The browser's one open checkout for what is in its bag now, with the stock held and a payment ready. */
export async function openCheckout(shop: Shop, shopper: Shopper): Promise<OpenCheckout> {
  requireStripe(shop.config);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const bag = await readBag(shop, shopper.browserId);
    const checkout = await checkoutFor(shop, shopper, bag);
    const payment = checkout && (await paymentFor(shop, shopper, checkout, bag));
    if (checkout && payment) return { checkout, payment, bag };
  }
  throw busy();
}

export function emptyBag(): never {
  throw new Refusal('empty_bag', 'Your bag is empty.');
}

async function checkoutFor(shop: Shop, { browserId }: Shopper, bag: PricedBag): Promise<Checkout | null> {
  const known = bag.checkoutId ? await shop.store.read(docs.checkout(bag.checkoutId)) : null;
  if (known) {
    if (isCurrent(shop, known) && matchesBag(shop, known, bag)) return known;
    await giveUp(shop, known);
    return null;
  }

  // Checked here too, so that a shopper who is too late costs no write.
  if (bag.items.length === 0) emptyBag();
  requireBuyable(shop, bag, () => true);
  const frozen = freeze(shop, bag);

  const fresh = newId();
  const claimed = await shop.store.update(docs.bag(browserId), (stored) =>
    stored?.checkoutId === null ? { ...stored, checkoutId: fresh, touchedAt: shop.now() } : stored,
  );
  const id = claimed?.checkoutId;
  if (!id) return null;

  const expiresAt = shop.now() + shop.config.holdSeconds * 1000;
  const blank = {
    id,
    browserId,
    expiresAt,
    paymentId: null,
    customer: null,
    declines: [],
    closed: false,
    sale: null,
  };
  const checkout = await shop.store.update(docs.checkout(id), (stored) => stored ?? { ...blank, ...frozen });
  return !checkout.closed && matchesBag(shop, checkout, bag) ? checkout : null;
}

/** One that never got its hold is not taken up again later, when little of its time would be left. */
function isCurrent({ now, config }: Shop, checkout: Checkout): boolean {
  const age = now() - (checkout.expiresAt - config.holdSeconds * 1000);
  return !checkout.closed && !hasLapsed(checkout, now()) && (checkout.paymentId !== null || age < MINUTE);
}

async function paymentFor(
  shop: Shop,
  shopper: Shopper,
  checkout: Checkout,
  bag: PricedBag,
): Promise<Payment | null> {
  if (!checkout.paymentId) {
    await hold(shop, shopper, checkout, bag);
    return startPayment(shop, checkout);
  }
  const payment = await shop.payments.get(checkout.paymentId);
  if (payment?.state === 'open') return payment;

  await giveUp(shop, checkout);
  return null;
}

async function hold(shop: Shop, { client }: Shopper, checkout: Checkout, bag: PricedBag): Promise<void> {
  const { id: checkoutId, lines, expiresAt } = checkout;
  const wanted = wantedFor(lines, bag.storefront);
  const units = lines.map(({ sku, quantity }) => ({ sku, quantity }));

  await changeStockMakingRoom(shop, (stock) => {
    if (holdOf(stock, checkoutId) || saleOf(stock, checkoutId)) return stock;
    const live = liveHolds(stock, shop.now());
    requireUnheld(stock, wanted, live, shop.now());
    if (live.filter((each) => each.client === client).length >= shop.settings.limits.holdsPerAddress) {
      const message = 'Too many checkouts are open from your network. Please try again in a few minutes.';
      throw new Refusal('too_many_requests', message, { retryAfterSeconds: 60 });
    }
    return addHold(stock, { checkoutId, units, expiresAt, client }, wanted);
  });
}

/** The secret leaves only once the payment is recorded, so every payment that can be paid can be found. */
async function startPayment(shop: Shop, { id, totals }: Checkout): Promise<Payment | null> {
  const release = (): Promise<unknown> => changeStock(shop, (stock) => releaseHolds(stock, [id]));
  let payment: Payment;
  try {
    payment = await shop.payments.create(id, totals.total, `${shop.settings.name} order`);
  } catch (error) {
    // Stripe would replay this failure for the same id, and meanwhile others could use the units.
    const abandoned = closeIfUnpayable(shop, id).then((checkout) => (checkout?.closed ? release() : null));
    await attempt('checkout.abandon', abandoned);
    throw error;
  }

  const recorded = await shop.store.update(docs.checkout(id), (stored) =>
    stored && !stored.closed && !stored.paymentId ? { ...stored, paymentId: payment.id } : stored,
  );
  if (recorded && !recorded.closed) return payment;
  await release();
  return null;
}

/** Ends a checkout that no longer fits the bag, and frees the bag for another. */
async function giveUp(shop: Shop, checkout: Checkout): Promise<void> {
  const outcome = await retire(shop, checkout.id);
  if (outcome === 'paid') alreadyPaid(checkout.paymentId);
  if (outcome === 'processing') {
    throw new Refusal('busy', 'Your last payment is still being processed.', { retryAfterSeconds: 3 });
  }
  await shop.store.update(docs.bag(checkout.browserId), (stored) =>
    stored?.checkoutId === checkout.id ? { ...stored, checkoutId: null } : stored,
  );
}

function alreadyPaid(paymentIntentId: string | null): never {
  throw new Refusal('already_paid', 'Your earlier payment went through, and your order is confirmed.', {
    details: { paymentIntentId },
  });
}
