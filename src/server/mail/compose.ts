import { html } from 'hono/html';
import type { Letter } from '../../domain/mail/mail.stored.ts';
import type { Settings } from '../../domain/settings.schema.ts';

/** A letter is a list of these, from which both its HTML and its plain text are made. */
export type Block =
  | { paragraph: string }
  | { heading: string }
  | { rows: [label: string, value: string][]; total?: [label: string, value: string] }
  | { link: string; href: string };

interface Draft extends Pick<Letter, 'to' | 'replyTo' | 'subject'> {
  title: string;
  blocks: Block[];
}

export function compose({ name, contact }: Settings, { title, blocks, subject, ...envelope }: Draft): Letter {
  const signature = `${name} · ${contact.email} · ${contact.phone} · ${contact.location}`;
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
      </head>
      <body style="margin:0;padding:24px 12px;background:#efece6;font:15px/1.5 Helvetica,Arial,sans-serif">
        <div style="max-width:560px;margin:auto;background:#fff;color:#161615">
          <div style="padding:20px 28px;background:#111110;color:#f1ede4;font-weight:700;letter-spacing:2px">
            ${name.toUpperCase()}
          </div>
          <div style="padding:28px">
            <h1 style="margin:0 0 16px;font-size:24px;line-height:1.2">${title}</h1>
            ${blocks.map(asHtml)}
            <p style="margin:32px 0 0;color:#66625b;font-size:13px">${signature}</p>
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
  if ('link' in block) return `${block.link}: ${block.href}`;
  return [...block.rows, ...(block.total ? [block.total] : [])].map((row) => row.join(': ')).join('\n');
}

type Html = ReturnType<typeof html>;

function asHtml(block: Block): Html {
  if ('paragraph' in block) {
    const lines = block.paragraph.split('\n').map((line, index) => (index ? html`<br />${line}` : line));
    return html`<p style="margin:0 0 16px">${lines}</p>`;
  }
  if ('heading' in block) {
    const style =
      'margin:24px 0 8px;font-size:12px;letter-spacing:1px;text-transform:uppercase;color:#66625b';
    return html`<h2 style="${style}">${block.heading}</h2>`;
  }
  if ('link' in block) {
    const style =
      'display:inline-block;padding:12px 20px;background:#111110;color:#f1ede4;text-decoration:none';
    return html`<p style="margin:24px 0"><a href="${block.href}" style="${style}">${block.link}</a></p>`;
  }
  return html`<table role="presentation" style="width:100%;margin:0 0 16px;border-collapse:collapse">
    ${block.rows.map((row) => asRow(row, 400))} ${block.total && asRow(block.total, 700)}
  </table>`;
}

function asRow([label, value]: [string, string], weight: number): Html {
  const style = `padding:8px 0;border-top:1px solid #e3dfd7;vertical-align:top;font-weight:${weight}`;
  return html`<tr>
    <td style="${style}">${label}</td>
    <td style="${style};padding-left:16px;text-align:right">${value}</td>
  </tr>`;
}
