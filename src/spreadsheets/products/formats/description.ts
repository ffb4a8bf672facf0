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
/**
 * Matches the extra escaping in an entity such as &amp;amp;nbsp;. Each save in a rich-text editor can add a
 * layer.
 */
const ESCAPED_AGAIN = /&(?:amp;)+(?=#?\w+;)/g;

/**
 * Converts an HTML description to plain text, with a blank line between paragraphs. Each list item and table
 * row becomes a paragraph.
 */
export function toParagraphs(description: string): string {
  const html = TAG.test(description) ? description : description.replaceAll('\n', '<br>');
  return toText(html.replace(ESCAPED_AGAIN, '&'))
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .join('\n\n');
}
