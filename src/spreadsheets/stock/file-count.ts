import type { ShelfCount } from '../../domain/stock/shelf-counts.ts';

export interface CountedProduct {
  handle: string;
  name: string;
  variants: ShelfCount[];
}

/** What a stock file says of one variant, in no layout's own terms. */
export interface FileCount {
  row: number;
  /** How the file names it. */
  label: string;
  /** The shop's variant that it means, if there is one. */
  sku: string | null;
  /** Null where the file gives none. */
  count: number | null;
  /** The shop's count when the file was downloaded, if the file remembers. */
  atDownload: number | null;
  /** Which count by staff that was, likewise. */
  lastCount?: string | undefined;
  /** Why `count` cannot be taken as it stands. */
  doubt?: string | undefined;
}
