import { z } from 'zod';
import { storedStatus } from './order.stored.ts';

/** An order as the admin's list shows it. */
export const storedOrderRow = z.strictObject({
  serial: z.int(),
  version: z.int(),
  number: z.string(),
  day: z.string(),
  shipBy: z.string(),
  name: z.string(),
  email: z.string(),
  status: storedStatus,
  total: z.int(),
  /** What was paid, less refunds. */
  net: z.int(),
  wholesale: z.boolean(),
  test: z.boolean(),
  flagged: z.boolean(),
  disputed: z.boolean(),
});

/** What one page of the index holds, so that most pages need never be opened. */
export const storedPageSummary = z.strictObject({
  version: z.int(),
  counts: z.strictObject({ all: z.int(), open: z.int(), attention: z.int() }),
  salesByDay: z.record(z.string(), z.strictObject({ orders: z.int(), net: z.int() })),
});

export type OrderRow = z.infer<typeof storedOrderRow>;
export type PageSummary = z.infer<typeof storedPageSummary>;
