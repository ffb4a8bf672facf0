import { type ReactNode, useCallback } from 'react';
import { read, send } from '../../../client/api.ts';
import { toast } from '../../../client/toast.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { OrderSummary, Sums } from '../../../components/orders/OrderSummary.tsx';
import { businessRows } from '../../../domain/wholesale/business.ts';
import type { Quote } from '../../../domain/wholesale/quote.stored.ts';
import { quotePath, totalsOf } from '../../../domain/wholesale/quote.ts';
import { Await } from '../../Await.tsx';
import { useLoaded } from '../../use-loaded.ts';
import { BackButton } from '../parts/BackButton.tsx';
import { DeclineForm } from './DeclineForm.tsx';
import { OfferForm } from './OfferForm.tsx';
import { QuoteBadge } from './QuoteBadge.tsx';
import { TransferForm } from './TransferForm.tsx';
import { quoteApi } from './quote-form.ts';

export function QuoteDetail({ serial, onBack }: { serial: number; onBack(): void }): ReactNode {
  const param = { serial: String(serial) };
  const loaded = useLoaded(
    useCallback(() => read(() => quoteApi.$get({ param: { serial: String(serial) } })), [serial]),
  );

  function done(quote: Quote, message: string): void {
    loaded.set(quote);
    toast(message);
  }

  return (
    <div className="stack">
      <BackButton onClick={onBack}>All quotes</BackButton>
      <Await loaded={loaded} what="the quote">
        {(quote) => {
          const { revision, business, order } = quote;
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
                  <div className="stack stack--loose" key={revision}>
                    <OfferForm
                      quote={quote}
                      save={async (json) =>
                        done(
                          await send(quoteApi.$put({ param, json })),
                          json.send ? 'Quote sent' : 'Saved, but not sent',
                        )
                      }
                    />
                    <div>
                      <TransferForm quote={quote} param={param} done={done} />
                      <DeclineForm quote={quote} param={param} done={done} />
                    </div>
                  </div>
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
