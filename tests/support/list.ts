import { succeeded } from './shopper.ts';

/** Signs up, and gives the key in the mailed link. */
export async function askToJoin(t, email = 'fan@example.com') {
  t.env.SMTP_URL = t.relayUrl;
  succeeded(await t.shopper().post('/api/subscribe', { email }));
  return /confirm=(\S+)/.exec((await t.mailTo(email)).at(-1).text)[1];
}

export async function joinList(t, email) {
  const key = await askToJoin(t, email);
  succeeded(await t.shopper().call('PUT', `/api/subscribe/${key}`, {}));
  return key;
}
