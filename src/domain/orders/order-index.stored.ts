import { z } from 'zod';
import { centsSchema } from '../money.schema.ts';
import { STATUSES } from './order-status.ts';

/** An order as the admin's list shows it. */
export const orderRowSchema = z.object({
  serial: z.int(),
  version: z.int(),
  number: z.string(),
  day: z.iso.date(),
  shipBy: z.iso.date(),
  name: z.string(),
  email: z.string(),
  status: z.enum(STATUSES),
  total: centsSchema,
  /** What was paid, less refunds. */
  net: z.int(),
  wholesale: z.boolean(),
  flagged: z.boolean(),
  disputed: z.boolean(),
});

/** What one volume of the list holds, so that most volumes need never be opened. */
export const volumeSummarySchema = z.object({
  version: z.int(),
  counts: z.object({ all: z.int(), open: z.int(), attention: z.int() }),
  salesByDay: z.record(z.iso.date(), z.object({ orders: z.int(), net: z.int() })),
});

export type OrderRow = z.infer<typeof orderRowSchema>;
export type VolumeSummary = z.infer<typeof volumeSummarySchema>;
