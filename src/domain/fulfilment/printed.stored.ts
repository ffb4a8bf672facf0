import { z } from 'zod';

/**
 * By "SERIAL-slip" or "SERIAL-label", oldest first: a hash of what was last printed for an order, and how many parcels
 * the order had then.
 */
export const storedPrinted = z.record(z.string(), z.strictObject({ hash: z.string(), parcels: z.int() }));

export type Printed = z.infer<typeof storedPrinted>;
