import { readWholeNumber, type DecimalMark } from '../../table/numbers.ts';
import type { DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import type { Entry } from './woocommerce-columns.ts';

type Count = Pick<DraftVariant, 'stock' | 'counted'>;

/**
 * Returns a function that gives each variant's stock. One count in the file may cover several variants: the
 * parent product's count, or that of an "any size" variation. Such a count is divided among them, since
 * giving each the whole would sell units that do not exist.
 */
export function stockCounter<Variant extends { entry: Entry }>(
  parent: Entry,
  variants: readonly Variant[],
  mark: DecimalMark,
  note: AddNote,
): (variant: Variant) => Count {
  const stockRowOf = ({ entry }: Variant): Entry =>
    /^parent$/i.test(entry.cell('stock').text) ? parent : entry;

  return (variant) => {
    const stockRow = stockRowOf(variant);
    const availability = stockRow.cell('inStock').text;
    if (/^backorder$/i.test(availability)) note('stock', 'on backorder, which this shop never sells');

    const stock = readWholeNumber(stockRow.cell('stock'), mark);
    if (stock === null) {
      const soldOut = /^(?:0(?:[.,]0+)?|false|no)$/i.test(availability);
      return { stock: soldOut ? 0 : null, counted: soldOut };
    }
    const sharingVariants = variants.filter((other) => stockRowOf(other) === stockRow);
    if (sharingVariants.length === 1 || stock <= 0) return { stock, counted: true };

    note('stock', `one count of ${stock} divided among ${sharingVariants.length} variants`);
    return {
      stock: Math.ceil((stock - sharingVariants.indexOf(variant)) / sharingVariants.length) || 0,
      counted: false,
    };
  };
}
