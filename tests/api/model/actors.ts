import { runHousekeeping } from '../../../src/server/housekeeping/housekeeping.ts';
import { DECLINED_CARD } from '../../support/customer.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { retryOn503 } from '../../support/shopper.ts';

/** Short, so that all the lapses of a scenario add up to less time than the stock remembers a sale for. */
export const HOLD_SECONDS = 30;
const PROMPT_COPIES = { prompt: 1, duplicate: 3, late: 0, lost: 0 };

/** One browser's visits, one after another. `log.shown` gets the total that it saw for each payment. */
export async function shop(t, turns, log, visits) {
  const shopper = t.shopper();
  const add = ({ product, quantity }) => shopper.add(IDS[product], { quantity });

  async function pay(checkout, visit) {
    if (visit.outstaysHold) await turns.take('the hold lapses', () => t.wait(HOLD_SECONDS / 60));
    if (visit.isDeclinedFirst) await shopper.pay(checkout, { card: DECLINED_CARD });
    if (visit.abandons) return;

    await turns.take('pay');
    const { status } = await shopper.pay(checkout, { webhooks: PROMPT_COPIES[visit.webhook] });
    if (status !== 'succeeded') return;
    const announceLate = () =>
      t.stripe.webhooks.send('payment_intent.succeeded', { id: checkout.paymentIntentId });
    await Promise.all([
      visit.seesSuccessPage && shopper.confirm(checkout),
      visit.webhook === 'late' && turns.take('late webhook').then(announceLate),
    ]);
  }

  for (const visit of visits) {
    for (const item of visit.items) await add(item);
    const [{ status, body: checkout }] = await Promise.all([
      shopper.checkOut(),
      visit.checksOutInTwoTabs && shopper.checkOut(),
    ]);
    if (status !== 200) continue;
    log.shown.set(checkout.paymentIntentId, checkout.totals.total);
    if ((await shopper.saveDetails(checkout)).status !== 200) continue;
    await Promise.all([
      pay(checkout, visit),
      visit.addsMeanwhile && add(visit.addsMeanwhile).then(shopper.checkOut),
    ]);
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
