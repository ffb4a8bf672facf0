import { expect, test } from 'vitest';
import { reasonIn } from '../../../tools/snapshot/failure.ts';
import { takeSnapshot } from '../../../tools/snapshot/take.ts';
import { openTestShop, ORIGIN } from '../../support/test-shop.ts';

async function openSite(rebuilds = {}) {
  const t = await openTestShop({ env: { BUILD_HOOK_URL: `${ORIGIN}/hook` } });
  t.settings = { ...t.settings, rebuilds: { automatic: true, perMonth: 10, ...rebuilds } };
  const site = {
    t,
    hookCalls: 0,
    hookStatus: 200,
    built: { changes: 0, builtAt: 0 },
    save: () => t.staff().call('PATCH', '/api/admin/products/1/inventory', { inventory: { M: 4 } }),
    status: () => t.staff().get('/api/admin/publish').finally(t.settled),
    later: (minutes) => (t.wait(minutes), Promise.all([t.runHousekeeping(), t.runHousekeeping()])),
    finishBuild: async () =>
      (site.built = { changes: (await takeSnapshot(t.shop().store)).changes, builtAt: t.now }),
  };
  t.site = ({ method }) =>
    method === 'GET'
      ? Response.json(site.built)
      : (site.hookCalls++, new Response(null, { status: site.hookStatus }));
  return site;
}

test('ten saves in a row make one build, two minutes after the last', async () => {
  const site = await openSite();
  expect((await site.status()).state).toBe('current');
  for (let count = 0; count < 10; count++) {
    await site.save();
    await site.later(1.9);
  }
  expect([site.hookCalls, (await site.status()).state]).toEqual([0, 'waiting']);
  await site.later(0.2);
  await site.later(5);
  expect([site.hookCalls, (await site.status()).state]).toEqual([1, 'building']);
  await site.finishBuild();
  expect(await site.status()).toMatchObject({ state: 'current', automaticLeft: 9 });
});

test('a build that never appears is overdue, and a save made during a build is still waiting after it', async () => {
  const site = await openSite();
  await site.t.staff().post('/api/admin/publish');
  await site.later(11);
  expect((await site.status()).state).toBe('overdue');
  await site.finishBuild();
  await site.save();
  expect((await site.status()).state).toBe('waiting');
});

test('a failed hook fails no save, shows as failed, and is tried again at no further cost', async () => {
  const site = await openSite();
  site.hookStatus = 500;
  await site.save();
  await site.later(2);
  expect((await site.status()).state).toBe('failed');
  expect((await site.save()).status).toBe(200);
  site.hookStatus = 200;
  await site.later(2);
  expect(await site.status()).toMatchObject({ state: 'building', automaticLeft: 9 });
  expect(site.hookCalls).toBe(2);
});

test('automatic rebuilds stop at the monthly cap and start again next month', async () => {
  const site = await openSite({ perMonth: 1 });
  for (let count = 0; count < 2; count++) {
    await site.finishBuild();
    await site.save();
    await site.later(3);
  }
  expect([site.hookCalls, (await site.status()).obstacle]).toEqual([1, 'capped']);
  await site.later(31 * 24 * 60);
  expect(site.hookCalls).toBe(2);
});

test('with automatic rebuilds off, only Publish Now builds', async () => {
  const site = await openSite({ automatic: false });
  await site.save();
  await site.later(60);
  expect(site.hookCalls).toBe(0);
  expect((await site.t.staff().call('POST', '/api/admin/publish')).body.state).toBe('building');
  expect(site.hookCalls).toBe(1);
});

test('a deploy that already has the saves makes a rebuild needless', async () => {
  const site = await openSite();
  await site.save();
  await site.finishBuild();
  await site.later(5);
  expect(site.hookCalls).toBe(0);
});

test('a timed sale that passes is a change waiting, and is built', async () => {
  const site = await openSite();
  site.built.staleAt = site.t.now + 60_000;
  expect((await site.status()).state).toBe('current');
  site.t.wait(1);
  site.t.settings.rebuilds.automatic = false;
  expect((await site.status()).state).toBe('waiting');
  site.t.settings.rebuilds.automatic = true;
  await site.later(5);
  expect(site.hookCalls).toBe(1);
});

test('a product without a page is a change waiting, and a double press of Publish is one build', async () => {
  const site = await openSite({ automatic: false });
  site.built.productIds = [1];
  expect((await site.status()).state).toBe('waiting');
  await Promise.all([1, 2].map(() => site.t.staff().post('/api/admin/publish')));
  expect(site.hookCalls).toBe(1);
});

test('a build that fails says why, until another has been asked for', async () => {
  const site = await openSite();
  await site.t.staff().post('/api/admin/publish');
  const output =
    '12:00:01 [build] Building\n12:00:02 [ERROR] [build] The logo is lost.\n  Stack trace:\n    at x';
  await site.t
    .staff()
    .post(`/api/admin/publish?${new URLSearchParams({ failed: 1, reason: reasonIn(output) })}`);
  expect(await site.status()).toMatchObject({ state: 'broken', reason: 'The logo is lost.' });
  await site.t.staff().post('/api/admin/publish');
  expect([site.hookCalls, (await site.status()).state]).toEqual([2, 'building']);
});
