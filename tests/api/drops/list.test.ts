import { expect, test } from 'vitest';
import { mailDrops } from '../../../src/server/drops/mail.ts';
import { IDS } from '../../support/fixture-catalogue.ts';
import { joinList } from '../../support/list.ts';
import { retryOn503, succeeded } from '../../support/shopper.ts';
import { openTestShop } from '../../support/test-shop.ts';

// The test shop's clock starts at 11:00 on March 2, 2026, in Denver.
const OPENS_AT = Date.parse('2026-03-02T20:00:00Z');
const FAN = 'fan@example.com';

const subscribers = async (t) =>
  (await t.staff().get('/api/admin/subscribers.csv')).match(/[\w+]+@[\w.]+/g) ?? [];
const plan = (t, change) => t.staff().call('PATCH', `/api/admin/drops/${OPENS_AT}`, change);
const upload = async (t, emails, preview = false) =>
  (await t.staff().post('/api/admin/subscribers', { emails, preview })).body;

async function shopWithDrop() {
  const t = await openTestShop();
  succeeded(
    await t
      .staff()
      .post('/api/admin/drops', { productIds: [IDS.cap, IDS.hoodie], releaseAt: '2026-03-02T13:00' }),
  );
  return t;
}

test('only those who confirm are on the list, and leaving is one POST that an import cannot undo', async () => {
  const t = await openTestShop();
  await t.shopper().post('/api/subscribe', { email: 'idle@example.com' });
  const key = await joinList(t, FAN);
  expect(await subscribers(t)).toEqual([FAN]);
  expect((await t.shopper().post(`/api/unsubscribe/${key.slice(0, -1)}x`)).status).toBe(404);

  const oneClick = () =>
    t
      .shopper({ 'Content-Type': 'application/x-www-form-urlencoded' })
      .post(`/api/unsubscribe/${key}`, 'List-Unsubscribe=One-Click');
  expect([(await oneClick()).status, (await oneClick()).status]).toEqual([200, 200]);
  expect(JSON.stringify(await t.stored('subscribers/'))).not.toContain(FAN);
  t.wait(2 * 24 * 60);
  await t.shopper().post('/api/subscribe', { email: FAN });
  expect(await upload(t, ['FAN@example.com', 'new@example.com'], true)).toEqual({
    added: 1,
    known: 0,
    left: 1,
  });
  expect(await subscribers(t)).toEqual([]);
  for (const added of [1, 0]) expect(await upload(t, [FAN, 'new@example.com'])).toMatchObject({ added });
  expect(await subscribers(t)).toEqual(['new@example.com']);
});

test('the form floods no mailbox, and answers a member as it does a stranger', async () => {
  const t = await openTestShop();
  for (let day = 0; day < 5; day++) {
    await Promise.all(
      [1, 2, 3].map((n) =>
        retryOn503(() => t.shopper().post('/api/subscribe', { email: `victim+${day}${n}@example.com` })),
      ),
    );
    t.wait(24 * 60);
  }
  await t.settled();
  expect(t.mail.caught()).toHaveLength(3);

  await joinList(t, FAN);
  const [member, stranger] = [
    await t.shopper().post('/api/subscribe', { email: FAN }),
    await t.shopper().post('/api/subscribe', { email: 'x@example.com' }),
  ];
  expect([member.status, member.body]).toEqual([stranger.status, stranger.body]);
  expect(await t.mailTo(FAN)).toHaveLength(1);
});

test('a drop is mailed once to each, before it opens, and its early link opens it sooner for its holder alone', async () => {
  const t = await shopWithDrop();
  await upload(t, [FAN]);
  for (const email of [FAN, 'asker@example.com'])
    for (const [id, size] of [[IDS.cap], [IDS.hoodie, 'L']])
      await t.shopper().post(`/api/products/${id}/waitlist`, { email, size });
  const { drops } = succeeded(
    await plan(t, { earlyMinutes: 15, announcement: { text: '<b>Soon</b>', withEarlyLink: true } }),
  );
  expect(drops[0].products[0]).toMatchObject({
    name: 'Hoodie',
    waiting: 2,
    sizes: expect.arrayContaining([{ size: 'L', color: 'Black', waiting: 2 }]),
  });

  await t.runHousekeeping();
  expect(t.mail.caught()).toEqual([]);
  t.now = OPENS_AT - 45 * 60_000;
  await Promise.all([t.runHousekeeping(), t.runHousekeeping()]);
  await t.runHousekeeping();
  const [[toFan, ...more], [toAsker, ...others]] = [await t.mailTo(FAN), await t.mailTo('asker@example.com')];
  expect([...more, ...others]).toEqual([]);
  expect(toFan).toMatchObject({
    subject: expect.stringContaining('opens Monday, March 2 at 1:00 PM MST'),
    html: expect.stringMatching(/&lt;b&gt;Soon.*100 Example St/s),
    headers: {
      'list-unsubscribe': expect.stringMatching(/^<http.*\/api\/unsubscribe\/[\w-]+>$/),
      'list-unsubscribe-post': 'List-Unsubscribe=One-Click',
    },
  });
  expect(toAsker.text).not.toContain('early');

  const [early, forger] = [t.shopper(), t.shopper()];
  const pass = /early=([\w.]+)/.exec(toFan.text)[1];
  early.cookies.set('early', pass);
  forger.cookies.set('early', `x${pass}`);
  expect((await early.add(IDS.cap)).body.code).toBe('not_released');
  t.wait(30);
  expect((await forger.add(IDS.cap)).body.code).toBe('not_released');
  expect(await early.get(`/api/live?ids=${IDS.cap}`)).toMatchObject([{ opensAt: OPENS_AT }]);
  expect((await early.buy(IDS.cap)).status).toBe('Processing');
});

test('mail that a dead relay kept back goes when it returns, but never after the release', async () => {
  for (const [minutesLater, mails] of [
    [10, 2],
    [30 * 24 * 60, 0],
  ]) {
    const t = await shopWithDrop();
    await upload(t, [FAN]);
    await t.shopper().post(`/api/products/${IDS.cap}/waitlist`, { email: 'asker@example.com' });
    await plan(t, { announcement: { text: 'Soon' } });
    t.now = OPENS_AT - 20 * 60_000;
    t.faults.mailDown = true;
    await t.runHousekeeping();
    t.faults.mailDown = false;
    t.wait(minutesLater);
    await t.runHousekeeping();
    expect(t.mail.caught().filter(({ to }) => to !== t.settings.contact.email)).toHaveLength(mails);
    t.wait(60);
    await t.runHousekeeping();
    expect({
      ...(await t.stored('waitlist/')),
      ...(await t.stored('told/')),
      ...(await t.stored('drop-plans')),
    }).toEqual({ 'drop-plans': [] });
  }
});

test("an order's waiting mail goes before a drop's", async () => {
  const t = await shopWithDrop();
  await upload(t, [FAN]);
  await plan(t, { announcement: { text: 'Soon' } });
  t.now = OPENS_AT - 20 * 60_000;
  t.faults.mailDown = true;
  await t.shopper().buy(IDS.tee);
  await t.settled();
  t.faults.mailDown = false;
  await t.runHousekeeping();
  expect(t.mail.caught().map(({ to }) => to === FAN)).toEqual([false, false, true]);
});

test('an address that is turned away holds up no other, and a relay that refuses the shop loses nobody', async () => {
  const t = await shopWithDrop();
  await upload(
    t,
    Array.from({ length: 45 }, (_, n) => `fan${n}@example.com`),
  );
  await plan(t, { announcement: { text: 'Soon' } });
  t.now = OPENS_AT - 20 * 60_000;
  const sent = [];
  async function runWith(refusalFor) {
    async function sendMail(_id, { to }) {
      if (refusalFor(to))
        throw Object.assign(new Error('Refused'), { command: 'RCPT TO', response: refusalFor(to) });
      sent.push(to);
    }
    await mailDrops({ ...t.shop(), sendMail }, new AbortController().signal);
    return sent.length;
  }
  expect(await runWith(() => '554 5.7.1 Relay access denied')).toBe(0);
  expect(
    await runWith(
      (to) => ({ 'fan0@example.com': '450 4.1.2 Later', 'fan1@example.com': '550 5.1.1 Unknown' })[to],
    ),
  ).toBe(43);
  expect(await runWith(() => undefined)).toBe(44);
});

test('a plan follows its drop as products leave, join and move, and is never shared', async () => {
  const t = await shopWithDrop();
  const release = (productIds, releaseAt) => t.staff().post('/api/admin/drops', { productIds, releaseAt });
  await plan(t, { earlyMinutes: 10, announcement: { text: 'First' } });
  await release([IDS.hoodie], '2026-03-09T13:00');
  await release([IDS.cap, IDS.pin], '2026-03-03T13:00');
  await release([IDS.tee], '2026-03-02T13:00');
  const { drops } = succeeded(await plan(t, { announcement: { text: 'Second' } }));
  expect(drops.map(({ announcement }) => announcement?.text)).toEqual(['Second', 'First', undefined]);
  expect((await t.stored('drop-plans'))['drop-plans']).toMatchObject([
    { id: OPENS_AT, productIds: [IDS.cap, IDS.pin].sort() },
    { id: OPENS_AT + 1 },
  ]);
});
