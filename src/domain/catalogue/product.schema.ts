import { z } from 'zod';
import { duplicateIndexes } from '../lists.ts';
import { amountSchema, dollarsSchema } from '../money.schema.ts';
import { AGE_GROUPS, GENDERS } from './audience.ts';
import { MAX_GRAMS, MAX_UNITS, SKU_PATTERN } from './limits.ts';
import type { Priced } from './prices.ts';

export const skuSchema = z
  .string()
  .regex(SKU_PATTERN, 'must be up to 50 letters, digits, dots, dashes and underscores');

export const unitsSchema = z.int().min(0).max(MAX_UNITS);

/** A size or colour, as given in an API request. */
export const optionSchema = z.string().max(200).nullish();

const label = z.string().trim().min(1).max(200);
const flag = z.boolean().default(false);

/** A date and time in the shop's time zone, such as "2026-12-01T10:00". */
export const localDateTimeSchema = z.iso
  .datetime({ local: true, precision: -1, error: 'must be like "2026-12-01T10:00"' })
  .length(16)
  .nullable()
  .default(null);

const prose = z.string().max(20_000);

const variantSchema = z.strictObject({
  sku: skuSchema,
  size: label.nullable().default(null),
  color: label.nullable().default(null),
  /** The opening stock. It is ignored once the shop has a live count of its own for this SKU. */
  stock: unitsSchema,
  /** The weight of one unit, for shipping labels. */
  grams: z.int().min(0).max(MAX_GRAMS).optional(),
  /** The variant's own price. A variant that has one ignores the product's sale price and uses its own `salePrice`. */
  price: dollarsSchema.optional(),
  salePrice: dollarsSchema.nullable().transform(noneIfNull).optional(),
});

function noneIfNull<T>(value: T | null): T | undefined {
  return value ?? undefined;
}

const imageSchema = z.strictObject({
  /** A file in content/images, or a web address. */
  src: z.string().min(1).max(2000),
  /** The web address that the shop copied the picture from, by which a later import recognises it. */
  copiedFrom: z.string().max(2000).optional(),
  /** Without a colour, the picture shows for every colour. */
  color: label.optional(),
  view: z.enum(['front', 'back']).optional(),
});

const fields = z.strictObject({
  id: z.int().min(1).max(999_999_999),
  handle: label,
  name: label,
  /** Plain text, with a blank line between paragraphs. */
  description: z.string().max(50_000).default(''),
  category: label,
  price: dollarsSchema,
  salePrice: dollarsSchema.nullable().default(null),
  saleStartsAt: localDateTimeSchema,
  saleEndsAt: localDateTimeSchema,
  /** The release time. Until then the product shows as coming soon, and cannot be bought. */
  releaseAt: localDateTimeSchema,
  limitPerOrder: z.int().min(1).max(9999).nullable().default(null),
  /** The most units that one customer may buy, over all their orders. */
  limitPerCustomer: z.int().min(1).max(9999).nullable().transform(noneIfNull).optional(),
  /** How long a checkout reserves this product's stock, if that is shorter than the shop's usual time. */
  holdMinutes: z.int().min(2).max(60).nullable().transform(noneIfNull).optional(),
  /** Until this day the product is a pre-order, and the `stock` of its variants is the most that may be ordered. */
  shipsOn: z.iso.date('must be like "2026-12-01"').nullable().transform(noneIfNull).optional(),
  isNew: flag,
  isFeatured: flag,
  finalSale: flag,
  hidden: flag,
  fabric: prose.optional(),
  fit: prose.optional(),
  care: prose.optional(),
  origin: prose.optional(),
  /** Who the product is for, in the product feed. */
  gender: z.enum(GENDERS).optional(),
  ageGroup: z.enum(AGE_GROUPS).optional(),
  swatches: z.record(label, z.string().regex(/^#[0-9a-f]{6}$/i, 'must be like "#1b1b1c"')).default({}),
  images: z.array(imageSchema).default([]),
  variants: z.array(variantSchema).min(1),
});

function checkAcrossFields(product: z.output<typeof fields>, context: z.RefinementCtx): void {
  const fault = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });

  if (product.price === 0 && !product.hidden)
    fault(['price'], 'must be above 0 unless the product is hidden');
  const checkSale = (path: PropertyKey[], { price, salePrice }: Priced): void => {
    if (salePrice !== null && (salePrice === 0 || salePrice >= price))
      fault([...path, 'salePrice'], 'must be above 0 and below the price');
  };
  checkSale([], product);
  product.variants.forEach(({ price, salePrice = null }, index) => {
    if (price === 0)
      fault(['variants', index, 'price'], "must be above 0, or left out for the product's price");
    checkSale(['variants', index], { price: price ?? product.price, salePrice });
  });
  if (product.saleStartsAt && product.saleEndsAt && product.saleEndsAt <= product.saleStartsAt) {
    fault(['saleEndsAt'], 'must be after the start of the sale');
  }
  for (const option of ['size', 'color'] as const) {
    if (new Set(product.variants.map((variant) => variant[option] === null)).size > 1) {
      fault(['variants'], `must all have a ${option}, or none of them`);
    }
  }
  for (const index of duplicateIndexes(
    product.variants.map(({ size, color }) => JSON.stringify([size, color])),
  )) {
    fault(['variants', index], 'has the same size and color as an earlier variant');
  }
  product.images.forEach(({ color }, index) => {
    if (color && !product.variants.some((variant) => variant.color === color)) {
      fault(['images', index, 'color'], `is "${color}", which no variant has`);
    }
  });
}

/** A product as written in content/products.json, where a price is in dollars even when it is a number. */
export const productSchema = fields.superRefine(checkAcrossFields);

/** A product as sent to the API, where a price given as a number is in cents. */
export const sentProductSchema = fields
  .extend({
    price: amountSchema,
    salePrice: amountSchema.nullable().default(null),
    variants: z
      .array(
        variantSchema.extend({
          price: amountSchema.optional(),
          salePrice: amountSchema.nullable().transform(noneIfNull).optional(),
        }),
      )
      .min(1),
  })
  .superRefine(checkAcrossFields);

/**
 * A product from content/products.json or from staff, with its defaults filled in and its prices in cents.
 */
export type CatalogueEntry = z.output<typeof productSchema>;
