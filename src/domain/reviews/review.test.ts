import { expect, test } from 'vitest';
import { withoutEmail } from './review.ts';

test.each([
  ['Kay <kay@example.com>', 'Kay'],
  ['(kay.b@mail.example.com) Kay', 'Kay'],
  ['kay@example.com', 'Anonymous'],
  ['@kay.b', '@kay.b'],
  ['Kay @ home. Really', 'Kay @ home. Really'],
])('the reviewer "%s" is shown as "%s"', (name, shown) => {
  expect(withoutEmail(name)).toBe(shown);
});
