import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback, useRef, useState } from 'react';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { OrderSummary } from '../../../components/orders/OrderSummary.tsx';
import { Sums } from '../../../components/orders/Sums.tsx';
import { adminPaths } from '../../../domain/staff/admin-paths.ts';
import { businessRows } from '../../../domain/wholesale/business.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import { quotePath, totalsOf } from '../../../domain/wholesale/quote.ts';
import { AwaitQuery } from '../data/AwaitQuery.tsx';
import { queries } from '../data/queries.ts';
import { useSaveRecord } from '../data/use-save-record.ts';
import { BackLink } from '../navigation/BackLink.tsx';
import { useScreen } from '../navigation/use-screen.ts';
import { History } from '../parts/History.tsx';
import { DeclineForm } from './DeclineForm.tsx';
import { OfferForm } from './OfferForm.tsx';
import { QuoteBadge } from './QuoteBadge.tsx';
import { TransferForm } from './TransferForm.tsx';
import { revisionIn } from './offer.ts';
import type { QuoteFormProps } from './quote-form.ts';

export default function QuoteDetail({ id: serial }: { id: string }): ReactNode {
  const param = { serial };
  const options = queries.quote(serial, useScreen().key);
  const query = useQuery(options);
  const save = useSaveRecord(options.queryKey, query);

  return (
    <div className="stack">
      <div>
        <BackLink to={adminPaths.quotes}>All quotes</BackLink>
      </div>
      <AwaitQuery query={query} what="the quote">
        {(quote) => {
          const { business, order } = quote;
          return (
            <>
              <div className="row">
                <h1 className="title">{quote.number}</h1>
                <QuoteBadge quote={quote} />
              </div>
              <div className="with-aside">
                {order ? (
                  <div className="stack">
                    <Notice tone="good">
                      Paid. It is order{' '}
                      <a href={adminPaths.order(order.number.replace(/^.*\D/, ''))}>{order.number}</a>.
                    </Notice>
                    <OrderSummary lines={quote.lines} totals={quote.charged ?? totalsOf(quote)} />
                  </div>
                ) : (
                  <OpenQuote quote={quote} param={param} save={save} />
                )}
                <section className="panel stack small">
                  <h2 className="label">The buyer</h2>
                  <Sums rows={businessRows(business)} />
                  <a className="link" href={quotePath(quote)} target="_blank">
                    The page that they see
                  </a>
                  <History
                    events={[{ at: quote.requestedAt, by: null, text: 'Requested' }, ...quote.history]}
                  />
                </section>
              </div>
            </>
          );
        }}
      </AwaitQuery>
    </div>
  );
}

function OpenQuote(props: QuoteFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<Revision | null>(null);
  // The revision number 0 is a placeholder: whichever form sends the draft uses `quote.revision` instead.
  const readDraft = useCallback(() => setDraft(form.current && revisionIn(form.current, 0)), []);
  return (
    <div className="stack stack--loose">
      <OfferForm {...props} form={form} draft={draft} onDraft={readDraft} />
      <div>
        <TransferForm {...props} draft={draft} checkDraft={() => form.current?.reportValidity() ?? false} />
        <DeclineForm {...props} />
      </div>
    </div>
  );
}
