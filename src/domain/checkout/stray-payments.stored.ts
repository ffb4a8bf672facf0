import { z } from 'zod';

/**
 * Payments that the shop began and Stripe took, but whose checkouts are gone, as after restoring a backup.
 * `id` is Stripe's id of the payment, and `foundAt` is when the shop first noticed it.
 */
export const storedStrayPayments = z.array(
  z.strictObject({ id: z.string(), amount: z.int(), foundAt: z.number() }),
);

export type StrayPayments = z.infer<typeof storedStrayPayments>;
