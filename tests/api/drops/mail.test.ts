import { expect, test } from 'vitest';
import { settings } from '../../../src/catalogue/settings.ts';
import { mailDrops } from '../../../src/server/drops/mail.ts';
import { ZOE } from '../../support/customer.ts';
import { fixtureProducts, IDS } from '../../support/fixture-catalogue.ts';
import { joinList } from '../../support/list.ts';
import { succeeded } from '../../support/shopper.ts';
import { NEW_PRODUCT, photo } from '../../support/staff-edits.ts';
import { openTestShop } from '../../support/test-shop.ts';

const PEOPLE = 90;

async function withDrop(overrides = {}) {
  const t = await openTestShop({
    products: fixtureProducts({ cap: { releaseAt: '2026-03-02T11:20' }, ...overrides }),
  });
  const drop = async () => (await t.staff().get('/api/admin/drops')).drops[0];
  const plan = async (change) =>
    succeeded(await t.staff().call('PATCH', `/api/admin/drops/${(await drop()).opensAt}`, change));
  return { t, drop, plan };
}

async function announced() {
  const { t, drop, plan } = await withDrop();
  await t.staff().post('/api/admin/subscribers', {
    emails: Array.from({ length: PEOPLE }, (_, n) => `fan${n}@example.com`),
  });
  await plan({ announcement: { text: 'Soon.' } });
  await t.settled();
  const reached = () =>
    t.mail
      .caught()
      .map(({ to }) => to)
      .filter((to) => to.startsWith('fan'));
  return { t, drop, reached };
}

test.each([14, 4])(
  'through a relay that takes %i mails a second, everyone gets one, and an order is confirmed meanwhile',
  async (rate) => {
    const { t, drop, reached } = await announced();
    const second = { at: 0, taken: 0 };
    t.mail.limitBy(() => {
      if (second.at !== t.now) Object.assign(second, { at: t.now, taken: 0 });
      return ++second.taken <= rate;
    });
    Object.assign(second, { at: t.now, taken: rate });
    await t.shopper().buy(IDS.tee);
    await t.settled();
    await mailDrops(t.shop());

    expect([reached().length, new Set(reached()).size]).toEqual([PEOPLE, PEOPLE]);
    expect(await drop()).toMatchObject({ told: PEOPLE, recipients: PEOPLE });
    expect(await t.mailTo(ZOE.email)).toHaveLength(1);
  },
);

test('a run that is killed loses no mail, and no second run starts beside a live one', async () => {
  const { t, reached } = await announced();
  const shop = t.shop();
  const killed = Promise.withResolvers();
  let sent = 0;
  const sendMail = (...mail) => (++sent <= 30 ? shop.sendMail(...mail) : new Promise(killed.resolve));
  void mailDrops({ ...shop, sendMail });
  await killed.promise;
  await t.runHousekeeping();
  await t.settled();
  expect(reached()).toHaveLength(30);
  t.wait(5);
  await t.runHousekeeping();
  await t.settled();
  expect([reached().length, new Set(reached()).size]).toEqual([PEOPLE, PEOPLE]);
});

test('the owner is told if the release comes before the mail has gone', async () => {
  const { t } = await announced();
  t.faults.mailDown = true;
  await mailDrops(t.shop());
  t.faults.mailDown = false;
  t.wait(60);
  await t.runHousekeeping();
  expect(await t.subjectsTo(settings.contact.email)).toContain(
    `Only 0 of ${PEOPLE} people were e-mailed about the drop`,
  );
});

test('an early link follows its drop, in a cookie that the server sets', async () => {
  const { t, drop, plan } = await withDrop();
  await plan({ earlyMinutes: 5 });
  const pass = new URL((await drop()).earlyLink).searchParams.get('early');
  await t.staff().post('/api/admin/drops', { productIds: [IDS.pin], releaseAt: '2026-03-02T11:20' });
  await plan({ earlyMinutes: 1440, announcement: { text: 'Soon.', withEarlyLink: true } });
  const fan = t.shopper();
  expect((await fan.get(`/api/bag?pass=${pass}`)).pass).toMatchObject({
    earlyMinutes: 1440,
    productIds: [IDS.cap, IDS.pin],
  });
  expect((await fan.add(IDS.pin)).status).toBe(200);
  await joinList(t, 'fan@example.com');
  await t.runHousekeeping();
  expect((await t.mailTo('fan@example.com')).at(-1).text).toContain('24 hours early');
});

test('Drops says that the mail waits for a product that is not published', async () => {
  const { t, drop } = await withDrop();
  await t.staff().post('/api/admin/products', { product: { ...NEW_PRODUCT, releaseAt: '2026-03-02T11:20' } });
  expect((await drop()).unpublished).toEqual(['Scarf']);
});

test('the unsubscribe address opens its page, and whoever left can sign up again that day', async () => {
  const t = await openTestShop();
  const key = await joinList(t, 'fan@example.com');
  expect((await t.shopper().call('GET', `/api/unsubscribe/${key}`)).headers.get('Location')).toBe(
    `/subscription?leave=${key}`,
  );
  expect((await t.staff().get('/api/admin/drops')).subscribers).toBe(1);
  await t.shopper().post(`/api/unsubscribe/${key}`);
  expect((await t.staff().get('/api/admin/drops')).subscribers).toBe(0);
  await t.shopper().post('/api/subscribe', { email: 'fan@example.com' });
  expect(await t.mailTo('fan@example.com')).toHaveLength(2);
});

test("an announcement has the owner's subject and picture, and can be tried without reaching the list", async () => {
  const { t, drop, plan } = await withDrop();
  await t.staff().post('/api/admin/subscribers', { emails: ['fan@example.com'] });
  const { src } = (await t.staff().post('/api/admin/photos', { jpeg: await photo() })).body;
  const announcement = { text: '<b>Soon</b>', subject: 'Drop 12\nBcc: x', picture: src };

  for (const trial of ['preview', 'send', 'send']) await plan({ announcement, trial });
  const [test, ...others] = await t.mailTo(settings.contact.email);
  expect([test.subject, others, (await drop()).announcement]).toEqual(['Test: Drop 12 Bcc: x', [], null]);
  expect(test.html).toContain('&lt;b&gt;Soon');
  const [, name] = test.html.match(/src="[^"]*\/pictures\/uploads\/([^"]+)"/);
  expect((await t.shopper().call('GET', `/api/photos/${name}`)).status).toBe(200);

  await plan({ announcement });
  t.wait(19);
  await mailDrops(t.shop());
  expect((await t.mailTo('fan@example.com')).map(({ subject }) => subject)).toEqual(['Drop 12 Bcc: x']);
});

test("an announcement's preview leaves out a hidden product, as the real e-mail does", async () => {
  const { t, drop } = await withDrop({ tee: { releaseAt: '2026-03-02T11:20', hidden: true } });
  const { opensAt } = await drop();
  const change = { announcement: { text: 'Soon.' }, trial: 'preview' };
  const { body } = await t.staff().call('PATCH', `/api/admin/drops/${opensAt}`, change);
  expect(body.mail.subject).toMatch(/^Cap opens/);
});
