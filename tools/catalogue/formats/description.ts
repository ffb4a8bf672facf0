import { compile, type SelectorDefinition } from 'html-to-text';

function formatAs(format: string, selectors: string[]): SelectorDefinition[] {
  return selectors.map((selector) => ({ selector, format }));
}

const toText = compile({
  wordwrap: false,
  selectors: [
    ...formatAs('skip', ['style', 'script', 'title', 'img', 'hr', 'iframe', 'svg']),
    ...formatAs('block', [
      'h1',
      'h2',
      'h3',
      'h4',
      'h5',
      'h6',
      'blockquote',
      'ul',
      'ol',
      'li',
      'dt',
      'dd',
      'tr',
    ]),
    ...formatAs('inline', ['a']),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
  ],
});

const TAG = /<\/?[a-z][^<>]*>/i;
/** Each trip through a rich-text editor can escape an entity once more: &amp;amp;nbsp;. */
const ESCAPED_AGAIN = /&(?:amp;)+(?=#?\w+;)/g;

/** Plain text, with a blank line between paragraphs. Each list item and table row is a paragraph. */
export function toParagraphs(description: string): string {
  const html = TAG.test(description) ? description : description.replaceAll('\n', '<br>');
  return toText(html.replace(ESCAPED_AGAIN, '&'))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n\n');
}
