import { z } from 'zod';
import { CARRIERS } from '../orders/shipment.ts';
import { requiredLine } from '../text.schema.ts';

export const shipmentSchema = z.object({ carrier: z.enum(CARRIERS), trackingNumber: requiredLine(60) });

/** So many units of the line at that position. */
export const lineShareSchema = z.object({
  line: z.int().min(0).max(9999),
  quantity: z.int().min(1).max(1_000_000),
});
