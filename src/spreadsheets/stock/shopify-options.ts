import { describeOptions } from '../../domain/catalogue/product.ts';
import { sizeKey } from '../../domain/catalogue/sizes.ts';
import type { ShelfCount } from '../../domain/stock/shelf-counts.ts';
import { normalizeText } from '../../domain/words.ts';
import { OPTION_FIELDS } from '../shopify/columns.ts';
import { COLOR_NAME, NO_OPTION, withDecimalPoint, SIZE_NAME } from '../shopify/option-names.ts';
import type { Row } from '../table/columns.ts';
import { readLabel, readLiteral } from '../table/words.ts';

type OptionField = (typeof OPTION_FIELDS)[number];
type OptionRow = Row<OptionField['name' | 'value'] | 'sku'>;

export function optionValuesIn(row: OptionRow): string[] {
  return OPTION_FIELDS.map((field) => valueIn(row, field)).filter(Boolean);
}

/**
 * Given one product's variants and its rows in a Shopify inventory file, returns a function that finds a
 * row's variant: by its options, or else by its SKU.
 */
export function variantFinder(
  variants: readonly ShelfCount[],
  rows: readonly OptionRow[],
): (row: OptionRow) => ShelfCount | undefined {
  const byLabel = new Map(variants.map((variant) => [keyOf(describeOptions(variant)), variant]));
  const layouts = labelLayoutsOf(rows);
  return (row) => {
    const labels = layouts.map((fields) =>
      fields
        .map((field) => valueIn(row, field))
        .filter(Boolean)
        .join(' / '),
    );
    return (
      labels.map((label) => byLabel.get(keyOf(label))).find(Boolean) ??
      variants.find(({ sku }) => normalizeText(sku) === normalizeText(readLiteral(row('sku'))))
    );
  };
}

/**
 * The lists of option columns from which the product import may have built a variant's label, in the order
 * colour, other options, size. The import drops an option other than colour or size if it has only one value.
 * The inventory file may lack some variants, so an option with one value in `rows` gives lists both with and
 * without it.
 */
function labelLayoutsOf(rows: readonly OptionRow[]): OptionField[][] {
  const named = (name: RegExp): OptionField[] =>
    OPTION_FIELDS.filter((field) => rows.some((row) => name.test(row(field.name).text)));
  const [color] = named(COLOR_NAME);
  const size = named(SIZE_NAME).find((field) => field !== color);

  let layouts: OptionField[][] = [color ? [color] : []];
  for (const other of OPTION_FIELDS.filter((field) => field !== color && field !== size)) {
    const varies = new Set(rows.map((row) => normalizeText(valueIn(row, other)))).size > 1;
    layouts = layouts.flatMap((fields) => [[...fields, other], ...(varies ? [] : [fields])]);
  }
  return layouts.map((fields) => (size ? [...fields, size] : fields));
}

/** A key for comparing variant labels. It ignores how a size is spelled, as the product import does. */
function keyOf(label: string): string {
  return label.split(' / ').map(sizeKey).join(' / ');
}

function valueIn(row: OptionRow, { value }: OptionField): string {
  return withDecimalPoint(readLabel(row(value))).replace(NO_OPTION, '');
}
