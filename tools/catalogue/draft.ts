import type { Options } from '../../src/domain/catalogue/product.ts';
import type { Cents } from '../../src/domain/money.ts';

/** A product as a file tells it, in no format's own terms. Null means that the file does not say. */
export interface DraftProduct {
  /** In lower case. */
  handle: string;
  name: string;
  description: string | null;
  category: string | null;
  published: boolean | null;
  featured?: boolean;
  tags?: string[] | undefined;
  shippable: boolean;
  /** The main one first. */
  pictures: string[];
  /** False when the file has no columns for sizes or colours, so that its silence removes none. */
  listsOptions: boolean;
  variants: DraftVariant[];
  /** Where the file counts otherwise: one of its variants may stand for every size. */
  variantsInFile?: number;
}

export interface DraftVariant extends Options {
  sku: string | null;
  price: DraftPrice | null;
  stock: number | null;
  grams: number | null;
  /** False when the other shop was not counting, so that its 0 does not mean sold out. */
  counted: boolean;
  picture: string | null;
}

export interface DraftPrice {
  regular: Cents;
  /** Below the regular price during a sale, else the same. */
  paid: Cents;
}

/** "Navy XL" */
export function describeVariant({ size, color }: Options): string {
  return [color, size].filter(Boolean).join(' ') || 'the only variant';
}
