import { expect, test } from 'vitest';
import { api } from '../../src/server/api/app.ts';
import { applyErasure, planErasure } from '../../src/server/erasure/erase.ts';
import { documents } from '../../src/server/storage/documents.ts';
import { addUpHits, countHit } from '../../src/server/traffic/hits.ts';
import { queueEvent } from '../../src/server/webhook/events.ts';
import { backUp } from '../support/backups.ts';
import { askToJoin } from '../support/list.ts';
import { hire } from '../support/team.ts';
import { callEveryRoute } from './next-day.ts';
import { tradeForDays } from './past-trade.ts';
import { openShopOn, RELEASES, reopen, STRIPE_JOURNALS, writeRecord } from './record.ts';

const release = process.env.RECORD_RELEASE ?? RELEASES.at(-1);

/** These exist only while a call is running. */
const SHORT_LIVED = ['scratch', 'unfinishedBackup'];
/** This needs a second page of 250 orders. */
const ONLY_IN_LARGE_SHOPS = ['orderSearch'];

async function removePeople(t) {
  const { mailDown } = t.faults;
  t.faults.mailDown = false;
  const { id } = await hire(t, { name: 'Lee', email: 'lee@example.com', role: 'packer' });
  await t.staff().call('DELETE', `/api/admin/staff/${id}`);
  await t.shopper().post(`/api/unsubscribe/${await askToJoin(t, 'gone@example.com')}`);
  await applyErasure(t.shop(), await planErasure(t.shop(), 'gone@example.com'));
  t.faults.mailDown = mailDown;
}

/** One visit that has been added up and one that waits, and an event for a webhook that has since been removed. */
async function runCampaign(t) {
  const webhook = { url: 'https://hooks.example.com', secret: 'whsec_' };
  const event = { id: 'left-1', type: 'subscriber.left', at: t.now, email: 'old@example.com', data: {} };
  await countHit(t.shop(), 'visit', { name: 'instagram', medium: 'story', campaign: 'spring' });
  await addUpHits(t.shop(), new AbortController().signal);
  await countHit(t.shop(), 'bag', null);
  await queueEvent({ ...t.shop(), settings: { ...t.settings, webhook } }, event);
}

test('a record made today would hold every kind of document, and a good answer from every route', async () => {
  const t = await openShopOn(release);
  const past = await tradeForDays(t);
  await removePeople(t);
  await backUp(t);
  await runCampaign(t);
  const listed = [...(await t.blobs().list('safe/')), ...(await t.blobs().list(''))];
  const entries = await Promise.all(
    listed.map(async ({ key }) => ({ key, text: (await t.blobs().get(key)).text })),
  );
  const outside = {
    now: t.now,
    stripe: Object.fromEntries(STRIPE_JOURNALS.map((name) => [name, t.stripe[name].all()])),
    cookies: Object.fromEntries(
      Object.entries(past.browsers).map(([name, { cookies }]) => [name, Object.fromEntries(cookies)]),
    ),
  };

  const { call } = await reopen(release, { entries, outside }, true);
  const calls = [];
  await callEveryRoute(async (request) => {
    const answer = await call(request);
    calls.push({ request, answer });
    return answer.body;
  }, past);

  const isStored = (kind) => entries.some(({ key }) => key === kind.key || key.startsWith(kind.prefix));
  expect(Object.keys(documents).filter((name) => !isStored(documents[name]))).toEqual([
    ...ONLY_IN_LARGE_SHOPS,
    ...SHORT_LIVED,
  ]);
  const answered = calls
    .filter(({ answer }) => answer.status < 400)
    .map(({ request }) => `${request.method} ${request.path.split('?')[0]}`);
  const unanswered = api.routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => `${method} ${path}`)
    .filter((route) => !answered.some((each) => each.match(`^${route.replace(/:\w+/g, '[^/]+')}$`)));
  expect(unanswered).toEqual([]);

  if (process.env.RECORD_RELEASE) await writeRecord(release, { entries, outside, calls });
});
