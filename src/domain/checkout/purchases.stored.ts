import { z } from 'zod';

/**
 * The checkouts in which one customer has had products with a per-customer limit, oldest first. A customer
 * here is one e-mail address, normalized postal address or card. `units` is by product id.
 */
export const storedPurchases = z.array(
  z.strictObject({ checkoutId: z.string(), units: z.record(z.string(), z.int()) }),
);

export type Purchases = z.infer<typeof storedPurchases>;
