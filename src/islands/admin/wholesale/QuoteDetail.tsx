import { type ReactNode, useCallback, useRef, useState } from 'react';
import { read } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { OrderSummary, Sums } from '../../../components/orders/OrderSummary.tsx';
import { businessRows } from '../../../domain/wholesale/business.ts';
import type { Revision } from '../../../domain/wholesale/quote.schema.ts';
import { quotePath, totalsOf } from '../../../domain/wholesale/quote.ts';
import { Await } from '../../Await.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { BackButton } from '../parts/BackButton.tsx';
import { saverOf } from '../parts/saver.ts';
import { DeclineForm } from './DeclineForm.tsx';
import { OfferForm } from './OfferForm.tsx';
import { QuoteBadge } from './QuoteBadge.tsx';
import { TransferForm } from './TransferForm.tsx';
import { revisionIn } from './offer.ts';
import { quoteApi, type QuoteFormProps } from './quote-form.ts';

export function QuoteDetail({ serial, onBack }: { serial: number; onBack(): void }): ReactNode {
  const param = { serial: String(serial) };
  const loaded = useLoaded(
    useCallback(() => read(() => quoteApi.$get({ param: { serial: String(serial) } })), [serial]),
  );

  const save = saverOf(loaded);

  return (
    <div className="stack">
      <BackButton onClick={onBack}>All quotes</BackButton>
      <Await loaded={loaded} what="the quote">
        {(quote) => {
          const { business, order } = quote;
          return (
            <>
              <div className="row">
                <h2 className="title">{quote.number}</h2>
                <QuoteBadge quote={quote} />
              </div>
              <div className="with-aside">
                {order ? (
                  <div className="stack">
                    <Notice tone="good">Paid. It is order {order.number} in the Orders tab.</Notice>
                    <OrderSummary lines={quote.lines} totals={totalsOf(quote)} />
                  </div>
                ) : (
                  <OpenQuote quote={quote} param={param} save={save} />
                )}
                <section className="panel stack small">
                  <h3 className="label">The buyer</h3>
                  <Sums rows={businessRows(business)} />
                  <a className="link" href={quotePath(quote)} target="_blank">
                    The page that they see
                  </a>
                </section>
              </div>
            </>
          );
        }}
      </Await>
    </div>
  );
}

function OpenQuote(props: QuoteFormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState<Revision | null>(null);
  // Whoever sends the draft gives it the revision that is then the latest.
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
