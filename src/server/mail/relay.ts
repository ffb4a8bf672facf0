import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';

/** For mail that skips the outbox, and so goes now or not at all. */
export async function requireRelay(shop: Shop, advice: string): Promise<void> {
  const message = `We cannot send e-mail just now. ${advice}`;
  if (!shop.config.smtpUrl) throw new Refusal('not_configured', message);
  await shop.checkMail().catch((cause: unknown) => {
    throw new Refusal('unavailable', message, { cause, retryAfterSeconds: 60 });
  });
}
