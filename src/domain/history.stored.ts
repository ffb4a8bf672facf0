import { z } from 'zod';

/**
 * One entry in the history of an order, a quote or a product. `by` is who did it, or null if no name was
 * recorded.
 */
export const storedEvent = z.strictObject({ at: z.number(), by: z.string().nullable(), text: z.string() });

export type HistoryEvent = z.infer<typeof storedEvent>;
