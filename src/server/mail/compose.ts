import { html } from 'hono/html';
import { largestUrl, mailPictureUrl } from '../../domain/catalogue/picture.ts';
import { inChunks } from '../../domain/lists.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { BRAND_PATHS } from '../../domain/showcase/brand.ts';
import type { Shop } from '../shop.ts';

export type Row = [label: string, value: string, picture?: string | null];

/** One part of an e-mail's body. Both the HTML and the plain text are made from a list of blocks. */
export type Block =
  | { paragraph: string }
  | { heading: string }
  /** Small print, which may be a link. */
  | { note: string; href?: string }
  | { rows: Row[]; total?: Row }
  | { link: string; href: string }
  /** Products side by side, each with a large picture. */
  | { tiles: Tile[] };

interface Tile {
  name: string;
  caption: string;
  href: string;
  picture: string | null;
}

interface Draft extends Pick<Email, 'to' | 'replyTo' | 'subject'> {
  title: string;
  /** A picture above the title, as wide as the e-mail. */
  cover?: string | undefined;
  blocks: Block[];
}

export function composeEmail(
  { settings, siteUrl }: Pick<Shop, 'settings' | 'siteUrl'>,
  { title, cover, blocks, subject, ...envelope }: Draft,
): Email {
  const { name, logo, contact } = settings;
  const signature = [name, contact.email, contact.phone, contact.location].filter(Boolean).join(' · ');
  const masthead = logo
    ? html`<img src="${siteUrl + BRAND_PATHS.plate}" alt="${name}" height="56" style="display:block" />`
    : name.toUpperCase();
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
      </head>
      <body style="margin:0;padding:24px 12px;background:#f1f1f1;font:15px/1.5 Helvetica,Arial,sans-serif">
        <div style="max-width:560px;margin:auto;background:#fff;color:#161616">
          <div style="padding:20px 28px;border-bottom:1px solid #e2e2e2;font-weight:700;letter-spacing:2px">
            ${masthead}
          </div>
          ${cover && html`<img src="${URL.parse(largestUrl(cover), siteUrl)}" alt="" width="560" style="display:block;width:100%" />`}
          <div style="padding:28px">
            <h1 style="margin:0 0 16px;font-size:24px;line-height:1.2">${title}</h1>
            ${blocks.map((block) => asHtml(block, siteUrl))}
            <p style="margin:32px 0 0;color:#626262;font-size:13px">${signature}</p>
          </div>
        </div>
      </body>
    </html>`;
  return {
    ...envelope,
    subject: subject.replace(/\s+/g, ' '),
    text: [title, ...blocks.map(asText), signature].join('\n\n'),
    html: String(page),
  };
}

function asText(block: Block): string {
  if ('paragraph' in block) return block.paragraph;
  if ('heading' in block) return block.heading.toUpperCase();
  if ('note' in block) return block.href ? `${block.note}: ${block.href}` : block.note;
  if ('link' in block) return `${block.link}: ${block.href}`;
  if ('tiles' in block)
    return block.tiles.map(({ name, caption, href }) => `${name}: ${caption} ${href}`).join('\n');
  return [...block.rows, ...(block.total ? [block.total] : [])]
    .map(([label, value]) => (value ? `${label}: ${value}` : label))
    .join('\n');
}

type Html = ReturnType<typeof html>;

function asHtml(block: Block, siteUrl: string): Html {
  if ('paragraph' in block) {
    const lines = block.paragraph.split('\n').map((line, index) => (index ? html`<br />${line}` : line));
    return html`<p style="margin:0 0 16px">${lines}</p>`;
  }
  if ('heading' in block) {
    const style =
      'margin:24px 0 8px;font-size:12px;letter-spacing:1px;text-transform:uppercase;color:#626262';
    return html`<h2 style="${style}">${block.heading}</h2>`;
  }
  if ('note' in block) {
    const words = block.href
      ? html`<a href="${block.href}" style="color:inherit">${block.note}</a>`
      : block.note;
    return html`<p style="margin:8px 0;color:#626262;font-size:13px">${words}</p>`;
  }
  if ('link' in block) {
    const style = 'display:inline-block;padding:12px 20px;background:#161616;color:#fff;text-decoration:none';
    return html`<p style="margin:24px 0"><a href="${block.href}" style="${style}">${block.link}</a></p>`;
  }
  if ('tiles' in block) {
    const rows = inChunks(block.tiles, 2).map(
      (pair) =>
        html`<tr>
          ${pair.map((tile) => asTile(tile, siteUrl))}
        </tr>`,
    );
    return html`<table role="presentation" style="width:100%;table-layout:fixed">
      ${rows}
    </table>`;
  }
  return html`<table role="presentation" style="width:100%;margin:0 0 16px;border-collapse:collapse">
    ${block.rows.map((row) => asRow(row, 400, siteUrl))} ${block.total && asRow(block.total, 700, siteUrl)}
  </table>`;
}

function asTile({ name, caption, href, picture }: Tile, siteUrl: string): Html {
  const src = picture && URL.parse(mailPictureUrl(picture, 'large'), siteUrl);
  return html`<td style="padding:0 4px 20px;vertical-align:top">
    <a href="${href}" style="color:inherit;text-decoration:none">
      ${src && html`<img src="${src}" alt="" width="244" style="display:block;width:100%;margin-bottom:8px" />`}
      <b>${name}</b><br />${caption}
    </a>
  </td>`;
}

function asRow([label, value, picture]: Row, weight: number, siteUrl: string): Html {
  const src = picture && URL.parse(mailPictureUrl(picture), siteUrl);
  const style = `padding:8px 0;border-top:1px solid #e2e2e2;vertical-align:top;font-weight:${weight}`;
  return html`<tr>
    ${src && html`<td width="76" style="${style}"><img src="${src}" alt="" width="64" style="display:block" /></td>`}
    <td colspan="${src ? 1 : 2}" style="${style}">${label}</td>
    <td style="${style};padding-left:16px;text-align:right">${value}</td>
  </tr>`;
}

/** The shop's postal address as small print. US law requires it in e-mail that is not about an order. */
export function postalAddress({ returns }: Settings): Block[] {
  return returns.address ? [{ note: returns.address.replace(/\s*\n\s*/g, ', ') }] : [];
}
