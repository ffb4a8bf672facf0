import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sum } from '../../../src/domain/money.ts';
import { applyErasure, planErasure } from '../../../src/server/erasure/erase.ts';
import { listBackups, openBackup } from '../../../src/server/recovery/backups.ts';
import { runRecoveryJobs } from '../../../src/server/recovery/jobs.ts';
import { restore } from '../../../src/server/recovery/restore.ts';
import { takeBackup } from '../../../src/server/recovery/take-backup.ts';
import { backUp, problemsOf, repair } from '../../support/backups.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { askToJoin } from '../../support/list.ts';
import { skipPauses } from '../../support/pauses.ts';
import { hire, OLIVE } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { buyer, expectAgreement } from '../recovery/books.ts';
import { HOLD_SECONDS, shop } from './actors.ts';
import { playTroubled, RUNS } from './play.ts';
import { trouble, visit } from './scenario.ts';

// The scheduler alone decides who goes next, so retries do not pause.
skipPauses();

const OPENING_STOCK = { CAP: 9, PIN: 6 };

const task = fc.oneof(
  fc.record({ task: fc.constantFrom('backUp', 'refund', 'removePeople', 'recoveryJobs') }),
  fc.record({
    task: fc.constantFrom('lose', 'damage'),
    prefix: fc.constantFrom('stock', 'edits', 'staff', 'orders/', 'checkouts/', 'subscribers/', 'accounts/'),
    which: fc.nat(5),
  }),
  fc.record({
    task: fc.constant('restore'),
    goesBack: fc.boolean(),
    which: fc.nat(3),
    times: fc.constantFrom(1, 2),
  }),
);

const scenarios = fc.record({
  shoppers: fc.array(fc.array(visit, { minLength: 1, maxLength: 2 }), { minLength: 2, maxLength: 2 }),
  tasks: fc.array(task, { minLength: 3, maxLength: 6 }),
  losesEverythingAtTheEnd: fc.constantFrom(false, false, true),
  troubles: fc
    .array(fc.tuple(trouble, fc.constantFrom(1, 3)), { maxLength: 3 })
    .map((all) => all.map(([each, stretch]) => ({ ...each, from: each.from * stretch }))),
});

/** An order, a member and a subscriber, all in a first backup. Mail then stays in the outbox, out of the scheduler's way. */
async function openShopWithPast() {
  const stocked = (sku) => ({ variants: [{ sku, stock: OPENING_STOCK[sku] }] });
  const t = await openTestShop({
    products: fixtureProducts({ cap: stocked('CAP'), pin: stocked('PIN') }),
    env: { HOLD_SECONDS },
  });
  await t.runHousekeeping();
  await t.shopper().buy(IDS.cap, {}, buyer('erased'));
  const member = await hire(t, OLIVE);
  const listKey = await askToJoin(t, 'fan@example.com');
  await backUp(t);
  t.env.SMTP_URL = '';
  return { t, member, listKey };
}

async function causeDisasters({ t, member, listKey }, turns, log, tasks) {
  const staff = t.staff();
  const spoil =
    (act) =>
    async ({ prefix, which }) => {
      await turns.take('a disaster', async () => {
        const keys = (await t.blobs().list(prefix))
          .map(({ key }) => key)
          .filter((key) => key === prefix || prefix.endsWith('/'));
        if (keys.length > 0) await act(keys[which % keys.length]);
      });
    };
  let refunds = 0;

  const TASKS = {
    backUp: () => takeBackup(t.shop(), 'asked'),
    lose: spoil((key) => t.blobs().delete(key)),
    damage: spoil((key) => t.overwrite(key, '{"format":')),
    recoveryJobs: () => runRecoveryJobs(t.shop()),
    async restore({ goesBack, which, times }) {
      const backups = await listBackups(t.shop());
      const backup = await openBackup(t.shop(), backups[which % backups.length].id);
      for (let time = 0; time < times; time++)
        await restore(t.shop(), backup, { goesBack }).catch(() => undefined);
    },
    /** Staff give the first order a dollar back whenever it shows no refund, so Stripe must never have two. */
    async refund() {
      const { status, body } = await staff.call('GET', '/api/admin/orders/100001');
      if (status === 200 && body.refunds.length === 0)
        await staff.post('/api/admin/orders/100001/refunds', {
          id: `model-refund-${++refunds}`,
          amount: 100,
          version: body.version,
        });
    },
    async removePeople() {
      if ((await staff.call('DELETE', `/api/admin/staff/${member.id}`)).status === 200)
        log.gone.push(OLIVE.email);
      if ((await t.shopper().post(`/api/unsubscribe/${listKey}`)).status === 200)
        log.gone.push('"email":"fan@');
      await applyErasure(t.shop(), await planErasure(t.shop(), 'erased@example.com'));
      log.gone.push('erased@example.com');
    },
  };
  for (const each of tasks) {
    for (let pause = 0; pause < 6; pause++) await turns.take('a pause');
    t.wait(0.01);
    // Any of these may be killed, or meet a damaged document.
    await TASKS[each.task](each).catch(() => undefined);
  }
}

async function play({ shoppers, tasks, troubles, losesEverythingAtTheEnd }, scheduler) {
  const past = await openShopWithPast();
  const { t } = past;
  const log = { shown: [], gone: [] };
  const paymentsByKey = new Map([['100001', new Set([(await t.orders())[0].payment.id])]]);
  async function onWrite(request) {
    const [, serial] = /\/orders\/(\d+)$/.exec(request.url) ?? [];
    if (serial)
      paymentsByKey.set(
        serial,
        new Set(paymentsByKey.get(serial)).add((await request.json()).data.payment.id),
      );
  }
  await playTroubled(t, { scheduler, troubles, onWrite }, (turns) => [
    ...shoppers.map((visits) => shop(t, turns, log, visits)),
    causeDisasters(past, turns, log, tasks),
  ]);
  await t.settled();
  if (losesEverythingAtTheEnd) for (const { key } of await t.blobs().list('')) await t.blobs().delete(key);
  // Long enough for the jobs of a killed background function to be due again.
  t.wait(16);
  await repair(t);
  await t.runHousekeeping();

  await expectAgreement(t);
  expect(
    [...paymentsByKey].filter(([, payments]) => payments.size > 1),
    'numbers used twice',
  ).toEqual([]);
  expect(t.stripe.refunds.all().length, 'refunds paid').toBeLessThanOrEqual(1);
  const stored = JSON.stringify(await t.stored());
  expect(
    log.gone.filter((trace) => stored.includes(trace)),
    'people who came back',
  ).toEqual([]);
  const orders = await t.orders();
  for (const [sku, opening] of Object.entries(OPENING_STOCK)) {
    const sold = sum(
      orders
        .flatMap(({ lines }) => lines)
        .filter((line) => line.sku === sku)
        .map(({ quantity }) => quantity),
    );
    expect(await t.count(sku), sku).toEqual({ shelf: Math.max(0, opening - sold), held: 0 });
  }
  expect(await problemsOf(t)).not.toContain('data_damaged');
  return orders.length - 1;
}

test('whatever is lost, and however backups and restores are killed or repeated, a repair puts the books right', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const runs = { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) };
  let sales = 0;
  await fc.assert(
    fc.asyncProperty(
      scenarios,
      fc.scheduler(),
      async (scenario, scheduler) => void (sales += await play(scenario, scheduler)),
    ),
    runs,
  );
  expect(sales, 'enough sales to prove something').toBeGreaterThan(runs.numRuns / 2);
});
