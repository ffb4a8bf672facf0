import { expect, test } from 'vitest';
import { toParagraphs } from './description.ts';

test.each([
  ['no CSS', '<meta charset="utf-8"><style><!-- td {border: 0} --></style><p>Soft.</p>', 'Soft.'],
  ['no entities', '<p>Salt &amp; pepper&nbsp;&amp;amp; Zo&euml;</p>', 'Salt & pepper & Zoë'],
  ['no addresses', '<p>By <a href="/us">us</a><img src="a.jpg" alt="Logo"></p>', 'By us'],
  [
    'its headings and lists',
    '<h2>Care</h2><ul><li>Wash\ncold</li><li>Dry</li></ul>',
    'Care\n\nWash cold\n\nDry',
  ],
  ['its table cells apart', '<table><tr><td>M</td><td>40</td></tr><tr><td>L</td></tr></table>', 'M 40\n\nL'],
  ['its paragraphs when it was never HTML', 'Under < 1 lb.\n\nPacks flat.', 'Under < 1 lb.\n\nPacks flat.'],
])('a description shows %s', (_, html, text) => {
  expect(toParagraphs(html)).toBe(text);
});
