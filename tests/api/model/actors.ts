import { runHousekeeping } from '../../../src/server/housekeeping/housekeeping.ts';
import { DECLINED_CARD, GOOD_CARD, NEW_YORK, ZOE } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { enterCode } from '../../support/gift-cards.ts';
import { retryOn503 } from '../../support/shopper.ts';

/** Short, so that all the lapses of a scenario add up to less time than the stock remembers a sale for. */
export const HOLD_SECONDS = 30;
const CHALLENGED_CARD = '4000 0027 6000 3184';
const DETAILS = {
  'at home': { ...ZOE, rate: 'standard' },
  'by express': { ...ZOE, address: NEW_YORK, rate: 'express' },
  // The same total as at home, so that only the details tell the two apart.
  'as a gift': { ...ZOE, name: 'Kay Lin', rate: 'standard' },
};
const PROMPT_COPIES = { prompt: 1, duplicate: 3, late: 0, lost: 0 };

/** One browser's visits, one after another. `log.shown` gets what each press on Pay showed, by its payment. */
export async function shop(t, turns, log, visits) {
  const shopper = t.shopper();
  const add = ({ product, quantity }) => shopper.add(IDS[product], { quantity });

  async function pressPay(tab) {
    const { status, body: checkout } = await shopper.checkOut();
    if (status !== 200) return null;
    const { rate, ...customer } = DETAILS[tab];
    const { totals } = checkout.offers.find((offer) => offer.rate.id === rate);
    const press = () => shopper.pressPay(checkout, { ...customer, rate, seenTotal: totals.total });
    let answer = await press();
    if (answer.status === 503) answer = await press();
    if (answer.status !== 200) return null;
    const lines = checkout.items.map(({ sku, quantity }) => ({ sku, quantity }));
    log.shown.push({
      paymentId: checkout.paymentIntentId,
      order: { customer, totals, lines, delivery: { rate: { id: rate } } },
    });
    return checkout;
  }

  async function pay(checkout, visit, card = {}) {
    await turns.take('pay');
    // Gift cards have covered it all.
    if (!checkout.clientSecret) return void (await shopper.confirm(checkout));
    const webhooks = PROMPT_COPIES[visit.webhook];
    const { body } = await shopper.post('/__sandbox/pay', {
      ...checkout,
      card: GOOD_CARD,
      webhooks,
      ...card,
    });
    if (body.status !== 'succeeded') return;
    const announceLate = () =>
      t.stripe.webhooks.send('payment_intent.succeeded', { id: checkout.paymentIntentId });
    await Promise.all([
      visit.seesSuccessPage && shopper.confirm(checkout),
      visit.webhook === 'late' && turns.take('late webhook').then(announceLate),
    ]);
  }

  /** Returns the checkout if its payment was left at 3-D Secure. */
  async function useTab(visit, tab, isFirst) {
    const checkout = await pressPay(tab);
    if (!checkout) return null;
    if (visit.outstaysHold)
      await turns.take('the hold lapses', () => t.wait(HOLD_SECONDS / 60 / visit.tabs.length));
    if (visit.isDeclinedFirst && checkout.clientSecret) await shopper.pay(checkout, { card: DECLINED_CARD });
    if (visit.abandons) return null;
    const isChallenged = isFirst && visit.leavesChallengeOpen;
    await pay(checkout, visit, isChallenged ? { card: CHALLENGED_CARD } : {});
    return isChallenged ? checkout : null;
  }

  async function addLater(item) {
    // Long enough that the other tabs have usually begun to pay.
    for (let pause = 0; pause < 16; pause++) await turns.take('browse');
    await add(item);
    await shopper.checkOut();
  }

  for (const visit of visits) {
    for (const item of visit.items) await add(item);
    for (const code of visit.codes ?? []) await enterCode(shopper, code);
    const [challenged] = await Promise.all([
      ...visit.tabs.map((tab, index) => useTab(visit, tab, index === 0)),
      visit.addsMeanwhile && addLater(visit.addsMeanwhile),
    ]);
    if (challenged) await pay(challenged, visit, { card: CHALLENGED_CARD, authentication: 'passed' });
  }
}

/** `log.supplied` has, for each SKU, what the units ever put on the shelf may add up to. */
export async function runBackOffice(t, turns, log, tasks) {
  const staff = t.staff();
  const never = new AbortController().signal;

  async function recount({ product, by }) {
    const { status, body } = await staff.call('GET', '/api/admin/inventory');
    if (status !== 200) return;
    const [{ sku, shelf }] = body.find(({ handle }) => handle === product).variants;
    const saved = await staff.call('PATCH', `/api/admin/products/${IDS[product]}/inventory`, {
      inventory: { 'One Size': shelf + by },
      expected: { 'One Size': shelf },
    });
    const changed = log.supplied[sku].map((units) => units + by);
    if (saved.status === 200) log.supplied[sku] = changed;
    // A save that failed may have landed all the same.
    if (saved.status === 503) log.supplied[sku].push(...changed);
  }

  let adjustments = 0;
  async function adjust({ product, by }) {
    const sku = product.toUpperCase();
    const body = { id: `adjustment-${++adjustments}`, reason: 'Model', changes: [{ sku, by }] };
    const { status } = await retryOn503(() => staff.post('/api/admin/inventory/adjustments', body));
    if (status === 200) log.supplied[sku] = log.supplied[sku].map((units) => units + by);
  }

  /** Nothing ships here, so all that was supplied is on hand. To save that as a count must change nothing. */
  async function countHonestly({ product }) {
    const [units, ...orElse] = new Set(log.supplied[product.toUpperCase()]);
    if (orElse.length > 0) return;
    const count = { inventory: { 'One Size': units }, basis: 'onHand' };
    await staff.call('PATCH', `/api/admin/products/${IDS[product]}/inventory`, count);
  }

  const TASKS = {
    recount,
    adjust,
    countHonestly,
    housekeeping: () => runHousekeeping(t.shop(), { windDown: never, stop: never }),
    redelivery: t.stripe.webhooks.redeliver,
  };
  for (const task of tasks) {
    // Spreads the tasks over the shoppers' much longer visits.
    for (let pause = 0; pause < 8; pause++) await turns.take('staff pause');
    await TASKS[task.task](task);
  }
}
