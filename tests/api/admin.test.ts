import { expect, test } from 'vitest';
import { api } from '../../src/server/api/app.ts';
import { IDS } from '../support/fixture-catalogue.ts';
import { openTestShop } from '../support/test-shop.ts';

const MESSAGE = { name: 'Ana', email: 'ana@example.com', subject: 'Hem', message: 'How long?' };

test('every admin route refuses a missing or wrong password', async () => {
  const t = await openTestShop();
  const routes = api.routes.filter(({ method, path }) => path.startsWith('/api/admin') && method !== 'ALL');
  expect(routes.length).toBeGreaterThan(15);
  for (const { method, path } of routes) {
    for (const headers of [{}, { Authorization: 'Bearer wrong' }]) {
      const { status } = await t
        .shopper(headers)
        .call(method, path.replace(/:\w+/g, '1'), method === 'GET' ? undefined : {});
      expect([method, path, status]).toEqual([method, path, 401]);
    }
  }
});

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
