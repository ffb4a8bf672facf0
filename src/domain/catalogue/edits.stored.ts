import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';

const text = z.string();
const flag = z.boolean();

/** A product as staff saved it: as in content/products.json, but with every default filled in and its prices in cents. */
const storedEntry = z.strictObject({
  id: z.int(),
  handle: text,
  name: text,
  description: text,
  category: text,
  price: z.int(),
  salePrice: z.int().nullable(),
  saleStartsAt: text.nullable(),
  saleEndsAt: text.nullable(),
  releaseAt: text.nullable(),
  limitPerOrder: z.int().nullable(),
  limitPerCustomer: z.int().optional(),
  holdMinutes: z.int().optional(),
  shipsOn: text.optional(),
  isNew: flag,
  isFeatured: flag,
  finalSale: flag,
  hidden: flag,
  fabric: text.optional(),
  fit: text.optional(),
  care: text.optional(),
  origin: text.optional(),
  swatches: z.record(text, text),
  images: z.array(
    z.strictObject({ src: text, color: text.optional(), view: z.enum(['front', 'back']).optional() }),
  ),
  variants: z.array(
    z.strictObject({
      sku: text,
      size: text.nullable(),
      color: text.nullable(),
      stock: z.int(),
      grams: z.int().optional(),
      price: z.int().optional(),
      salePrice: z.int().optional(),
    }),
  ),
});

/** Of its history, only the last save is here, since every shopper's call reads this document. */
const storedEdit = z.strictObject({
  revision: z.int(),
  entry: storedEntry,
  lastSave: storedEvent.nullable(),
});

/** A product's earlier saves, oldest first. */
export const storedProductHistory = z.array(storedEvent.extend({ revision: z.int() }));

export const storedEdits = z.strictObject({
  /** By product id. Of `entry`, only the `fields` that differed from the file count. */
  overrides: z.record(
    text,
    storedEdit.extend({
      handle: text,
      fields: z.array(storedEntry.keyof()),
    }),
  ),
  created: z.array(storedEdit),
});

/** `filings` counts the times that edits were moved out of it. Until the first, it has them all. */
export const storedRecentEdits = storedEdits.extend({ filings: z.int().optional() });

export type Edits = z.infer<typeof storedEdits>;

export type RecentEdits = z.infer<typeof storedRecentEdits>;

export type Edit = z.infer<typeof storedEdit>;
