import { html } from 'hono/html';
import { formatMoney } from '../../src/domain/money.ts';
import type { Build } from './site/builder.ts';
import type { StandIns } from './stand-ins.ts';

export interface SandboxState {
  payments: { id: string; status: string; amount: number; refunded: number }[];
  mail: ReturnType<StandIns['mail']['caught']>;
  builds: Build[];
}

type Html = ReturnType<typeof html>;

/** An HTML page that lists the sandbox's caught e-mails, fake Stripe payments and builds, newest first. */
export function dashboard({ mail, payments, builds }: SandboxState): Html {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>Sandbox</title>
      <link rel="icon" href="data:," />
      <style>
        body {
          max-width: 60rem;
          margin: 3rem auto;
          padding: 0 1rem;
          font: 15px/1.5 system-ui;
          background: #111110;
          color: #f1ede4;
        }
        a {
          color: inherit;
        }
        h2 {
          margin-top: 2.5rem;
          font-size: 0.8rem;
          letter-spacing: 0.1em;
          text-transform: uppercase;
        }
        table {
          width: 100%;
          border-collapse: collapse;
          overflow-wrap: anywhere;
        }
        th,
        td {
          padding: 0.6rem 1rem 0.6rem 0;
          border-top: 1px solid #333;
          text-align: left;
        }
        th,
        p {
          color: #a8a399;
          font-weight: 400;
        }
      </style>
      <h1>Sandbox</h1>
      <p>Nothing here left this computer. <a href="/">Back to the shop</a></p>
      ${table(
        'Mail',
        ['To', 'Subject'],
        mail.map(({ id, to, subject }) => [to, html`<a href="/__sandbox/mail/${id}">${subject}</a>`]),
      )}
      ${table(
        'Payments',
        ['Id', 'Status', 'Amount', 'Refunded'],
        payments.map((each) => [each.id, each.status, formatMoney(each.amount), formatMoney(each.refunded)]),
      )}
      ${table(
        'Builds',
        ['Started', 'Result'],
        builds.map((build) => [build.startedAt, resultOf(build)]),
      )}
    </html>`;
}

function resultOf({ ok }: Build): string {
  if (ok === null) return 'building';
  return ok ? 'published' : 'failed';
}

function table(title: string, columns: string[], rows: (string | Html)[][]): Html {
  if (rows.length === 0)
    return html`<h2>${title}</h2>
      <p>None yet.</p>`;
  return html`<h2>${title}</h2>
    <table>
      <tr>
        ${columns.map((column) => html`<th>${column}</th>`)}
      </tr>
      ${rows.toReversed().map(
        (cells) =>
          html`<tr>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>`;
}
