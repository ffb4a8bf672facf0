import { type Options, optionsKey } from '../../../domain/catalogue/product.ts';
import { isLetterSize } from '../../../domain/catalogue/size-order.ts';
import { sizeKey } from '../../../domain/catalogue/sizes.ts';
import { COLOR_NAME, withDecimalPoint, SIZE_NAME } from '../../shopify/option-names.ts';
import { type Cell, refuseCell } from '../../table/columns.ts';
import { readLabel } from '../../table/words.ts';
import { Unreadable } from '../../table/unreadable.ts';
import { describeVariant } from '../draft.ts';
import type { AddNote } from '../notes.ts';

/** One of a product's options in the imported file, such as Size or Material. */
export interface FileOption<Row> {
  /** The option's name, or null if the file gives it no meaningful name. */
  name: string | null;
  cell(row: Row): Cell;
}

interface Option<Row> {
  name: string | null;
  values: string[];
  valueIn(row: Row): string;
}

/**
 * Maps a product's options onto the only two that the shop has, size and colour, and returns a function that
 * reads both from a row. Any other option is appended to the colour if it varies, or else dropped.
 */
export function toSizeAndColor<Row>(
  fileOptions: readonly FileOption<Row>[],
  rows: readonly Row[],
  note: AddNote,
): (row: Row) => Options {
  const options = fileOptions
    .filter((option) => rows.some((row) => option.cell(row).text))
    .map((option) => readOption(option, rows));
  const color = options.find(({ name }) => COLOR_NAME.test(name ?? ''));
  const size =
    options.find((option) => option !== color && SIZE_NAME.test(option.name ?? '')) ??
    options.find((option) => option !== color && looksLikeSizes(option));
  if (size && !SIZE_NAME.test(size.name ?? '')) note('option', `${size.values.join(', ')} taken as sizes`);

  const colorParts = color ? [color] : [];
  for (const other of options.filter((option) => option !== size && option !== color)) {
    const varies = other.values.length > 1;
    if (varies) colorParts.push(other);
    const treatment = varies ? 'joined into the color' : 'left out, as it does not vary';
    note('option', `${other.name ?? 'Option'} "${other.values.join('", "')}" ${treatment}`);
  }

  return (row) => ({
    size: size ? withDecimalPoint(size.valueIn(row)) : null,
    color: colorParts.map((part) => part.valueIn(row)).join(' / ') || null,
  });
}

/**
 * Collects an option's values. Those that differ only in case, or are spellings of one size, are merged under
 * the first spelling.
 */
function readOption<Row>({ name, cell }: FileOption<Row>, rows: readonly Row[]): Option<Row> {
  const spellings = new Map<string, string>();
  const valueIn = (row: Row): string => {
    const label =
      readLabel(cell(row)) || refuseCell(cell(row), "is blank, unlike the product's other variants");
    const key = COLOR_NAME.test(name ?? '') ? label.toLowerCase() : sizeKey(label);
    const spelling = spellings.get(key) ?? label;
    spellings.set(key, spelling);
    return spelling;
  };
  return { name, values: [...new Set(rows.map(valueIn))], valueIn };
}

/** Whether an option's values look like sizes. Letter sizes always do; bare numbers only if the option is unnamed. */
function looksLikeSizes<Row>({ name, values }: Option<Row>): boolean {
  return values.every((value) => isLetterSize(value) || (name === null && /^\d+(?:[.,]5)?$/.test(value)));
}

/**
 * Throws if two rows have the same size and colour, since their stock counts may differ and there is no way to tell
 * which is right.
 */
export function checkOptionsDiffer(handle: string, variants: readonly (Options & { row: number })[]): void {
  for (const [first, second] of Map.groupBy(variants, optionsKey).values()) {
    if (!first || !second) continue;
    throw new Unreadable(
      `Rows ${first.row} and ${second.row} are both ${describeVariant(first)} of "${handle}". ` +
        'Remove one, or give them different option values.',
    );
  }
}
