import type { Day } from '../../domain/dates.ts';
import { refuseCell, type Cell } from './columns.ts';

/** Reads 2026-03-25, 3/25/2026 and 25.03.2026, with or without a time. Null for a blank cell. */
export function readDay(cell: Cell): Day | null {
  if (cell.text === '') return null;
  const [, a = '', b = '', c = ''] = /^(\d+)[-/.](\d+)[-/.](\d+)/.exec(cell.text) ?? [];
  const readings =
    a.length === 4
      ? [[a, b, c]]
      : [
          [c, a, b],
          [c, b, a],
        ];
  const days = readings.map((parts) => parts.map((part) => part.padStart(2, '0')).join('-'));
  const [day, rival] = new Set(days.filter((each) => /^\d{4}-\d\d-\d\d$/.test(each) && Date.parse(each)));
  if (rival) refuseCell(cell, `could be ${day} or ${rival}. Write it as one of those`);
  return day ?? refuseCell(cell, 'is not a date such as 2026-03-31');
}
