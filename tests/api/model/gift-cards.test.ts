import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { runHousekeeping } from '../../../src/server/housekeeping/housekeeping.ts';
import { listBackups, openBackup } from '../../../src/server/recovery/backups.ts';
import { restore } from '../../../src/server/recovery/restore.ts';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { backUp, repair } from '../../support/backups.ts';
import { changeCard, issueCard } from '../../support/gift-cards.ts';
import { skipPauses } from '../../support/pauses.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { HOLD_SECONDS, shop } from './actors.ts';
import { playTroubled, RUNS } from './play.ts';
import { trouble, visit } from './scenario.ts';

// The scheduler alone decides who goes next, so retries do not pause.
skipPauses();

/** The first card covers one small order and part of another, and the second covers none. */
const OPENING_BALANCES = [8000, 2000];

const task = fc.oneof(
  fc.record({ task: fc.constant('refund'), order: fc.nat(1), amount: fc.constantFrom(1, 999, 4000) }),
  fc.record({ task: fc.constant('adjust'), card: fc.nat(1), by: fc.constantFrom(-2000, -500, 1500) }),
  fc.record({
    task: fc.constant('lose'),
    prefix: fc.constantFrom('gift-cards/', 'gift-cards/', 'checkouts/'),
    which: fc.nat(3),
  }),
  fc.record({ task: fc.constant('restore'), goesBack: fc.boolean() }),
  fc.record({ task: fc.constantFrom('backUp', 'housekeeping') }),
);

const visitWithCards = fc
  .tuple(visit, fc.constantFrom([0], [0], [1], [0, 1], [1, 0]))
  .map(([each, cards]) => ({ ...each, cards }));

const scenarios = fc.record({
  shoppers: fc.array(fc.array(visitWithCards, { minLength: 1, maxLength: 2 }), {
    minLength: 3,
    maxLength: 3,
  }),
  tasks: fc.array(task, { minLength: 2, maxLength: 5 }),
  troubles: fc
    .array(trouble, { maxLength: 3 })
    .map((all) => all.map((each) => ({ ...each, from: 2 * each.from }))),
});

async function runBackOffice(t, turns, cards, tasks) {
  const staff = t.staff();
  const never = new AbortController().signal;
  const TASKS = {
    refund: ({ order, amount }, index) =>
      staff.post(`/api/admin/orders/${100_001 + order}/refunds`, { id: `model-refund-${index}`, amount }),
    adjust: ({ card, by }) => changeCard(staff, cards[card], { by, reason: 'Model' }),
    lose: ({ prefix, which }) =>
      turns.take('a loss', async () => {
        const keys = await t.blobs().list(prefix);
        if (keys.length > 0) await t.blobs().delete(keys[which % keys.length].key);
      }),
    async restore({ goesBack }) {
      const [{ id }] = await listBackups(t.shop());
      await restore(t.shop(), await openBackup(t.shop(), id), { goesBack });
    },
    backUp: () => takeBackup(t.shop(), 'asked'),
    housekeeping: () => runHousekeeping(t.shop(), { windDown: never, stop: never }),
  };
  for (const [index, each] of tasks.entries()) {
    for (let pause = 0; pause < 14; pause++) await turns.take('a pause');
    // Any of these may be killed.
    await TASKS[each.task](each, index).catch(() => undefined);
  }
}

async function play({ shoppers, tasks, troubles }, scheduler, tamper) {
  const t = await openTestShop({ env: { HOLD_SECONDS, SMTP_URL: '' } });
  const cards = [];
  for (const amount of OPENING_BALANCES) cards.push(await issueCard(t.staff(), amount));
  await backUp(t);

  const balancesWritten = [];
  async function onWrite(request) {
    if (/dev\/gift-cards\//.test(request.url))
      balancesWritten.push(sum((await request.json()).data.ledger.map(({ amount }) => amount)));
  }
  await playTroubled(t, { scheduler, troubles, tamper, onWrite }, (turns) => [
    ...shoppers.map((visits) =>
      shop(
        t,
        turns,
        { shown: [] },
        visits.map((each) => ({ ...each, codes: each.cards.map((card) => cards[card].code) })),
      ),
    ),
    runBackOffice(t, turns, cards, tasks),
  ]);
  // Long enough for the jobs of a killed background function to be due again.
  t.wait(16);
  await repair(t);
  await t.runHousekeeping();
  await t.settled();

  const orders = await t.orders();
  const charges = (await t.state()).payments.filter(({ status }) => status === 'succeeded');
  const accepted = ({ refunds }) => refunds.filter(({ status }) => ['pending', 'succeeded'].includes(status));
  const partsOf = (holders, id) =>
    sum(
      holders
        .flatMap(({ giftCards = [] }) => giftCards)
        .map((part) => (!id || part.id === id ? part.amount : 0)),
    );
  expect(Math.min(...balancesWritten, 0), 'the lowest balance that was ever stored').toBe(0);
  expect(
    orders.filter(({ flags }) => flags.includes('gift_card_short')),
    'orders whose card was spent twice',
  ).toEqual([]);
  expect(orders.filter(({ payment }) => payment.kind === 'card')).toHaveLength(charges.length);
  for (const order of orders) {
    const { amount = 0, refunded = 0 } = charges.find(({ id }) => id === order.payment.id) ?? {};
    expect(amount + partsOf([order.totals]), "an order's payments").toBe(order.totals.total);
    expect(refunded + partsOf(accepted(order)), "an order's refunds").toBe(
      sum(accepted(order).map((each) => each.amount)),
    );
  }

  const { rows, owed } = await t.staff().get('/api/admin/gift-cards');
  const stored = await t.stored('gift-cards/');
  for (const [index, { id }] of cards.entries()) {
    const { balance, ledger } = rows.find((row) => row.id === id);
    const adjusted = sum(ledger.map(({ kind, amount }) => (kind === 'adjusted' ? amount : 0)));
    const [spent, refunded] = [orders.map(({ totals }) => totals), orders.flatMap(accepted)].map((holders) =>
      partsOf(holders, id),
    );
    expect(balance, 'a balance, by the orders').toBe(OPENING_BALANCES[index] + adjusted - spent + refunded);
    expect(balance, 'a balance, by its ledger').toBe(
      sum(stored[`gift-cards/${id}`].ledger.map(({ amount }) => amount)),
    );
  }
  expect(owed).toBe(sum(rows.map(({ balance }) => balance)));
  return orders.filter(({ totals }) => totals.giftCards).length;
}

function balancesHold({ tamper = (request) => request, onOrders = () => undefined }) {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return fc.asyncProperty(
    scenarios,
    fc.scheduler(),
    async (scenario, scheduler) => void onOrders(await play(scenario, scheduler, tamper)),
  );
}

const runs = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) };

test('through races, lapses, kills, losses and restores, no balance is spent twice, and every order is paid in full', async () => {
  let orders = 0;
  await fc.assert(balancesHold({ onOrders: (count) => (orders += count) }), runs);
  expect(orders, 'enough orders with gift cards to prove something').toBeGreaterThan(runs.numRuns / 2);
});

test('without the holds on the cards, a balance is spent twice', async () => {
  async function tamper(request) {
    if (request.method !== 'PUT' || !/dev\/gift-cards\//.test(request.url)) return request;
    const stored = await request.json();
    return new Request(request, { body: JSON.stringify({ ...stored, data: { ...stored.data, holds: [] } }) });
  }
  await expect(fc.assert(balancesHold({ tamper }), RUNS)).rejects.toMatchObject({
    cause: { message: expect.stringMatching(/spent twice/) },
  });
});
