import { z } from 'zod';

/**
 * One customer's checkouts, oldest first, kept to enforce the limits on how many units a customer may buy. Each
 * e-mail address, normalized postal address and payment card counts as a customer and has its own list. `units`
 * maps product ids to quantities.
 */
export const storedPurchases = z.array(
  z.strictObject({ checkoutId: z.string(), units: z.record(z.string(), z.int()) }),
);

export type Purchases = z.infer<typeof storedPurchases>;
