import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { leanPage } from './lean-pages.ts';

function lean(css, body) {
  const files = {};
  const policy = `<meta content="style-src 'sha256-${hash('sha256', css, 'base64')}'">`;
  const page = leanPage(`<html lang="en">${policy}<style>${css}</style>${body}`, (extension, text) => {
    files[extension] = text;
    return `/rest.${extension}`;
  });
  return { page, files, css: /<style>(.*)<\/style>/.exec(page)[1] };
}

test.each([
  '.card{a:b}',
  '.toast,.card:hover{a:b}',
  '.card:not(.toast){a:b}',
  ':is(.toast,.card) p{a:b}',
  'a[href$=".pdf"]{a:b}',
  '@media print{.card{a:b}}',
  '@keyframes x{12.5%{a:b}}',
  '.card:after{content:"$&"}',
])('%s may match the page, and stays in it', (css) => {
  expect(lean(css, '<p class="big card">').css).toBe(css);
});

test('other rules go, the policy allows what is left, and the file has them all in order, but for fonts', () => {
  const rules = '.toast{a:b}.card{a:b}@media print{.card .toast{a:b}}';
  const { page, css, files } = lean(`@font-face{src:x}${rules}`, '<p class="card">');
  expect(css).toBe('@font-face{src:x}.card{a:b}');
  expect(page).toContain(hash('sha256', css, 'base64'));
  expect(files.css).toBe(rules);
});

test("the islands' props go to a file, in the islands' order", () => {
  const { page, files } = lean(
    '',
    '<astro-island uid="1" ssr><astro-island uid="2" props="{&quot;a&quot;:1}" ssr>',
  );
  expect(page).toContain('<astro-island ssr><astro-island ssr>');
  expect(files.txt).toBe('<p><p props="{&quot;a&quot;:1}">');
});
