import { GRAMS_PER_OUNCE, MAX_GRAMS } from '../../../domain/catalogue/limits.ts';
import { type Cell, type ColumnNames, refuseCell, type Row } from '../../table/columns.ts';
import { type DecimalMark, readMeasure } from '../../table/numbers.ts';
import { Unreadable } from '../../table/unreadable.ts';
import type { AddNote } from '../notes.ts';

const GRAMS_IN = { g: 1, kg: 1000, oz: GRAMS_PER_OUNCE, lbs: 16 * GRAMS_PER_OUNCE };

/** The weight columns, one for each unit, as WooCommerce names them. */
export const WEIGHT_COLUMNS = {
  g: ['Weight (g)', 'Grams', 'Weight (grams)'],
  kg: ['Weight (kg)'],
  oz: ['Weight (oz)'],
  lbs: ['Weight (lbs)', 'Weight (lb)'],
} as const satisfies ColumnNames<keyof typeof GRAMS_IN>;

/** Reads a row's weight in grams, from the first weight column that is filled in. */
export function readWeight(row: Row<keyof typeof GRAMS_IN>, mark: DecimalMark, note: AddNote): number | null {
  const unit = (['g', 'kg', 'oz', 'lbs'] as const).find((each) => row(each).text);
  return unit ? readGrams(row(unit), mark, note, GRAMS_IN[unit]) : null;
}

/**
 * Reads a weight as grams. Null for 0, which other shops write for "not weighed". Weights are optional, so an
 * invalid one is reported and does not stop the import.
 */
export function readGrams(cell: Cell, mark: DecimalMark, note: AddNote, gramsInUnit = 1): number | null {
  try {
    const grams = Math.round((readMeasure(cell, mark) ?? 0) * gramsInUnit);
    return grams > MAX_GRAMS ? refuseCell(cell, 'is too heavy') : grams || null;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    note('option', `weight left out. ${error.message}`);
    return null;
  }
}
