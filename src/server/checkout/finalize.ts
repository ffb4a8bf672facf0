import { takePaidUnits } from '../../domain/bag/bag.ts';
import type { Checkout } from '../../domain/checkout/checkout.stored.ts';
import { addBusinessDays } from '../../domain/dates.ts';
import { usesOf } from '../../domain/discounts/discount.ts';
import type { Order } from '../../domain/orders/order.stored.ts';
import { linesFromShelf } from '../../domain/orders/order.ts';
import { finishSale, saleOf, sell } from '../../domain/stock/stock.ts';
import { announceOrder } from '../orders/announce.ts';
import { newId } from '../platform/ids.ts';
import { attempt } from '../platform/log.ts';
import type { Payment } from '../platform/stripe.ts';
import type { Shop } from '../shop.ts';
import { changeStock } from '../stock/stock.ts';
import { docs } from '../storage/documents.ts';

type SoldCheckout = Checkout & { sale: NonNullable<Checkout['sale']> };

/**
 * Turns a paid payment, fresh from Stripe, into its order. The webhook, the success page and housekeeping all
 * come here, at once if they like: each step is safe to repeat, and a run that is cut off is completed by the next.
 * Null when there is nothing to do, because the payment is unpaid or not this shop's.
 */
export async function finalize(shop: Shop, payment: Payment): Promise<Order | null> {
  if (payment.state !== 'paid' || !payment.checkoutId) return null;
  const found = await shop.store.read(docs.checkout(payment.checkoutId));
  if (!found) return null;

  const checkout = await takeFromShelf(shop, found);
  const draft = orderFor(shop, checkout, payment);
  const order = await shop.store.update(docs.order(draft.serial), (stored) => stored ?? draft);
  await Promise.all([announceOrder(shop, order), takeFromBag(shop, checkout)]);
  // Last, so that until here the sale is on housekeeping's list.
  await attempt(
    'finalize.finish',
    changeStock(shop, (stock) => finishSale(stock, checkout.id, shop.now())),
  );
  return order;
}

async function takeFromBag(shop: Shop, { id, browserId, lines }: Checkout): Promise<void> {
  await shop.store.update(docs.bag(browserId), (bag) => bag && takePaidUnits(bag, id, lines));
}

async function takeFromShelf(shop: Shop, checkout: Checkout): Promise<SoldCheckout> {
  if (checkout.sale) return { ...checkout, sale: checkout.sale };
  const units = [...linesFromShelf(checkout), ...(checkout.discount ? [usesOf(checkout.discount)] : [])];
  const stock = await changeStock(shop, (current) => sell(current, checkout.id, units));
  const sold = saleOf(stock, checkout.id);
  if (!sold) throw new Error('A sale was not recorded');

  // The stock forgets a finished sale in time; the checkout remembers it for good.
  const sale = { orderSerial: sold.orderSerial, short: sold.short };
  const latest = await shop.store.update(docs.checkout(checkout.id), (stored) =>
    stored?.sale ? stored : { ...(stored ?? checkout), sale },
  );
  return { ...latest, sale };
}

function orderFor(shop: Shop, checkout: SoldCheckout, payment: Payment): Order {
  const { browserId, customer, lines, totals, wholesale, sale } = checkout;
  const { orderPrefix, shipping } = shop.settings;
  const flags: Order['flags'] = [];
  if (!customer) flags.push('no_address');
  if (payment.received !== totals.total) flags.push('wrong_amount');
  if (sale.short) flags.push('short_of_stock');
  return {
    serial: sale.orderSerial,
    number: `${orderPrefix}-${sale.orderSerial}`,
    version: 1,
    token: newId(),
    placedAt: shop.now(),
    shipBy: wholesale?.shipBy ?? addBusinessDays(shop.today(), shipping.handlingDays.max),
    status: 'Processing',
    browserId,
    customer,
    erased: null,
    lines,
    totals,
    wholesale,
    discountCode: checkout.discount?.code ?? null,
    payment: { id: payment.id, amount: payment.received, card: payment.card },
    flags,
    shipment: null,
    refunds: [],
    restocked: [],
    dispute: null,
    exchange: null,
    exchanged: [],
    note: '',
    history: [],
  };
}
