import { MINUTE } from '../dates.ts';

/** What an early link carries. Pages go by all of it, and the server by the key alone. */
export interface Pass {
  key: string;
  earlyMinutes: number;
  productIds: number[];
}

export function passText({ key, earlyMinutes, productIds }: Pass): string {
  return [key, earlyMinutes, ...productIds].join('.');
}

export const PASS_FORM = /^\w+(\.\d+)+$/;

export function readPass(text = ''): Pass | null {
  if (!PASS_FORM.test(text)) return null;
  const [key = '', minutes, ...ids] = text.split('.');
  return { key, earlyMinutes: Number(minutes), productIds: ids.map(Number) };
}

/** When a product opens to the holder of a pass. Null once it has. */
export function opensFor(
  { id, opensAt }: { id: number; opensAt: number | null },
  pass: Pass | null | undefined,
  now: number,
): number | null {
  if (opensAt === null) return null;
  const moment = opensAt - (pass?.productIds.includes(id) ? pass.earlyMinutes * MINUTE : 0);
  return moment > now ? moment : null;
}
