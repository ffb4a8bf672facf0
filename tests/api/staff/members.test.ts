import { expect, test } from 'vitest';
import { succeeded } from '../../support/shopper.ts';
import { hire, lastKeyFor, OLIVE, PAT } from '../../support/team.ts';
import { openTestShop } from '../../support/test-shop.ts';

const signIn = (browser, body) => browser.post('/api/admin/sign-in', body);

test('a link gives an HttpOnly cookie for thirty days, and neither is stored', async () => {
  const t = await openTestShop();
  await t.staff().post('/api/admin/staff', PAT);
  const key = await lastKeyFor(t, PAT.email);
  const browser = t.shopper();

  const { headers } = await signIn(browser, { key });
  expect(headers.get('Set-Cookie')).toMatch(/Max-Age=2592000; Path=\/api\/admin; HttpOnly; SameSite=Strict/);
  expect(await browser.get('/api/admin/session')).toMatchObject({ name: 'Pat', role: 'packer' });
  expect(JSON.stringify(await t.stored())).not.toMatch(new RegExp(`${key}|${browser.cookies.get('staff')}`));
});

test('an invitation or a sign-in that is sent again makes one mail and one session, and a link has one winner', async () => {
  const t = await openTestShop();
  const invite = async () => (await t.staff().post('/api/admin/staff', { ...PAT, id: 'invite-one' })).body;
  expect(await invite()).toEqual(await invite());
  expect(await t.mailTo(PAT.email)).toHaveLength(1);

  const key = await lastKeyFor(t, PAT.email);
  const ids = ['sign-in-one', 'sign-in-two'];
  const statuses = await Promise.all(ids.map(async (id) => (await signIn(t.shopper(), { key, id })).status));
  expect(statuses.toSorted()).toEqual([200, 401]);
  expect((await signIn(t.shopper(), { key, id: ids[statuses.indexOf(200)] })).status).toBe(200);
  expect((await t.stored('staff')).staff.members).toMatchObject([{ sessions: [{}] }]);
});

test('members can ask for a link themselves, five at a time, and a stranger gets the same answer', async () => {
  const t = await openTestShop();
  await hire(t, PAT);
  const ask = async (email) => ({ ...(await signIn(t.shopper(), { email })), headers: await t.settled() });

  expect(await ask('PAT@example.com')).toEqual(await ask('nobody@example.com'));
  succeeded(await signIn(t.shopper(), { key: await lastKeyFor(t, PAT.email) }));
  for (let tries = 0; tries < 7; tries++) await ask(PAT.email);
  expect(t.mail.caught().map(({ to }) => to)).toEqual(Array(7).fill(PAT.email));
});

test('inviting an address again changes its role at once, and a name is given only once', async () => {
  const t = await openTestShop();
  const olive = await hire(t, OLIVE);
  await t.staff().post('/api/admin/staff', { ...OLIVE, email: 'Olive@Example.com', role: 'packer' });

  expect((await olive.call('GET', '/api/admin/staff')).body.code).toBe('owners_only');
  expect((await t.staff().post('/api/admin/staff', { ...PAT, name: 'olive' })).body.fields).toHaveProperty(
    'name',
  );
  expect(await t.staff().get('/api/admin/staff')).toHaveLength(1);
});

test('while mail is down, nobody is invited and the owner is told', async () => {
  const t = await openTestShop();
  t.faults.mailDown = true;
  expect(await t.staff().post('/api/admin/staff', PAT)).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining('Nobody was invited') },
  });
  expect(await t.staff().get('/api/admin/staff')).toEqual([]);
});

test('a new password leaves members signed in', async () => {
  const t = await openTestShop();
  const pat = await hire(t, PAT);
  t.env.ADMIN_PASSWORD = 'another';
  expect((await pat.call('GET', '/api/admin/session')).status).toBe(200);
});

test('sending a link again, from a page that is out of date, undoes no change of role and no removal', async () => {
  const t = await openTestShop();
  const olive = await hire(t, OLIVE);
  const sendAgain = () => t.staff().post('/api/admin/staff', { ...OLIVE, again: true });
  await t.staff().post('/api/admin/staff', { ...OLIVE, role: 'packer' });
  expect((await sendAgain()).status).toBe(200);
  expect((await olive.get('/api/admin/session')).role).toBe('packer');

  await t.staff().call('DELETE', `/api/admin/staff/${olive.id}`);
  expect((await sendAgain()).status).toBe(404);
});

test('a member is changed with no mail, unless a colleague has changed or removed them', async () => {
  const t = await openTestShop();
  const { id } = await hire(t, PAT);
  const edit = async (fields) =>
    (
      await t.staff().post('/api/admin/staff', {
        ...PAT,
        was: { name: PAT.name, role: 'packer' },
        sendsLink: false,
        ...fields,
      })
    ).status;
  expect([
    await edit({ role: 'owner' }),
    await edit({ role: 'owner' }),
    await edit({ name: 'Patricia' }),
  ]).toEqual([200, 200, 409]);
  expect(await t.mailTo(PAT.email)).toHaveLength(1);
  await t.staff().call('DELETE', `/api/admin/staff/${id}`);
  expect(await edit({ was: undefined })).toBe(404);
});
