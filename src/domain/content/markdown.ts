// Renders the Markdown that staff write. HTML in it is shown as text, and a link whose URL could run a script is
// rendered as plain text.
import { Marked, type MarkedExtension } from 'marked';
import { escapeMarkup } from '../markup.ts';
import { pictureSourceOf } from './pictures.ts';

/** A web, mail or phone address, or a path. */
const SAFE_LINK = /^(https?:|mailto:|tel:|[^:]*([/?#]|$))/i;

/**
 * Matches a URL with a `{{placeholder}}` where its scheme could be. Placeholders are filled in after rendering, so
 * such a URL could pass `SAFE_LINK` and then become a `javascript:` one.
 */
const PLACEHOLDER_IN_SCHEME = /^[^:/?#]*(\{\{|%7B%7B)/;

const WITHOUT_HTML: MarkedExtension = { tokenizer: { html: () => undefined, tag: () => undefined } };

/** The attributes of a picture's `img`, or null to leave the picture out. */
export type PictureAttributes = Record<string, string | number> | null;

/** The source of each picture. */
export function picturesInMarkdown(text: string): string[] {
  const sources: string[] = [];
  renderMarkdown(text, (src) => (sources.push(src), null));
  return sources;
}

export function renderMarkdown(text: string, attributesOf: (src: string) => PictureAttributes): string {
  const markdown = new Marked(WITHOUT_HTML, {
    renderer: {
      // The page's title is its only h1, so a top-level heading in the Markdown becomes an h2.
      heading({ depth, tokens }) {
        const tag = `h${Math.max(2, depth)}`;
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>\n`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const address = escapeMarkup(href);
        const isSafe = SAFE_LINK.test(href) && !PLACEHOLDER_IN_SCHEME.test(address);
        return isSafe ? `<a href="${address}">${words}</a>` : words;
      },
      image({ href, text: alt }) {
        const attributes = attributesOf(pictureSourceOf(href));
        const written = Object.entries({ ...attributes, alt, loading: 'lazy' }).map(
          ([name, value]) => `${name}="${escapeMarkup(String(value))}"`,
        );
        return attributes ? `<img ${written.join(' ')}>` : '';
      },
    },
  });
  return markdown.parse(text, { async: false });
}
