import { z } from 'zod';

/**
 * One customer's checkouts, oldest first, for the limits on how many units one customer may buy. A customer here
 * is one e-mail address, normalized postal address or card. `units` maps product ids to quantities.
 */
export const storedPurchases = z.array(
  z.strictObject({ checkoutId: z.string(), units: z.record(z.string(), z.int()) }),
);

export type Purchases = z.infer<typeof storedPurchases>;
