import { vi } from 'vitest';
import { succeeded } from './shopper.ts';

/** Signs up, and gives the key in the mailed link. */
export async function askToJoin(shopper, email = 'fan@example.com') {
  succeeded(await shopper.post('/api/subscribe', { email }));
  const keyInMail = async () =>
    /confirm=(\S+)/.exec(
      (await shopper.get('/__sandbox/state')).mail.findLast(({ to }) => to === email).text,
    )[1];
  return vi.waitFor(keyInMail, { timeout: 60_000 });
}

export async function joinList(t, email) {
  const key = await askToJoin(t.shopper(), email);
  succeeded(await t.shopper().call('PUT', `/api/subscribe/${key}`));
  return key;
}
