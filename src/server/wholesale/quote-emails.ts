import { formatDay } from '../../domain/dates.ts';
import type { Email } from '../../domain/mail/mail.stored.ts';
import { formatMoney } from '../../domain/money.ts';
import type { Settings } from '../../domain/settings.schema.ts';
import { adminPaths } from '../../domain/staff/admin-paths.ts';
import { businessRows } from '../../domain/wholesale/business.ts';
import type { Quote } from '../../domain/wholesale/quote.stored.ts';
import {
  addsTax,
  PLUS_TAX,
  quotedLines,
  quotePath,
  totalsOf,
  UNPAYABLE,
} from '../../domain/wholesale/quote.ts';
import { composeEmail, type Block } from '../mail/compose.ts';
import { itemised } from '../mail/itemised.ts';
import type { Shop } from '../shop.ts';

/** An itemised copy of a buyer's new request for a quote, for the buyer and for the shop. */
export function quoteRequestEmails(
  { settings, siteUrl }: Shop,
  quote: Quote,
): { id: string; email: Email }[] {
  const { serial, number, business } = quote;
  const copy: Block[] = [
    ...quoted(quote, settings),
    { heading: 'Business details' },
    { rows: businessRows(business) },
  ];
  const toBuyer = composeEmail(
    { settings, siteUrl },
    {
      to: business.email,
      subject: `We have your ${settings.name} quote request ${number}`,
      title: 'Thank you for your request',
      blocks: [
        {
          paragraph: `We'll contact you ${settings.words.replyTime} with a detailed quote and next steps. These are our list prices.`,
        },
        ...copy,
      ],
    },
  );
  const toShop = composeEmail(
    { settings, siteUrl },
    {
      to: settings.contact.email,
      replyTo: business.email,
      subject: `Quote request ${number} from ${business.companyName}, ${formatMoney(totalsOf(quote).total)}`,
      title: `Quote request ${number}`,
      blocks: [...copy, { link: 'Open the quote', href: siteUrl + adminPaths.quote(serial) }],
    },
  );
  return [
    { id: `quote-${serial}-buyer`, email: toBuyer },
    { id: `quote-${serial}-shop`, email: toShop },
  ];
}

/**
 * The e-mail with staff's answer to the buyer: the quote, a pay link or a refusal. Null if there is none to
 * send.
 */
export function quoteAnswerEmail({ settings, siteUrl }: Shop, quote: Quote): Email | null {
  const { number, status, business, note } = quote;
  if (!business.email) return null;
  if (quote.isRetail) return status === 'sent' ? payLinkEmail(settings, siteUrl, quote) : null;
  const envelope = { to: business.email, title: `Quote ${number}` };
  const noted = note ? [{ paragraph: note }] : [];
  if (status === 'declined') {
    const subject = `About your ${settings.name} quote request ${number}`;
    return composeEmail(
      { settings, siteUrl },
      { ...envelope, subject, blocks: [{ paragraph: UNPAYABLE.declined }, ...noted] },
    );
  }
  if (status !== 'sent') return null;
  return composeEmail(
    { settings, siteUrl },
    {
      ...envelope,
      subject: `Your ${settings.name} quote ${number} is ready`,
      blocks: [
        ...noted,
        ...quoted(quote, settings),
        {
          rows: [
            ['Ships by', formatDay(quote.shipBy)],
            ['Valid through', formatDay(quote.expiresOn)],
          ],
        },
        { link: 'View, print or pay', href: siteUrl + quotePath(quote) },
      ],
    },
  );
}

function payLinkEmail(settings: Settings, siteUrl: string, quote: Quote): Email {
  return composeEmail(
    { settings, siteUrl },
    {
      to: quote.business.email,
      subject: `Your ${settings.name} order is ready to pay`,
      title: 'Ready to pay',
      blocks: [
        ...(quote.note ? [{ paragraph: quote.note }] : []),
        ...quoted(quote, settings),
        { link: 'Pay now', href: siteUrl + quotePath(quote) },
        { paragraph: `The link works through ${formatDay(quote.expiresOn)}, while stock lasts.` },
      ],
    },
  );
}

function quoted(quote: Quote, settings: Settings): Block[] {
  return [
    ...itemised(quotedLines(quote), totalsOf(quote)),
    ...(addsTax(quote, settings) ? [{ paragraph: PLUS_TAX }] : []),
  ];
}
