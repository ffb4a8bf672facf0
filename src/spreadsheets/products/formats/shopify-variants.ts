import { OPTION_FIELDS, type ShopifyRow } from '../../shopify/columns.ts';
import { NO_OPTION } from '../../shopify/option-names.ts';
import { type DecimalMark, readMoney, readWholeNumber } from '../../table/numbers.ts';
import { readLabel, readLiteral } from '../../table/words.ts';
import type { DraftPrice, DraftVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import { checkOptionsDiffer, type FileOption, toSizeAndColor } from './options.ts';
import { readGrams } from './weight.ts';

/** Facts about the whole file that are needed to read each row. */
export interface FileTraits {
  decimalMark: DecimalMark;
  /** Whether the file has option columns. */
  hasOptionColumns: boolean;
  /** Whether the file has the column that says if Shopify tracks each variant's stock. */
  hasTrackerColumn: boolean;
}

/** Whether a row describes a variant. Shopify's other rows each add just a picture to the product. */
export function isVariantRow(row: ShopifyRow): boolean {
  return row('price').text !== '' || OPTION_FIELDS.some(({ value }) => row(value).text !== '');
}

export function readVariants(
  handle: string,
  rows: readonly ShopifyRow[],
  file: FileTraits,
  note: AddNote,
): DraftVariant[] {
  if (rows.some((row) => /^(?:continue|true|yes)$/i.test(row('policy').text))) {
    note('stock', 'set to sell on when out of stock, which this shop never does');
  }

  const optionsIn = toSizeAndColor(findOptions(rows), rows, note);
  const variants = rows.map((row) => {
    const stock = readWholeNumber(row('quantity'), file.decimalMark);
    return {
      ...optionsIn(row),
      row: row('handle').row,
      sku: readLiteral(row('sku')) || null,
      price: readPrice(row, file.decimalMark),
      stock,
      grams: readGrams(row('grams'), file.decimalMark, note),
      counted: stock !== null && (!file.hasTrackerColumn || row('tracker').text !== ''),
      picture: row('variantPicture').text || null,
    };
  });
  checkOptionsDiffer(handle, variants);
  return variants;
}

/**
 * The options that a product's rows use. Shopify calls an unnamed option "Title", and gives the value
 * "Default Title" to a product with no options.
 */
function findOptions(rows: readonly ShopifyRow[]): FileOption<ShopifyRow>[] {
  return OPTION_FIELDS.flatMap((field) => {
    if (rows.every((row) => NO_OPTION.test(readLabel(row(field.value))))) return [];
    const name = rows.map((row) => readLabel(row(field.name))).find(Boolean);
    return { name: name && !/^title$/i.test(name) ? name : null, cell: (row) => row(field.value) };
  });
}

/** Reads a row's prices. Shopify's Price is what the shopper pays; a higher compare-at price means a sale. */
function readPrice(row: ShopifyRow, mark: DecimalMark): DraftPrice | null {
  const paid = readMoney(row('price'), mark);
  const compareAt = readMoney(row('compareAt'), mark) ?? 0;
  return paid === null ? null : { regular: Math.max(paid, compareAt), paid };
}
