import { Refusal } from '../../domain/refusal.ts';
import type { Shop } from '../shop.ts';

/**
 * Throws a refusal that ends with `advice` unless the mail relay is set up and answering. Call this before
 * sending an e-mail that skips the outbox, since nothing will retry such an e-mail.
 */
export async function requireRelay(shop: Shop, advice: string): Promise<void> {
  const message = `We cannot send e-mail just now. ${advice}`;
  if (!shop.config.smtpUrl) throw new Refusal('not_configured', message);
  await shop.checkMail().catch((cause: unknown) => {
    throw new Refusal('unavailable', message, { cause, retryAfterSeconds: 60 });
  });
}
