import { z } from 'zod';
import { addressSchema, countrySchema } from '../customers/address.schema.ts';
import { duplicateIndexes } from '../lists.ts';
import { dollarsSchema } from '../money.schema.ts';
import { type Rate, FLAT_RATE } from './rates.ts';

const text = z.string().trim().min(1);
const days = z.int().min(1);

export const dayRangeSchema = z
  .strictObject({ min: z.int().min(0), max: z.int().min(0) })
  .refine(({ min, max }) => min <= max, { path: ['min'], error: 'must not be more than max' });

const rateSchema = z
  .strictObject({
    id: z.string().regex(/^[\w-]{1,40}$/, 'must be up to 40 letters, digits and dashes'),
    name: text.max(60),
    countries: z.array(countrySchema).default([]),
    /** If left out, the rate costs `flatRate`, and by default has the flat rate's `freeOver` too. */
    price: dollarsSchema.optional(),
    freeOver: dollarsSchema.optional(),
    /** The days from ordering to delivery. */
    days: days.optional(),
    /** Makes this rate a pick-up: where and when the shopper collects the order. */
    pickUp: z.strictObject({ address: addressSchema, hours: text }).optional(),
  })
  .refine(
    ({ countries, pickUp }) => countries.length > 0 !== Boolean(pickUp),
    'needs either "countries" or "pickUp"',
  );

/** The `shipping` section of content/shop.json. A flat rate alone is parsed into a list of one rate. */
export const shippingSettingsSchema = z
  .strictObject({
    flatRate: dollarsSchema.optional(),
    freeOver: dollarsSchema.optional(),
    /** The business days from an order to its dispatch. 0 is the same day. */
    handlingDays: dayRangeSchema,
    /**
     * The weight of a parcel's box or mailer. The CSV export for buying shipping labels adds it to the items'
     * weight.
     */
    packagingGrams: z.int().min(0).max(50_000).default(0),
    deliveryDays: days,
    rates: z.array(rateSchema).min(1).default([FLAT_RATE]),
  })
  .superRefine(({ flatRate, rates }, context) => {
    if (flatRate === undefined && rates.some(({ price }) => price === undefined))
      context.addIssue({
        code: 'custom',
        path: ['flatRate'],
        message: 'is required, unless every rate has a price',
      });
    for (const index of duplicateIndexes(rates.map(({ id }) => id)))
      context.addIssue({ code: 'custom', path: ['rates', index, 'id'], message: 'is used more than once' });
  })
  .transform(({ flatRate = 0, freeOver: flatFreeOver, rates, ...rest }) => ({
    ...rest,
    rates: rates.map(({ price, freeOver, days = rest.deliveryDays, pickUp = null, ...rate }): Rate => ({
      ...rate,
      price: price ?? flatRate,
      freeOver: freeOver ?? (price === undefined ? flatFreeOver : undefined) ?? null,
      days,
      pickUp,
    })),
  }));
