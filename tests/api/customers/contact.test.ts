import { expect, test } from 'vitest';
import { IDS } from '../../support/fixture-catalogue.ts';
import { openTestShop } from '../../support/test-shop.ts';
import { failingWrites } from '../../support/network.ts';

const MESSAGE = {
  name: '=1+1',
  email: 'ana@example.com',
  subject: 'Sizing\r\nBcc: other@example.com',
  message: 'Is <b>M</b> roomy?',
};

test('a message is mailed once to the shop, as plain text, with the visitor in Reply-To', async () => {
  const t = await openTestShop();
  await t.shopper().post('/api/contact', MESSAGE);
  await t.shopper().post('/api/contact', MESSAGE);
  expect(await t.mailTo(t.settings.contact.email)).toMatchObject([
    {
      replyTo: 'ana@example.com',
      subject: 'Contact form: Sizing Bcc: other@example.com',
      html: expect.stringContaining('Is &lt;b&gt;M&lt;/b&gt; roomy?'),
    },
  ]);
  expect(t.mail.caught()).toHaveLength(1);
});

test('a message is kept while mail is down, and sent when it is back', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  expect((await t.shopper().post('/api/contact', MESSAGE)).status).toBe(200);
  expect(await t.mailTo(t.settings.contact.email)).toEqual([]);
  expect(Object.values(await t.stored('messages/'))).toMatchObject([{ message: MESSAGE.message }]);
  t.faults.mailDown = false;
  await t.runHousekeeping();
  expect(await t.mailTo(t.settings.contact.email)).toHaveLength(1);
});

test('someone waiting for a size and colour gets one mail when that returns, and their address is deleted', async () => {
  const t = await openTestShop();
  const join = (options) =>
    t.shopper().post(`/api/products/${IDS.hoodie}/waitlist`, { email: 'ana@example.com', ...options });
  const restock = (color, inventory) =>
    t.staff().call('PATCH', `/api/admin/products/${IDS.hoodie}/inventory`, { color, inventory });
  expect((await join({ size: 'L', color: 'Black' })).body.code).toBe('in_stock');
  await join({ size: 'L', color: 'Navy' });
  await join({ size: 'L', color: 'Navy' });

  await restock('Black', { L: 9 });
  await restock('Navy', { M: 9 });
  expect(await t.mailTo('ana@example.com')).toEqual([]);

  await restock('Navy', { L: 1 });
  await t.settled();
  expect(await t.mailTo('ana@example.com')).toMatchObject([
    { text: expect.stringContaining('/product/1?size=L&color=Navy') },
  ]);
  await t.runHousekeeping();
  expect(await t.mailTo('ana@example.com')).toHaveLength(1);
  expect(JSON.stringify(await t.stored())).not.toContain('ana@example.com');
});

test('sixty messages of one day are all reached, newest first', async () => {
  const t = await openTestShop();
  const subjects = Array.from({ length: 60 }, (_, index) => `Question ${index}`);
  t.env.SMTP_URL = '';
  for (const subject of subjects) {
    t.wait(1);
    await t
      .shopper()
      .post('/api/contact', { name: 'Ana', email: 'ana@example.com', subject, message: 'Hello?' });
  }
  const first = await t.staff().get('/api/admin/messages');
  const second = await t.staff().get(`/api/admin/messages?from=${first.next}`);
  expect([...first.messages, ...second.messages].map(({ subject }) => subject)).toEqual(
    subjects.toReversed(),
  );
  expect(second.next).toBeNull();
});

test('a message that could not be stored is taken when it comes again reworded, and a repeat after midnight is the same', async () => {
  const t = await openTestShop();
  const send = (message) =>
    t.shopper().post('/api/contact', {
      id: 'message-one',
      name: 'Ana',
      email: 'ana@example.com',
      subject: 'Hem',
      message,
    });
  expect((await failingWrites(t, '/messages/', () => send('Where is my ordr?'))).status).toBe(503);
  expect((await send('Where is my order?')).status).toBe(200);
  t.wait(24 * 60);
  expect((await send('Where is my order?')).status).toBe(200);
  expect(Object.values(await t.stored('messages/'))).toMatchObject([{ message: 'Where is my order?' }]);
});
