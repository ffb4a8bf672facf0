import { z } from 'zod';
import { MAX_UNITS } from '../catalogue/limits.ts';
import { skuSchema, unitsSchema } from '../catalogue/product.schema.ts';
import { CHARGE_LIMITS } from '../pricing/pricing.ts';
import { lineOfText, requiredLine } from '../text.schema.ts';
import { MAX_CARRIER_LENGTH, MAX_TRACKING_LENGTH, whyMangled } from './tracking-numbers.ts';

const position = z.int().min(0).max(9999);
const units = z.int().min(1).max(MAX_UNITS);

/** The order's version as staff saw it, so that their change can be refused if the order has changed since. */
export const versionSchema = z.int().min(1).max(1_000_000).optional();

/** A quantity of one order line. `line` is the line's position in the order. */
export const lineUnitsSchema = z.object({ line: position, quantity: units });

export const shippingSchema = z
  .object({
    carrier: lineOfText(MAX_CARRIER_LENGTH).optional(),
    trackingNumber: requiredLine(MAX_TRACKING_LENGTH).optional(),
    handedOver: z.boolean().default(false),
    lines: z.array(lineUnitsSchema).min(1).max(1000).optional(),
    /**
     * The position of an existing shipment whose tracking is to be corrected. Left out for a new shipment.
     */
    shipment: position.optional(),
    /** With `shipment`: that shipment was recorded by mistake, and is taken back. */
    undo: z.boolean().optional(),
    /** Ships the order even though it has changed since its packing slip or shipping label was made. */
    anyway: z.boolean().optional(),
  })
  .superRefine(({ trackingNumber, handedOver, shipment, undo }, context) => {
    if (undo && shipment !== undefined) return;
    if (undo) return context.addIssue({ code: 'custom', path: ['shipment'], message: 'is required' });
    const fault = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['trackingNumber'], message });
    if (!trackingNumber && (!handedOver || shipment !== undefined)) fault('is required');
    if (trackingNumber && handedOver) fault('must be left out of a hand-over');
    if (trackingNumber && whyMangled(trackingNumber)) fault('has lost its last digits in a spreadsheet');
  });

export const refundSchema = z
  .object({
    lines: z.array(lineUnitsSchema).max(1000).default([]),
    withShipping: z.boolean().default(false),
    withFee: z.boolean().default(false),
    restock: z.boolean().default(false),
    asCredit: z.boolean().optional(),
    amount: z.int().min(1).max(CHARGE_LIMITS.max).optional(),
  })
  .refine(
    ({ amount, lines, withShipping }) => amount === undefined || (lines.length === 0 && !withShipping),
    {
      path: ['amount'],
      error: 'cannot go with lines or shipping, which have their own price',
    },
  );

export const returnSchema = z.object({
  reason: z.string().trim().min(1, 'is required').max(1000),
  items: z
    // `sku` is the variant that is wanted in exchange. Without it, the item is returned for a refund.
    .array(lineUnitsSchema.extend({ sku: skuSchema.nullish() }))
    .min(1)
    .max(100),
});

export const returnStepSchema = z.object({
  status: z.enum(['approved', 'declined', 'received']),
  version: versionSchema,
  answer: z.string().trim().max(1000).default(''),
  /** For each item of a received return, how many units can be sold again. */
  sellable: z.array(unitsSchema).max(100).default([]),
  refund: z
    .object({
      version: versionSchema,
      withFee: z.boolean(),
      withShipping: z.boolean(),
      asCredit: z.boolean().optional(),
    })
    .optional(),
});

export type AskedReturn = z.infer<typeof returnSchema>;
export type ReturnStep = z.infer<typeof returnStepSchema>;
