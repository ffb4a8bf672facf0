import { expect, test } from 'vitest';
import { settings as sample } from '../../catalogue/settings.ts';
import { escapeMarkup } from '../markup.ts';
import { fillPlaceholders, withoutDisabledFeatures } from './placeholders.ts';

const settings = {
  ...sample,
  name: 'Salt & <Pepper>',
  shipping: {
    ...sample.shipping,
    rates: sample.shipping.rates.with(0, { ...sample.shipping.rates[0], freeOver: 7500 }),
    handlingDays: { min: 2, max: 4 },
  },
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

test('every rate is told, and who pays the duties', () => {
  expect(fillPlaceholders('{{shipping.rates}}', filling).split(/(?<=\.) /)).toEqual([
    'Standard, to the United States, takes about 7 days from your order, and is $5.99, and free on orders over $75.',
    'Express, to the United States, takes about 4 days from your order, and is $14.99.',
    'International, to Canada, takes about 14 days from your order, and is $16.99, and free on orders over $150.',
    'Local pick-up is free, from 100 Example St, Bozeman, MT 59715.',
    "Any import duties, taxes and customs fees are the buyer's, and are not in the total.",
  ]);
});

test('words about what the shop has turned off are left out, with a heading that has no others', () => {
  const html =
    '<h2>A</h2>\n<p>Call {{contact.phone}}.</p>\n<p>Stays.</p>\n<h2>B</h2>\n<p><a href="/bulk-orders">Bulk</a></p>\n<h2>C</h2>\n<p>Too.</p>';
  expect(withoutDisabledFeatures(html, settings)).toBe(html);
  const bare = { ...settings, bulk: undefined, contact: { ...settings.contact, phone: undefined } };
  expect(withoutDisabledFeatures(html, bare).replaceAll('\n', '')).toBe(
    '<h2>A</h2><p>Stays.</p><h2>C</h2><p>Too.</p>',
  );
});
