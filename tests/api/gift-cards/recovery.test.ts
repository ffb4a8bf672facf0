import { expect, test } from 'vitest';
import { runRecoveryJobs } from '../../../src/server/recovery/jobs.ts';
import {
  backUp,
  download,
  goBack,
  openWatchedShop,
  repair,
  restoreFile,
  wipe,
} from '../../support/backups.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { cardOf, enterCode, issueCard, payForBag, withBag } from '../../support/gift-cards.ts';

const shownBalance = async (t, { code }) => (await enterCode(t.shopper(), code)).body.giftCards[0].balance;

/** A $100 card is backed up, and then pays for a $25.98 order by itself. */
async function spentSinceBackup() {
  const t = await openWatchedShop();
  const card = await issueCard(t.staff(), 10_000);
  const backup = await backUp(t);
  await payForBag(await withBag(t, IDS.tee, [card]));
  await t.settled();
  return { t, card, backup };
}

test.each(
  Object.entries({
    'going back': ({ t, backup }) => goBack(t, backup),
    'losing the card': ({ t, card }) => t.blobs().delete(`gift-cards/${card.id}`),
    'repairing a damaged card': async ({ t, card }) => (
      await t.overwrite(`gift-cards/${card.id}`, '{'),
      repair(t)
    ),
    'losing the main store': async ({ t }) => (await wipe(t), repair(t)),
    async 'losing the copies'({ t }) {
      for (const { key } of await t.blobs().list('safe/gift-cards/')) await t.blobs().delete(key);
    },
  }),
)('%s does not give back what was spent', async (_, disaster) => {
  const past = await spentSinceBackup();
  await disaster(past);
  expect(await shownBalance(past.t, past.card)).toBe(7402);
  expect((await cardOf(past.t.staff(), past.card)).balance).toBe(7402);
});

test('a card that was issued since the backup outlasts the main store', async () => {
  const { t } = await spentSinceBackup();
  const later = await issueCard(t.staff(), 700);
  await wipe(t);
  await repair(t);
  expect(Object.keys(await t.stored('gift-cards/'))).toHaveLength(2);
  expect(await shownBalance(t, later)).toBe(700);
});

test('with both stores gone, each order that Stripe brings back takes its part from the card again', async () => {
  const t = await openWatchedShop();
  const card = await issueCard(t.staff(), 3000);
  const file = await download(t, await backUp(t));
  await payForBag(await withBag(t, IDS.hoodie, [card]));
  await wipe(t, { andBackups: true });
  await restoreFile(t, file);
  await runRecoveryJobs(t.shop());

  expect(await shownBalance(t, card)).toBe(0);
  expect(await t.orders()).toMatchObject([{ flags: ['recovered'], payment: { amount: 6800 } }]);
});
