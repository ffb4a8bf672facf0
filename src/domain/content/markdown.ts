// Renders the Markdown that staff write. HTML in it stays text, and a link that could run a script is no link.
import markdownIt, { type Token } from 'markdown-it';
import { escapeMarkup } from '../markup.ts';

const markdown = markdownIt({ html: false, typographer: true }).disable('replacements');
markdown.validateLink = (url) => /^(https?:|mailto:|tel:|upload:|[^:]*([/?#]|$))/i.test(url.trim());

/** The attributes of a picture's `img`, or null to leave the picture out. */
export type PictureAttributes = Record<string, string | number> | null;

function picturesAmong(tokens: Token[]): Token[] {
  return tokens.flatMap(({ children }) => children ?? []).filter(({ type }) => type === 'image');
}

function sourceOf(picture: Token): string {
  return markdown.normalizeLinkText(String(picture.attrGet('src')));
}

/** The source of each picture, as the Markdown writes it. */
export function picturesInMarkdown(text: string): string[] {
  return picturesAmong(markdown.parse(text, {})).map(sourceOf);
}

export function renderMarkdown(text: string, attributesOf: (src: string) => PictureAttributes): string {
  const tokens = markdown.parse(text, {});
  // The page's title is its one main heading.
  for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
  for (const token of tokens) token.attrs &&= token.attrs.filter(([name]) => name !== 'style');
  for (const picture of picturesAmong(tokens)) {
    const attributes = attributesOf(sourceOf(picture));
    const written = Object.entries({ ...attributes, alt: picture.content, loading: 'lazy' }).map(
      ([name, value]) => `${name}="${escapeMarkup(String(value))}"`,
    );
    Object.assign(picture, { type: 'html_inline', content: attributes ? `<img ${written.join(' ')}>` : '' });
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}
