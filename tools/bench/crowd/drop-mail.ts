import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, toTimestamp } from '../../../src/domain/dates.ts';
import { RUN_EVERY } from '../../../src/domain/drops/drops.ts';
import { setReleaseTime } from '../../../src/server/admin/products.ts';
import { planDrop } from '../../../src/server/drops/plans.ts';
import {
  runHousekeeping,
  STOP_MS,
  START_NOTHING_AFTER_MS,
} from '../../../src/server/housekeeping/housekeeping.ts';
import { inBatches } from '../../../src/server/platform/batches.ts';
import { joinWaitlist } from '../../../src/server/stock/waitlist.ts';
import { importSubscribers } from '../../../src/server/subscribers/files.ts';
import { broken, seconds, type Result } from '../benchmark.ts';
import { tryToBuy } from '../shopper.ts';
import { abortAfter } from './virtual-clock.ts';
import type { World } from './world.ts';

const PEOPLE = 5000;
const RELEASE = '2026-03-02T13:00';

/**
 * Measures the e-mails that announce a drop (a timed product release). Half the recipients are subscribers, and
 * half are on the product's waitlist. An order is placed during each run of housekeeping (the shop's scheduled
 * function), to see whether the announcements delay the order's confirmation e-mail.
 */
export async function announcing(world: World, productId: number, otherId: number): Promise<Result> {
  const shop = world.shop();
  const act = { at: Date.now(), by: null };
  const opensAt = toTimestamp(RELEASE, shop.settings.timeZone);
  const emails = Array.from({ length: PEOPLE }, (_, n) => `fan${n}@example.com`);
  await setReleaseTime(shop, [productId], RELEASE, act);
  await importSubscribers(shop, emails.slice(0, PEOPLE / 2), false);
  await inBatches(emails.slice(PEOPLE / 2), (email) => joinWaitlist(shop, productId, {}, email), 500);
  await planDrop(shop, opensAt, { announcement: { text: 'Soon.', withEarlyLink: false } }, act);

  let slowestOrderMail = 0;
  // The runs are deliberately offset from the release time, since Netlify's schedule might not line up with it.
  for (let due = opensAt - 71 * MINUTE; due < opensAt + RUN_EVERY; due += RUN_EVERY) {
    await sleep(due - Date.now());
    const run = runHousekeeping(world.shop(), {
      windDown: abortAfter(START_NOTHING_AFTER_MS),
      stop: abortAfter(STOP_MS),
    });
    const shopper = Math.round(due / MINUTE) % 0xffff;
    await tryToBuy(world, shopper, { item: { productId: otherId } });
    const orderedAt = Date.now();
    await Promise.all([run, world.settled()]);
    const confirmedAt = world.mails.find(({ to }) => to === `shopper${shopper}@example.com`)?.at ?? Infinity;
    slowestOrderMail = Math.max(slowestOrderMail, confirmedAt - orderedAt);
  }

  const mails = world.mails.filter(({ to }) => to.startsWith('fan'));
  const minutesBefore = mails.map(({ at }) => (opensAt - at) / MINUTE);
  const [first, last] = [Math.max(...minutesBefore), Math.min(...minutesBefore)];
  const reached = new Set(mails.map(({ to }) => to)).size;
  return {
    title: `Crowd: a drop's mail to ${PEOPLE} people, at 300 ms a mail`,
    figures: {
      mails: `${mails.length}, to ${reached} people`,
      'minutes before the release': `${Math.round(first)} to ${Math.round(last)}`,
      "slowest order's mail meanwhile": seconds(slowestOrderMail),
    },
    faults: broken({
      'each must get one': mails.length === PEOPLE && reached === PEOPLE,
      'all must come in the hour before': first <= 60 && last > 0,
    }),
  };
}
