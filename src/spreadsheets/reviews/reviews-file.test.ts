import { expect, test } from 'vitest';
import { readReviewsFile } from './reviews-file.ts';

const read = (...lines) => readReviewsFile(new TextEncoder().encode(`${lines.join('\n')}\n`));
const HEADER = 'title,body,rating,review_date,reviewer_name,reviewer_email,product_handle,reply,curated';
const row = (date, more = {}) =>
  Object.values({
    title: 'Warm',
    body: '<b>Good</b>',
    rating: 4,
    date,
    name: 'Zoë',
    email: 'z@example.com',
    handle: 'Cap',
    reply: '',
    curated: 'ok',
    ...more,
  }).join();

test.each([
  '2026-06-29 23:41:00 UTC',
  '2026-06-29T23:41:00Z',
  '2026-06-29 17:41:00 -0600',
  '6/29/2026 23:41',
  '6/29/26 11:41 PM',
  '29.06.2026 23:41:00',
  '"June 29, 2026 23:41"',
  '29-Jun-26 23:41',
])('%s is the same moment', (date) => {
  expect(read('My reviews', HEADER.toUpperCase(), '', row(date)).rows).toEqual([
    {
      row: 4,
      handle: 'cap',
      rating: 4,
      title: 'Warm',
      comment: '<b>Good</b>',
      customerName: 'Zoë',
      reply: '',
      createdAt: '2026-06-29T23:41:00.000Z',
    },
  ]);
});

test('one clear date settles the order of the others, and without one the row is named', () => {
  expect(read(HEADER, row('3/4/2026'), row('25/4/2026')).rows[0].createdAt).toBe('2026-04-03T12:00:00.000Z');
  expect(() => read(HEADER, row('3/4/2026'))).toThrow('Row 2, column "review_date": "3/4/2026" could be');
});

test.each([
  [{ rating: 6 }, 'is not a rating'],
  [{ rating: '' }, 'is not a rating'],
  [{ date: '2026-02-30' }, 'is not a date'],
  [{ date: '' }, 'needs its date'],
  [{ body: 'x'.repeat(5001) }, 'is over 5000'],
])('a bad row refuses the file (%#)', (more, cause) => {
  expect(() => read(HEADER, row('2026-06-29'), row('2026-06-29', more))).toThrow(
    new RegExp(`^Row 3, .*${cause}`),
  );
});

test('spam, repeats and reviews of the shop are left out by name', () => {
  const rows = [{}, {}, { handle: '' }, { curated: 'spam', rating: 1 }].map((more) =>
    row('2026-06-29', more),
  );
  expect(read(HEADER, ...rows).leftOut.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    '3 It repeats row 2.',
    '4 It is about the shop, and no product.',
    '5 It was hidden as spam.',
  ]);
});
