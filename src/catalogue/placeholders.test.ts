import { expect, test } from 'vitest';
import { escapeMarkup } from './markup.ts';
import { fillPlaceholders } from './placeholders.ts';
import { settings as sample } from './settings.ts';

const settings = {
  ...sample,
  name: 'Salt & <Pepper>',
  shipping: { ...sample.shipping, freeOver: 7500, handlingDays: { min: 2, max: 4 } },
};
const filling = { settings, file: 'terms.md' };

test('amounts and ranges from the settings are worded for a sentence', () => {
  expect(fillPlaceholders('Over {{shipping.freeOver}}, in {{ shipping.handlingDays }}.', filling)).toBe(
    'Over $75, in 2 to 4 business days.',
  );
});

test("a placeholder works in a link's address", () => {
  expect(fillPlaceholders('mailto:%7B%7Bcontact.email%7D%7D', filling)).toBe(
    `mailto:${sample.contact.email}`,
  );
});

test("the shop's name cannot become markup", () => {
  expect(fillPlaceholders('<p>{{name}}</p>', { ...filling, escape: escapeMarkup })).toBe(
    '<p>Salt &#38; &#60;Pepper&#62;</p>',
  );
});

test('an unknown placeholder is an error that names it and its file', () => {
  expect(() => fillPlaceholders('{{returns.weeks}}', filling)).toThrow('terms.md: {{returns.weeks}} is not');
});
