import type { ReactNode } from 'react';
import { shopNow } from '../../../client/clock.ts';
import { dayOf } from '../../../domain/dates.ts';
import type { QuoteView } from '../../../domain/wholesale/quote-view.ts';
import { stateOf, type QuoteState } from '../../../domain/wholesale/quote.ts';
import { useSettings } from '../parts/admin-context.ts';

const BADGES: Record<QuoteState, [label: string, tone: string]> = {
  requested: ['To answer', 'tone-amber'],
  sent: ['Sent', ''],
  expired: ['Expired', 'muted'],
  declined: ['Declined', 'muted'],
  paid: ['Paid', 'tone-green'],
};

export function QuoteBadge({ quote }: { quote: Pick<QuoteView, 'status' | 'expiresOn'> }): ReactNode {
  const [label, tone] = BADGES[stateOf(quote, dayOf(shopNow(), useSettings().timeZone))];
  return <span className={`badge ${tone}`}>{label}</span>;
}
