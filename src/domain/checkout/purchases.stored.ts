import { z } from 'zod';

/**
 * One customer's checkouts that included a product with a per-customer limit, oldest first. A customer here
 * is one e-mail address, normalized postal address or card. `units` maps product ids to quantities.
 */
export const storedPurchases = z.array(
  z.strictObject({ checkoutId: z.string(), units: z.record(z.string(), z.int()) }),
);

export type Purchases = z.infer<typeof storedPurchases>;
