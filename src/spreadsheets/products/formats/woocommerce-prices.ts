import { dayOf } from '../../../domain/dates.ts';
import { readDay } from '../../table/days.ts';
import { readMoney, type DecimalMark } from '../../table/numbers.ts';
import type { DraftPrice } from '../draft.ts';
import type { AddNote } from '../notes.ts';
import { withSale } from './sale.ts';
import type { Entry } from './woocommerce-columns.ts';

/** Reads a row's prices, with the days of its sale. A sale that has ended is ignored and reported. */
export function readPrice({ cell }: Entry, mark: DecimalMark, note: AddNote): DraftPrice | null {
  const regular = readMoney(cell('price'), mark);
  const sale = readMoney(cell('salePrice'), mark);
  if (regular === null) return null;
  if (sale === null) return withSale(regular, null, note);
  const days = { first: readDay(cell('saleStarts')), last: readDay(cell('saleEnds')) };
  if (!days.last || days.last >= dayOf(Date.now(), 'UTC'))
    return { ...withSale(regular, sale, note), ...((days.first || days.last) && { days }) };
  note('sale', `left out, as it ended on ${days.last}`);
  return withSale(regular, null, note);
}
