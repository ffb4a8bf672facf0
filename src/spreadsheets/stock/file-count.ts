import type { ShelfCount } from '../../domain/stock/shelf-counts.ts';

export interface CountedProduct {
  handle: string;
  name: string;
  variants: ShelfCount[];
}

/** One variant's count from an uploaded stock file, in the same form whatever the file's layout. */
export interface FileCount {
  row: number;
  /** The variant's name as the file gives it. */
  label: string;
  /** The SKU of the matching variant in the shop, or null if none matches. */
  sku: string | null;
  /** The number of units, or null if the file gives none. */
  count: number | null;
  /** The shop's count when the file was downloaded, or null if the file does not record it. */
  atDownload: number | null;
  /**
   * The id of staff's latest stock count of this variant when the file was downloaded, if the file records it. It
   * reveals whether the variant has been counted again since.
   */
  lastCount?: string | undefined;
  /** Set if `count` is ambiguous and must not be saved: the reason to show to staff. */
  ambiguity?: string | undefined;
}
