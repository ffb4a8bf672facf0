import { z } from 'zod';

/** One thing that happened to an order, a quote or a product. `by` is null where nobody's name was kept. */
export const storedEvent = z.strictObject({ at: z.number(), by: z.string().nullable(), text: z.string() });

export type HistoryEvent = z.infer<typeof storedEvent>;
