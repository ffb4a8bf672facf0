import type { ImportedReview } from '../../domain/reviews/review.schema.ts';
import { IMPORT_LIMITS, reviewKey, withoutEmail } from '../../domain/reviews/review.ts';
import {
  hasColumn,
  mapColumns,
  refuseCell,
  type Cell,
  type ColumnNames,
  type Row,
} from '../table/columns.ts';
import { findDayOrder, readMoment, type DayOrder } from '../table/days.ts';
import { readWholeNumber } from '../table/numbers.ts';
import { readTable, type LeftOutRow } from '../table/table.ts';
import { Unreadable } from '../table/unreadable.ts';
import { readLabel, readLiteral, readYesNo } from '../table/words.ts';
import type { TableFile } from '../table/workbook.ts';

const COLUMNS = {
  handle: ['product_handle', 'Handle'],
  rating: ['rating', 'Stars', 'Review score'],
  date: ['review_date', 'Date', 'Created at'],
  name: ['reviewer_name', 'Name', 'Author'],
  title: ['title', 'Review title'],
  body: ['body', 'Review', 'Review content', 'Review text', 'Comment'],
  reply: ['reply'],
  curated: ['curated'],
  published: ['published'],
} as const satisfies ColumnNames<string>;

const MAX_ROWS = 50_000;

export interface ReviewRow extends Omit<ImportedReview, 'createdAt'> {
  row: number;
  createdAt: string;
}

export interface ReviewsFile {
  rows: ReviewRow[];
  leftOut: LeftOutRow[];
}

/**
 * Reads a file of reviews exported from Judge.me. Throws Unreadable if a row is invalid or ambiguous.
 * Reviewers' e-mail and IP addresses are not read.
 */
export function readReviewsFile(upload: TableFile): ReviewsFile {
  const isHeader = (cells: string[]): boolean =>
    Object.values(COLUMNS).filter((names) => hasColumn(cells, names)).length >= 3 &&
    hasColumn(cells, COLUMNS.rating);
  const table = readTable(upload, isHeader);
  if (!table)
    throw new Unreadable(
      'This file has no columns named "rating", "review_date" and "product_handle". Upload the reviews that Judge.me exports.',
    );
  const sheet = mapColumns(table, COLUMNS, ['handle', 'rating', 'date', 'body', 'name']);
  if (sheet.rows.length === 0) throw new Unreadable('The file has column names but no reviews.');
  if (sheet.rows.length > MAX_ROWS)
    throw new Unreadable(
      `The file has ${sheet.rows.length} reviews, and one upload takes ${MAX_ROWS}. Split it.`,
    );

  const order = findDayOrder(sheet.rows.map((cell) => cell('date')));
  const file: ReviewsFile = { rows: [], leftOut: [] };
  const firstRows = new Map<string, number>();
  for (const cell of sheet.rows) {
    const { row } = cell('handle');
    const review = reviewIn(cell, order);
    const key = `${review.handle} ${reviewKey(review)}`;
    const reason = whyLeftOut(cell, firstRows.get(key));
    if (reason) file.leftOut.push({ row, label: review.handle || review.customerName, reason });
    else {
      firstRows.set(key, row);
      file.rows.push({ ...review, row, createdAt: new Date(review.createdAt).toISOString() });
    }
  }
  return file;
}

type Cells = Row<keyof typeof COLUMNS>;

function reviewIn(cell: Cells, order: DayOrder): ImportedReview {
  const rating = readWholeNumber(cell('rating'), null) ?? 0;
  if (rating < 1 || rating > 5) refuseCell(cell('rating'), 'is not a rating from 1 to 5');
  const within = (field: keyof typeof COLUMNS, most: number): Cell =>
    cell(field).text.length > most ? refuseCell(cell(field), `is over ${most} characters`) : cell(field);
  return {
    handle: readLiteral(within('handle', IMPORT_LIMITS.name)).toLowerCase(),
    rating,
    createdAt:
      readMoment(cell('date'), order) ?? refuseCell(cell('date'), 'is blank, but a review needs its date'),
    customerName: withoutEmail(readLabel(within('name', IMPORT_LIMITS.name))),
    title: readLabel(within('title', IMPORT_LIMITS.name)),
    comment: within('body', IMPORT_LIMITS.text).text,
    reply: within('reply', IMPORT_LIMITS.text).text,
    ...((/^not.?yet$/i.test(cell('curated').text) || readYesNo(cell('published')) === false) && {
      isUnapproved: true,
    }),
  };
}

function whyLeftOut(cell: Cells, duplicatedRow: number | undefined): string | null {
  if (!cell('handle').text) return 'It is about the shop, and no product.';
  if (cell('curated').text.toLowerCase() === 'spam') return 'It was hidden as spam.';
  return duplicatedRow ? `It repeats row ${duplicatedRow}.` : null;
}
