import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { fixtureProducts } from '../../support/fixture-catalogue.ts';
import { skipPauses } from '../../support/pauses.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { HOLD_SECONDS, runBackOffice, shop } from './actors.ts';
import { playTroubled, RUNS } from './play.ts';
import { OPENING_STOCK, scenarios } from './scenario.ts';

// The scheduler alone decides who goes next, so retries do not pause.
skipPauses();

const unitsOf = (sku, lines) => sum(lines.filter((line) => line.sku === sku).map(({ quantity }) => quantity));

async function play({ shoppers, backOffice, troubles }, scheduler, tamper) {
  const stocked = (sku) => ({ variants: [{ sku, stock: OPENING_STOCK[sku] }] });
  const t = await openTestShop({
    products: fixtureProducts({ cap: stocked('CAP'), pin: stocked('PIN') }),
    // Mail stays in the outbox, since the scheduler has no say over SMTP.
    env: { HOLD_SECONDS, SMTP_URL: '' },
  });
  const supplied = Object.fromEntries(Object.entries(OPENING_STOCK).map(([sku, units]) => [sku, [units]]));
  const log = { supplied, shown: [], stockVersions: [] };
  const onStock = (written) => log.stockVersions.push(written);
  await playTroubled(t, { scheduler, troubles, tamper, onStock }, (turns) => [
    ...shoppers.map((visits) => shop(t, turns, log, visits)),
    runBackOffice(t, turns, log, backOffice),
  ]);
  return { t, log };
}

async function expectBooksToBalance({ t, log }) {
  const orders = await t.orders();
  const charges = (await t.state()).payments.filter(({ status }) => status === 'succeeded');

  for (const sku of Object.keys(OPENING_STOCK)) {
    for (const { shelf, holds } of log.stockVersions) {
      const held = unitsOf(
        sku,
        holds.flatMap(({ units }) => units),
      );
      expect((shelf[sku] ?? OPENING_STOCK[sku]) - held, `${sku} available`).toBeGreaterThanOrEqual(0);
    }
    const { shelf } = await t.count(sku);
    const sold = unitsOf(
      sku,
      orders.flatMap(({ lines }) => lines),
    );
    expect(log.supplied[sku], `${sku} on the shelf or sold`).toContain(shelf + sold);

    const { changes, opening } = await t.staff().get(`/api/admin/inventory/history?sku=${sku}`);
    const replayed = changes.reduceRight(
      (counts, { change }) => [...counts, counts.at(-1) + change],
      [opening],
    );
    expect(replayed, `${sku}'s history, step by step`).toEqual([
      OPENING_STOCK[sku],
      ...changes.map(({ left }) => left).reverse(),
    ]);
    expect(replayed.at(-1), `${sku}'s history adds up to its count`).toBe(shelf);
    expect(sum(changes.filter(({ why }) => why.startsWith('Sold')).map(({ change }) => -change))).toBe(sold);
  }

  expect(
    orders.map(({ payment, totals, flags }) => [payment.id, totals.total, flags]).sort(),
    'one sound order for each charge, and no other',
  ).toEqual(charges.map(({ id, amount }) => [id, amount, []]).sort());
  for (const order of orders) {
    const presses = log.shown.filter(({ paymentId }) => paymentId === order.payment.id);
    expect(presses, 'a press for each order').not.toEqual([]);
    for (const press of presses) expect(order, 'what its own press showed').toMatchObject(press.order);
  }
  const paidCheckouts = charges.map(({ id }) => t.stripe.intents.get(id).metadata.checkoutId);
  expect(new Set(paidCheckouts).size, 'one charge for each checkout').toBe(charges.length);
  expect((await t.stored('stock')).stock?.holds ?? [], 'holds left behind').toEqual([]);
  expect(t.logs().filter((line) => JSON.parse(line).status === 500)).toEqual([]);
  return charges.length;
}

function booksBalance({ tamper = (request) => request, onCharges = () => undefined }) {
  // The store gives up by the real clock, which must have no say either.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return fc.asyncProperty(scenarios, fc.scheduler(), async (scenario, scheduler) => {
    onCharges(await expectBooksToBalance(await play(scenario, scheduler, tamper)));
  });
}

test('however shoppers, staff, webhooks, housekeeping and faults interleave, stock, its history and money add up', async () => {
  let charges = 0;
  await fc.assert(booksBalance({ onCharges: (count) => (charges += count) }), RUNS);
  expect(charges, 'enough sales to prove something').toBeGreaterThan(RUNS.numRuns);
});

test('without conditional writes they do not', async () => {
  function tamper(request) {
    for (const header of ['If-Match', 'If-None-Match']) request.headers.delete(header);
    return request;
  }
  await expect(fc.assert(booksBalance({ tamper }), RUNS)).rejects.toMatchObject({
    cause: { message: expect.stringMatching(/available|on the shelf or sold|one sound order/) },
  });
});
