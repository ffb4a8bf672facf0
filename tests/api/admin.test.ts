import { expect, test } from 'vitest';
import { IDS } from '../support/fixture-catalogue.ts';
import { BUSINESS, TEN_SHOES } from '../support/sent-quote.ts';
import { hire, PAT } from '../support/team.ts';
import { openTestShop } from '../support/test-shop.ts';

const MESSAGE = { name: 'Ana', email: 'ana@example.com', subject: 'Hem', message: 'How long?' };

test('a message leaves the inbox when it is handled, and is still there to read', async () => {
  const t = await openTestShop();
  await t.shopper().post('/api/contact', MESSAGE);
  const [{ id }] = (await t.staff().get('/api/admin/messages')).messages;
  await t.staff().call('PATCH', `/api/admin/messages/${id}`, { handled: true });
  expect((await t.staff().get('/api/admin/messages')).total).toBe(0);
  expect((await t.staff().get('/api/admin/messages?handled=true')).messages).toMatchObject([MESSAGE]);
});

test('a review is hidden only with a listed reason, which is kept, and then counts for nothing', async () => {
  const t = await openTestShop();
  const review = { customerName: 'Ana', rating: 1, title: 'Call me', comment: 'My number is 555-0100.' };
  const { id } = (await t.shopper().post(`/api/products/${IDS.cap}/reviews`, review)).body;
  const hide = (hiddenBecause) => t.staff().call('PATCH', `/api/admin/reviews/${id}`, { hiddenBecause });
  expect((await hide('Low rating')).status).toBe(400);
  await hide('Personal details');
  expect(await t.shopper().get(`/api/products/${IDS.cap}/reviews`)).toEqual([]);
  expect(await t.shopper().get(`/api/live?ids=${IDS.cap}`)).toMatchObject([{ rating: { totalReviews: 0 } }]);
  expect((await t.staff().get('/api/admin/reviews')).reviews).toMatchObject([
    { productName: 'Cap', hiddenBecause: 'Personal details' },
  ]);
  await hide(null);
  expect(await t.shopper().get(`/api/products/${IDS.cap}/reviews`)).toHaveLength(1);
});

test('mail that could not be sent is listed, and goes on Retry', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  await t.shopper().post('/api/contact', MESSAGE);
  await t.settled();
  const [{ id, reason }] = await t.staff().get('/api/admin/mail');
  expect(reason).toContain('Mail is down');
  t.faults.mailDown = false;
  expect((await t.staff().post(`/api/admin/mail/${id}/retry`)).body).toEqual({ sent: true });
  expect([await t.staff().get('/api/admin/mail'), t.mail.caught().length]).toEqual([[], 1]);
});

test('Today counts what waits, and shows a packer only their part of it', async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  t.wait(7 * 24 * 60);
  await t.shopper().buy(IDS.coat);
  await t.shopper().post('/api/contact', MESSAGE);
  await t.shopper().post('/api/bulk-quote', { businessInfo: BUSINESS, items: TEN_SHOES });
  await t
    .shopper()
    .post(`/api/products/${IDS.hoodie}/waitlist`, { email: MESSAGE.email, size: 'L', color: 'Navy' });

  const today = await t.staff().get('/api/admin/today');
  expect(today).toMatchObject({ toShip: 2, overdue: 1, quotes: 1, messages: 1, lowSizes: { count: 9 } });
  expect(today.lowSizes.first.slice(0, 2)).toMatchObject([
    { sku: 'H-NVY-L', waiting: 1 },
    { sku: 'H-BLK-S', left: 0 },
  ]);
  expect((await t.staff().get('/api/admin/orders?filter=overdue')).rows).toMatchObject([
    { number: 'PS-100001' },
  ]);
  expect(await (await hire(t, PAT)).get('/api/admin/today')).toEqual({
    ...today,
    quotes: 0,
    messages: 0,
    problems: today.problems.map(({ code }) => ({ code, detail: 'Please tell an owner.' })),
  });
});

test("the shop's mail links to the order, the quote and the inbox", async () => {
  const t = await openTestShop();
  await t.shopper().buy(IDS.cap);
  await t.shopper().post('/api/contact', MESSAGE);
  await t.shopper().post('/api/bulk-quote', { businessInfo: BUSINESS, items: TEN_SHOES });

  const links = (await t.mailTo(t.settings.contact.email)).map(({ text }) => text.match(/\/admin\S*/)[0]);
  expect(links.sort()).toEqual(['/admin/inbox', '/admin/orders/100001', '/admin/quotes/1001']);
});
