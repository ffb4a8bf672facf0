import { dayOf, type Day } from '../../../src/domain/dates.ts';
import { readDay } from '../../../src/spreadsheets/table/days.ts';
import { readMoney, type DecimalMark } from '../../../src/spreadsheets/table/numbers.ts';
import type { DraftPrice } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import { withSale } from './sale.ts';
import type { Entry } from './woocommerce-columns.ts';

/** Reads a row's price as of today. A sale that has ended or not yet started is ignored and reported. */
export function readPrice({ cell }: Entry, mark: DecimalMark, note: AddNote): DraftPrice | null {
  const regular = readMoney(cell('price'), mark);
  const sale = readMoney(cell('salePrice'), mark);
  if (regular === null) return null;
  const isOn = sale !== null && isSaleOn(readDay(cell('saleStarts')), readDay(cell('saleEnds')), note);
  return withSale(regular, isOn ? sale : null, note);
}

function isSaleOn(starts: Day | null, ends: Day | null, note: AddNote): boolean {
  const today = dayOf(Date.now(), 'UTC');
  if (ends && ends < today) {
    note('sale', `left out, as it ended on ${ends}`);
    return false;
  }
  if (starts && starts > today) {
    note('sale', `left out, as it starts on ${starts}`);
    return false;
  }
  if (ends) note('sale', `its last day, ${ends}, is not imported: end it yourself`);
  return true;
}
