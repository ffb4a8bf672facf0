import { MINUTE } from '../dates.ts';

/**
 * What an early-access link to a drop carries. Pages use every field to show the products as on sale, but the
 * server trusts only the secret `key`.
 */
export interface EarlyAccessPass {
  key: string;
  earlyMinutes: number;
  productIds: number[];
}

/** Encodes a pass for a link, as "key.minutes.id.id". `readPass` decodes it. */
export function passText({ key, earlyMinutes, productIds }: EarlyAccessPass): string {
  return [key, earlyMinutes, ...productIds].join('.');
}

export const PASS_FORM = /^\w+(\.\d+)+$/;

export function readPass(text = ''): EarlyAccessPass | null {
  if (!PASS_FORM.test(text)) return null;
  const [key = '', minutes, ...ids] = text.split('.');
  return { key, earlyMinutes: Number(minutes), productIds: ids.map(Number) };
}

/**
 * When a product goes on sale to a shopper with this pass, or with none. Null if it is on sale to them
 * already.
 */
export function releaseTimeFor(
  { id, opensAt }: { id: number; opensAt: number | null },
  pass: EarlyAccessPass | null | undefined,
  now: number,
): number | null {
  if (opensAt === null) return null;
  const moment = opensAt - (pass?.productIds.includes(id) ? pass.earlyMinutes * MINUTE : 0);
  return moment > now ? moment : null;
}
