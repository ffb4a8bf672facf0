import { succeeded } from './shopper.ts';

export const PAT = { name: 'Pat', email: 'pat@example.com', role: 'packer' };
export const SAM = { name: 'Sam', email: 'sam@example.com', role: 'support' };
export const OLIVE = { name: 'Olive', email: 'olive@example.com', role: 'owner' };

export async function lastKeyFor(t, email) {
  return (await t.mailTo(email)).at(-1).text.match(/key=(\w+)/)[1];
}

/** Invites someone, and gives their browser once it is signed in. */
export async function hire(t, person) {
  const { id } = succeeded(await t.staff().post('/api/admin/staff', person));
  const browser = t.shopper();
  succeeded(await browser.post('/api/admin/sign-in', { key: await lastKeyFor(t, person.email) }));
  return { ...browser, id };
}
