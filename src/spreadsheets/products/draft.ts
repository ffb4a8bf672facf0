import type { CatalogueEntry } from '../../domain/catalogue/product.schema.ts';
import type { Options } from '../../domain/catalogue/product.ts';
import type { Day } from '../../domain/dates.ts';
import type { Cents } from '../../domain/money.ts';

/**
 * A product read from an imported file, in the same form whatever the file's format. A null field means that
 * the file does not give it.
 */
export interface DraftProduct {
  /** The name that matches this product to one in the catalogue, in lower case. */
  handle: string;
  name: string;
  description: string | null;
  category: string | null;
  published: boolean | null;
  featured?: boolean;
  gender?: CatalogueEntry['gender'];
  ageGroup?: CatalogueEntry['ageGroup'];
  tags?: string[] | undefined;
  shippable: boolean;
  /** Picture URLs, with the main picture first. */
  pictures: string[];
  /** False if the file has no size or colour columns. The product's existing variants are then kept. */
  hasOptionColumns: boolean;
  variants: DraftVariant[];
  /** The number of variants as the file counts them, for a format in which one row may stand for every size. */
  variantsInFile?: number;
}

export interface DraftVariant extends Options {
  sku: string | null;
  price: DraftPrice | null;
  stock: number | null;
  grams: number | null;
  /** False if the source shop did not track this variant's stock, so that a count of 0 is not "sold out". */
  counted: boolean;
  picture: string | null;
}

export interface DraftPrice {
  regular: Cents;
  /** What the shopper pays: the sale price during a sale, and otherwise the regular price. */
  paid: Cents;
  /** The sale's first and last days, if the file gives either. */
  days?: { first: Day | null; last: Day | null };
}

/** A variant's label for the import report, such as "Navy XL". */
export function describeVariant({ size, color }: Options): string {
  return [color, size].filter(Boolean).join(' ') || 'the only variant';
}
