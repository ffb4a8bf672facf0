import { z } from 'zod';
import { storedEvent } from '../history.stored.ts';

const text = z.string();
const flag = z.boolean();

/**
 * A product as staff saved it. It has the fields of content/products.json, with defaults filled in and prices
 * in cents.
 */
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
  gender: z.enum(['unisex', 'female', 'male']).optional(),
  ageGroup: z.enum(['adult', 'kids', 'toddler', 'infant', 'newborn']).optional(),
  swatches: z.record(text, text),
  images: z.array(
    z.strictObject({
      src: text,
      copiedFrom: text.optional(),
      color: text.optional(),
      view: z.enum(['front', 'back']).optional(),
    }),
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

/**
 * The current edit of one product. Only the last save is recorded here, to keep the document of edits small:
 * the server reads that document for every request from a shopper.
 */
const storedEdit = z.strictObject({
  revision: z.int(),
  entry: storedEntry,
  lastSave: storedEvent.nullable(),
  /**
   * The value of `revision` just after `lastSave`. Set only if the server has raised `revision` since, which it
   * does when it copies the product's pictures from other sites.
   */
  savedRevision: z.int().optional(),
  /** The product is no longer in the catalogue. Its edit stays, so that its id and SKUs are never reused. */
  removed: z.literal(true).optional(),
});

/** A log entry for each time that a product was saved before its latest save, oldest first. */
export const storedProductHistory = z.array(storedEvent.extend({ revision: z.int() }));

export const storedEdits = z.strictObject({
  /**
   * Edits to the products in content/products.json, by product id. Only the `fields` listed, which differed
   * from that file, are taken from `entry`.
   */
  overrides: z.record(
    text,
    storedEdit.extend({
      handle: text,
      fields: z.array(storedEntry.keyof()),
    }),
  ),
  /** Products that staff created in the admin. */
  created: z.array(storedEdit),
});

/**
 * The document of recent edits. When it grows large, its edits are moved to archive documents, and `filings`
 * counts those moves. Until the first move, it holds every edit.
 */
export const storedRecentEdits = storedEdits.extend({
  filings: z.int().optional(),
  /** The ids of the products that have an archived edit, so that a missing archived edit can be detected. */
  archivedIds: z.array(z.int()).optional(),
});

export type Edits = z.infer<typeof storedEdits>;

export type RecentEdits = z.infer<typeof storedRecentEdits>;

export type Edit = z.infer<typeof storedEdit>;
