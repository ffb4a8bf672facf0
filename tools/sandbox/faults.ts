import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Handler } from './loopback.ts';

const rate = z.number().min(0).max(1).default(0);

export const faultsSchema = z.strictObject({
  storageLatencyMs: z.number().min(0).max(60_000).default(0),
  storageFailRate: rate,
  storageLostReplyRate: rate,
  stripeDown: z.boolean().default(false),
  /** Every call to Stripe gets a 429. */
  stripeBusy: z.boolean().default(false),
  /**
   * Every write to Stripe gets a 500, which Stripe then repeats for any call with the same idempotency key.
   */
  stripeFailsWrites: z.boolean().default(false),
  /** The browser has no payment wallet, such as Apple Pay. That is usual inside Instagram's app. */
  noWallet: z.boolean().default(false),
  mailDown: z.boolean().default(false),
});

export type Faults = z.infer<typeof faultsSchema>;

/**
 * Wraps storage in a simulated bad network. As `faults` directs, it delays calls, fails them before they
 * reach storage, or loses the response to a write that was carried out.
 */
export function withStorageFaults(storage: Handler, faults: Faults, random: () => number): Handler {
  const travel = async (): Promise<void> => {
    if (faults.storageLatencyMs > 0) await sleep(faults.storageLatencyMs / 2);
  };
  return async (request) => {
    await travel();
    const response =
      random() < faults.storageFailRate ? new Response(null, { status: 503 }) : await storage(request);
    await travel();
    const isLost = request.method !== 'GET' && random() < faults.storageLostReplyRate;
    return isLost ? new Response(null, { status: 504 }) : response;
  };
}
