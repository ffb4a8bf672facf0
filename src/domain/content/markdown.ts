// Renders the Markdown that staff write. HTML in it stays text, and a link that could run a script is no link.
import { Marked, type MarkedExtension } from 'marked';
import { escapeMarkup } from '../markup.ts';

/** A web, mail or phone address, or a path. */
const SAFE_LINK = /^(https?:|mailto:|tel:|[^:]*([/?#]|$))/i;

const WITHOUT_HTML: MarkedExtension = { tokenizer: { html: () => undefined, tag: () => undefined } };

/** The attributes of a picture's `img`, or null to leave the picture out. */
export type PictureAttributes = Record<string, string | number> | null;

/** A picture's source, in which Markdown writes a space as %20. */
function sourceOf(href: string): string {
  return /^https?:/i.test(href) ? href : href.replace(/%20/g, ' ');
}

/** The source of each picture. */
export function picturesInMarkdown(text: string): string[] {
  const sources: string[] = [];
  renderMarkdown(text, (src) => (sources.push(src), null));
  return sources;
}

export function renderMarkdown(text: string, attributesOf: (src: string) => PictureAttributes): string {
  const markdown = new Marked(WITHOUT_HTML, {
    renderer: {
      // The page's title is its one main heading.
      heading({ depth, tokens }) {
        const tag = `h${Math.max(2, depth)}`;
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>\n`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        return SAFE_LINK.test(href) ? `<a href="${escapeMarkup(href)}">${words}</a>` : words;
      },
      image({ href, text: alt }) {
        const attributes = attributesOf(sourceOf(href));
        const written = Object.entries({ ...attributes, alt, loading: 'lazy' }).map(
          ([name, value]) => `${name}="${escapeMarkup(String(value))}"`,
        );
        return attributes ? `<img ${written.join(' ')}>` : '';
      },
    },
  });
  return markdown.parse(text, { async: false });
}
